package mudra.cli.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.paradigm.ParadigmStatus;
import mudra.api.paradigm.Tunable;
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
                console.list(asJson, List.of("key", "value", "least", "most"), tunables(job));
            } else if (asJson) {
                console.json(listsPlugins() ? plugins.plugins() : Reports.paradigms(job.paradigms()));
            } else if (show == Listing.PLUGINS) {
                plugins.print(console);
            } else {
                console.table(List.of("paradigm", "state", "stage", "bundle"), rows(job).stream());
                if (listsPlugins() && !plugins.plugins().isEmpty()) {
                    console.println("");
                    plugins.print(console);
                }
            }
        }
        return 0;
    }

    /** Lists the values of every paradigm that is ready, under the keys that {@code --set} takes. */
    private static Stream<List<?>> tunables(Job job) {
        List<List<?>> rows = new ArrayList<>();
        for (ParadigmStatus status : job.paradigms()) {
            for (Tunable each : status.ready() ? job.paradigm(status.id()).tunables() : List.<Tunable>of()) {
                rows.add(List.of(status.id() + "/" + each.path(), each.value(), each.least(), each.most()));
            }
        }
        return rows.stream();
    }

    private static List<List<String>> rows(Job job) {
        List<List<String>> rows = new ArrayList<>();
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
