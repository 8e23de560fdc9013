package mudra.cli.internal;

import java.nio.file.Path;
import java.util.List;
import mudra.api.Job;
import mudra.api.base.FrameRate;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make one clip of the signs that were read. */
final class JoinArguments {
    @Option(names = "--left-handed", description = "Swap left and right.")
    boolean leftHanded;

    @Option(names = "--face", paramLabel = "FILE", description = "Lay a lip-sync or face-capture file over the signs.")
    @Nullable
    Path face;

    @Option(
            names = "--face-fps",
            paramLabel = "RATE",
            description = "The frame rate of face files that state none: Moho (default: 24) and Live Link.")
    @Nullable
    FrameRate faceRate;

    /** Names an input or the face, either of which may be a face file. */
    Source source(Path file) {
        return faceRate == null ? Source.of(file) : Source.of(file).withFrameRate(faceRate.perSecond());
    }

    /** Takes the numbers under a paradigm, or under their own if it is null. */
    Clip apply(Job job, List<Clip> clips, @Nullable String paradigm) {
        String chosen = paradigm == null ? null : job.paradigm(paradigm).id();
        Clip signs = job.join(clips.stream()
                .map(clip -> chosen == null ? clip : clip.withParadigm(chosen))
                .toList());
        Clip joined = face == null ? signs : job.edits().withFace(signs, job.read(source(face)));
        return leftHanded ? job.mirror(joined) : joined;
    }
}
