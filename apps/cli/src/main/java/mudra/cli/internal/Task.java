package mudra.cli.internal;

import java.io.IOException;
import mudra.api.Mudra;

/** One command, with its options filled in. */
interface Task {
    /** Runs it, and returns the exit code. */
    int run(Mudra mudra, Console console) throws IOException;

    /** Runs first. Only a command that helps to find or mend a bad plugin goes on without it. */
    default void checkPlugins(PluginReport plugins, Console console) {
        plugins.requireLive();
    }
}
