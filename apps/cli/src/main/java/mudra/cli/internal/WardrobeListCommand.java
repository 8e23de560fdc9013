package mudra.cli.internal;

import java.io.IOException;
import java.util.List;
import mudra.api.Job;
import mudra.api.puppet.WardrobeEntry;
import mudra.io.report.Reports;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "list",
        description = "Lists the bodies, items and ready looks.",
        footer = {"  mudra wardrobe list", "  mudra wardrobe list --json"})
final class WardrobeListCommand implements JobTask {
    @Option(names = "--json", description = "Print JSON instead of a table.")
    boolean asJson;

    @Override
    public void run(Job job, Console console) throws IOException {
        List<WardrobeEntry> entries = job.wardrobe();
        if (asJson) {
            console.json(Reports.wardrobe(entries));
        } else {
            console.table(
                    List.of("id", "slot", "description"),
                    entries.stream()
                            .map(entry -> List.of(entry.id(), String.join(", ", entry.slots()), entry.description())));
        }
    }
}
