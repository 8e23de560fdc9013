package mudra.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import mudra.api.PluginStatus;
import mudra.api.base.MudraException;

/** What has become of each jar in the plugins folder. */
record PluginReport(List<PluginStatus> plugins) {
    List<List<String>> rows() {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("plugin", "bundle", "state", "reason")));
        plugins.forEach(plugin -> rows.add(List.of(
                plugin.file(),
                plugin.bundle() + " " + plugin.version(),
                plugin.state().name().toLowerCase(Locale.ROOT),
                plugin.reason())));
        return rows;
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
