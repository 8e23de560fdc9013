package mudra.cli.internal;

import mudra.api.Job;
import mudra.api.clip.Clip;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which clip a command works on. */
final class ClipArguments extends SignArguments {
    @Option(
            names = "--paradigm",
            paramLabel = "ID",
            description = "Take the numbers under this paradigm, whichever the input names.")
    @Nullable
    String paradigm;

    Clip read(Job job) {
        return read(job, paradigm);
    }
}
