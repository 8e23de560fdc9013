package mudra.cli.internal.batch;

import java.nio.file.Path;
import java.util.List;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.video.FilmOptions;
import mudra.api.video.FilmOutput;

/** Lets the fuzzer read a manifest without drawing what it lists. */
public final class ManifestDoor {
    private static final BatchOptions RECIPE = new BatchOptions(
            ".gif",
            List.of(),
            "signer",
            "",
            Source::of,
            (name, signs, place, job) -> 0,
            (job, clips, paradigm) -> job.join(clips),
            path -> FilmOptions.DEFAULT,
            FilmOutput::to,
            "");

    private ManifestDoor() {}

    public static void read(Path file) {
        Manifest.recognises(Source.of(file));
        Manifest.read(file, RECIPE, Notes.IGNORED);
    }
}
