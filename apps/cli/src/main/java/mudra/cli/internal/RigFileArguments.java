package mudra.cli.internal;

import java.nio.file.Path;
import java.util.Optional;
import mudra.api.Job;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.api.puppet.Look;
import mudra.api.rig.Anatomy;
import mudra.api.rig.ModelFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that correct a rig. */
final class RigFileArguments {
    @Option(
            names = "--points",
            paramLabel = "FILE",
            description = "A mudra-points/1 file: points to use in place of the rig's own.")
    @Nullable
    Path points;

    @Option(
            names = "--bones",
            paramLabel = "FILE",
            description = "A mudra-bones/1 file: which of a 3D avatar's nodes are which bones.")
    @Nullable
    Path bones;

    Anatomy read(Job job, String rig) {
        return withPoints(
                job,
                bones == null
                        ? job.anatomy(rig)
                        : job.rigs().anatomy(new ModelFile(Source.of(Path.of(rig)), Optional.of(Source.of(bones)))));
    }

    Anatomy read(Job job, Look look) {
        if (bones != null) {
            throw new MudraException(
                    look.place(), "a look has no nodes for --bones to name", "Use --bones with a 3D avatar.");
        }
        return withPoints(job, job.rigs().anatomy(look));
    }

    private Anatomy withPoints(Job job, Anatomy anatomy) {
        return points == null ? anatomy : job.rigs().withPoints(anatomy, Source.of(points));
    }
}
