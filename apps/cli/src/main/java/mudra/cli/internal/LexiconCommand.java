package mudra.cli.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.Job;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lexicon",
        description = "Lists or searches the glosses that say can sign.",
        footer = {"  mudra lexicon", "  mudra lexicon hand --lexicon british.sigml --json"})
final class LexiconCommand implements JobTask {
    @Parameters(paramLabel = "QUERY", arity = "0..1", description = "List only the glosses that hold this.")
    String query = "";

    @Option(
            names = "--lexicon",
            paramLabel = "PATH",
            description = "A folder of signs, a SiGML file or an index.csv. May repeat (default: those installed).")
    List<String> names = new ArrayList<>();

    @Option(names = "--json", description = "Print JSON instead of a table.")
    boolean asJson;

    @Override
    public void run(Job job, Console console) throws IOException {
        List<String> columns = List.of("gloss", "kind", "language", "lexicon");
        List<List<String>> rows = (names.isEmpty()
                        ? job.lexicons().stream()
                        : names.stream().map(job::lexicon))
                .flatMap(lexicon -> lexicon.search(query).stream()
                        .map(entry -> List.of(
                                entry.gloss(),
                                entry.isLetter() ? "letter" : "sign",
                                entry.language().isEmpty() ? lexicon.language() : entry.language(),
                                lexicon.name())))
                .toList();
        if (!asJson) {
            console.table(Stream.concat(Stream.of(columns), rows.stream()).toList());
            return;
        }
        console.json(json -> {
            json.writeStartArray();
            for (List<String> row : rows) {
                json.writeStartObject();
                for (int i = 0; i < columns.size(); i++) {
                    json.writeStringField(columns.get(i), row.get(i));
                }
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }
}
