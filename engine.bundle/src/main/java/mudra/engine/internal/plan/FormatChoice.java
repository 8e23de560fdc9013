package mudra.engine.internal.plan;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import mudra.api.base.Format;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.io.text.Lookalikes;
import mudra.io.text.Text;

/** Chooses the service for a file: a reader by the content, a writer by the ending. */
public final class FormatChoice {
    private FormatChoice() {}

    public static <T extends Format> T reader(Source source, List<? extends T> readers) {
        if (source.size() == 0) {
            throw new MudraException(source.name(), "the file is empty", "Check that it was saved or copied whole.");
        }
        Optional<? extends T> known =
                readers.stream().filter(reader -> reader.recognises(source)).findFirst();
        if (known.isPresent()) {
            return known.get();
        }
        Lookalikes.refuse(source);
        return FormatChoice.<T>byEnding(source.name(), readers, Format::endings)
                .orElseThrow(() -> new MudraException(
                        source.name(),
                        "this is no kind of file that can be read here",
                        "Give one of: "
                                + readers.stream()
                                        .map(reader -> reader.name() + " (" + String.join(", ", reader.endings()) + ")")
                                        .collect(Collectors.joining(", "))
                                + "."));
    }

    public static <T> T writer(Path path, List<T> writers, Function<T, List<String>> endings) {
        return writer(path.toString(), writers, endings);
    }

    public static <T> T writer(String name, List<T> writers, Function<T, List<String>> endings) {
        return byEnding(name, writers, endings)
                .orElseThrow(() -> new MudraException(
                        name,
                        "the name's ending picks no format that can be written here",
                        "End it in one of: "
                                + writers.stream()
                                        .flatMap(writer -> endings.apply(writer).stream())
                                        .sorted()
                                        .collect(Collectors.joining(", "))
                                + "."));
    }

    /** The longest ending wins, so that {@code .atlas.json} is not taken for {@code .json}. */
    private static <T> Optional<T> byEnding(
            String name, List<? extends T> services, Function<T, List<String>> endings) {
        String folded = Text.fold(name);
        T best = null;
        int longest = 0;
        for (T service : services) {
            for (String ending : endings.apply(service)) {
                if (folded.endsWith(ending) && ending.length() > longest) {
                    best = service;
                    longest = ending.length();
                }
            }
        }
        return Optional.ofNullable(best);
    }
}
