package mudra.cli.internal;

import java.io.IOException;
import java.util.List;
import mudra.api.PluginStatus;
import mudra.api.base.MudraException;
import mudra.io.text.Text;

/** What has become of each jar in the plugins folder. */
record PluginReport(List<PluginStatus> plugins) {
    void print(Console console) throws IOException {
        console.table(
                List.of("plugin", "bundle", "state", "reason"), plugins.stream().map(PluginReport::row));
    }

    private static List<String> row(PluginStatus jar) {
        return List.of(
                jar.file(),
                jar.bundle() + " " + jar.version(),
                Text.fold(jar.state().name()),
                jar.reason());
    }

    /** Fails unless every jar is live, since a command would otherwise sign without what the user has asked for. */
    void requireLive() {
        List<String> lacking = notLive().stream().map(PluginStatus::toString).toList();
        if (!lacking.isEmpty()) {
            throw new MudraException(
                    "",
                    String.join("; ", lacking),
                    "Mend or remove " + (lacking.size() == 1 ? "that jar" : "those jars")
                            + " in the --plugins folder.");
        }
    }

    void noteNotLive(Console console) {
        notLive().forEach(plugin -> console.add("", plugin.toString()));
    }

    /** Returns the jars that wait or are refused. One that drains has been replaced or deleted already. */
    private List<PluginStatus> notLive() {
        return plugins.stream()
                .filter(plugin ->
                        plugin.state() == PluginStatus.State.WAITING || plugin.state() == PluginStatus.State.REFUSED)
                .toList();
    }
}
