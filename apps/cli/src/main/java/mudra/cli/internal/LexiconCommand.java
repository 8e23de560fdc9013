package mudra.cli.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.lexicon.Lexicon;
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
        Stream<Lexicon> lexicons =
                names.isEmpty() ? job.lexicons().stream() : names.stream().map(job::lexicon);
        // All are opened first, so that one that is missing leaves no output.
        List<List<String>> rows = lexicons.flatMap(lexicon -> lexicon.search(query).stream()
                        .map(entry -> List.of(
                                entry.gloss(),
                                entry.isLetter() ? "letter" : "sign",
                                entry.language().isEmpty() ? lexicon.language() : entry.language(),
                                lexicon.name())))
                .toList();
        console.list(asJson, List.of("gloss", "kind", "language", "lexicon"), rows.stream());
    }
}
