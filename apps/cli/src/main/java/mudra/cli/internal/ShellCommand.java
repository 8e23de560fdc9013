package mudra.cli.internal;

import java.util.ArrayList;
import java.util.List;
import mudra.api.Application;
import mudra.api.Mudra;
import mudra.api.base.MudraException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "shell",
        description = "Opens a Gogo console on the running platform.",
        footer = {"  mudra shell", "  mudra shell -c lb -c mudra:paradigms"})
final class ShellCommand implements Task {
    @Option(
            names = {"-c", "--command"},
            paramLabel = "LINE",
            description = "Run this line instead of reading standard input. It may be given several times.")
    List<String> lines = new ArrayList<>();

    @Nullable
    Application shell;

    @Override
    public void checkPlugins(PluginReport plugins, Console console) {
        plugins.noteNotLive(console);
    }

    @Override
    public int run(Mudra mudra, Console console) {
        if (shell == null) {
            throw new MudraException("", "the bundle mudra.shell is not running", "Give 'shell' as the first word.");
        }
        return shell.run(lines, console.data(), console.errors());
    }
}
