package mudra.cli.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.paradigm.ParadigmStatus;
import mudra.io.report.Reports;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "paradigms",
        description = "Lists the paradigms, their bundles, and why one is not ready.",
        footer = {"  mudra paradigms", "  mudra paradigms --json", "  mudra paradigms --show tunables"})
final class ParadigmsCommand implements Task {
    @Option(names = "--json", description = "Print JSON instead of a table.")
    boolean asJson;

    @Option(names = "--show", paramLabel = "LIST", description = "List only paradigms, plugins or tunables.")
    @Nullable
    Listing show;

    enum Listing {
        PARADIGMS,
        PLUGINS,
        TUNABLES
    }

    /** Plain JSON is the list of paradigms alone, as its readers expect. */
    private boolean listsPlugins() {
        return show == Listing.PLUGINS || (show == null && !asJson);
    }

    @Override
    public void checkPlugins(PluginReport plugins, Console console) {
        if (!listsPlugins()) {
            plugins.noteNotLive(console);
        }
    }

    @Override
    public int run(Mudra mudra, Console console) throws IOException {
        PluginReport plugins = new PluginReport(mudra.plugins());
        try (Job job = mudra.job(console)) {
            if (show == Listing.TUNABLES) {
                TunableReport tunables = new TunableReport(job);
                print(tunables::write, tunables.rows(), console);
            } else if (show == Listing.PLUGINS) {
                print(json -> Reports.plugins(json, plugins.plugins()), plugins.rows(), console);
            } else {
                print(json -> Reports.paradigms(json, job.paradigms()), rows(job), console);
                if (listsPlugins() && !plugins.plugins().isEmpty()) {
                    console.println("");
                    console.table(plugins.rows());
                }
            }
        }
        return 0;
    }

    private void print(Console.Report json, List<List<String>> rows, Console console) throws IOException {
        if (asJson) {
            console.json(json);
        } else {
            console.table(rows);
        }
    }

    private static List<List<String>> rows(Job job) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("paradigm", "state", "stage", "bundle")));
        for (ParadigmStatus paradigm : job.paradigms()) {
            rows.add(List.of(
                    paradigm.id(),
                    paradigm.ready() ? "ready" : "not ready",
                    "(definition)",
                    paradigm.bundles().get(0)));
            paradigm.stages()
                    .forEach(stage -> rows.add(List.of("", "", stage.id(), stage.bundle() + " " + stage.version())));
            paradigm.waitingFor().forEach(missing -> rows.add(List.of("", "", "(missing)", "waits for " + missing)));
        }
        return rows;
    }
}
