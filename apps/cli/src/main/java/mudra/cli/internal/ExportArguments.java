package mudra.cli.internal;

import java.nio.file.Path;
import mudra.api.Job;
import mudra.api.base.FrameRate;
import mudra.api.clip.Clip;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a clip is written, which count if it becomes a 3D animation. */
final class ExportArguments {
    @Mixin
    RigArguments rig;

    @Option(names = "--fps", paramLabel = "RATE", description = "A 3D animation's frames a second (default: 30).")
    FrameRate rate = FrameRate.DEFAULT;

    /** Writes a clip in the format that the output's ending picks. */
    void write(Job job, Clip clip, Path output) {
        job.formats().write(clip, rig.read(job), rate, output);
    }
}
