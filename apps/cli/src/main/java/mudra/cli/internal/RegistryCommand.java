package mudra.cli.internal;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.paradigm.Condition;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.io.report.Reports;
import mudra.io.text.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "registry",
        description = "Lists or draws a paradigm's dimensions and conditions.",
        footer = {
            "  mudra registry",
            "  mudra registry --paradigm 1.0 --json",
            "  mudra registry --group face,mouth -o faces.png"
        })
final class RegistryCommand implements JobTask {
    @Option(names = "--paradigm", paramLabel = "ID", description = "Which one (default: 2.0).")
    String id = Paradigm.DEFAULT_ID;

    @Option(names = "--json", description = "Print JSON, with each definition, instead of a table.")
    boolean asJson;

    @Mixin
    RegistrySheet sheet;

    @Spec
    CommandSpec command;

    @Override
    public void run(Job job, Console console) throws IOException {
        Paradigm paradigm = job.paradigm(id);
        if (sheet.output == null
                && Stream.of("--group", "--look", "--cell")
                        .anyMatch(command.commandLine().getParseResult()::hasMatchedOption)) {
            throw new ParameterException(
                    command.commandLine(), "--group, --look and --cell are for a sheet, so give -o OUT.png");
        }
        if (sheet.output != null) {
            try (TerminalProgress progress = console.progress("Drawing")) {
                sheet.write(job, paradigm, sheet.output, progress);
            }
        }
        if (asJson) {
            console.json(Reports.registry(paradigm));
        } else if (sheet.output == null) {
            printTables(paradigm, console);
        }
    }

    private static void printTables(Paradigm paradigm, Console console) throws IOException {
        console.table(
                List.of("dimension", "group", "range", "max", "default", "low end", "high end"),
                paradigm.dimensions().stream().map(RegistryCommand::row));
        console.println("");
        console.table(
                List.of("condition", "owner", "stage", "value"),
                paradigm.conditions().stream().map(RegistryCommand::row));
        console.println("\nemotions: " + String.join(" ", paradigm.emotions()));
    }

    private static List<?> row(Dimension row) {
        String range = Numbers.format(row.lowest()) + "..1";
        return List.of(row.id(), row.group(), range, row.max(), row.defaultValue(), row.low(), row.high());
    }

    private static List<?> row(Condition row) {
        String choices = row.choices().isEmpty() ? "" : ": " + String.join(" ", row.choices());
        return List.of(row.id(), row.owner(), row.stage(), row.value() + choices);
    }
}
