package mudra.format.gltf.internal.export;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import mudra.io.text.Bundled;

/** Other names for each morph, and what may stand in for it: the resource {@code morphs.txt}, which explains itself. */
final class MorphTable {
    /** A share of a named shape. */
    record Term(String name, double weight) {}

    private final Map<String, List<List<Term>>> synonyms = new HashMap<>();
    private final Map<String, List<List<Term>>> standIns = new HashMap<>();
    final Set<String> names = new LinkedHashSet<>();

    MorphTable() {
        Bundled.text(MorphTable.class, "morphs.txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .flatMap(MorphTable::bySide)
                .forEach(this::add);
    }

    private static Stream<String> bySide(String line) {
        return line.split("\\s", 2)[0].endsWith("*")
                ? Stream.of("Left", "Right").map(side -> line.replace("*", side).replace("$", side.substring(0, 1)))
                : Stream.of(line);
    }

    private void add(String line) {
        String[] cells = line.split("\\s+", 3);
        List<List<Term>> choices = Arrays.stream(cells[2].split("\\|"))
                .map(choice -> Arrays.stream(choice.split("\\+"))
                        .flatMap(MorphTable::terms)
                        .toList())
                .toList();
        (cells[1].equals("=") ? synonyms : standIns).put(cells[0], choices);
        names.add(cells[0]);
        choices.forEach(choice -> choice.forEach(term -> names.add(term.name())));
    }

    private static Stream<Term> terms(String text) {
        String[] words = text.trim().split("\\s+", -1);
        double weight = words.length > 1 ? Double.parseDouble(words[1]) : 1;
        return (words[0].endsWith("&") ? Stream.of("Left", "Right") : Stream.of(""))
                .map(side -> new Term(words[0].replace("&", side), weight));
    }

    /** Returns the ways to show a morph as it is meant, best first, starting with its own name. */
    List<List<Term>> synonyms(String morph) {
        return Stream.concat(Stream.of(List.of(new Term(morph, 1))), synonyms.getOrDefault(morph, List.of()).stream())
                .toList();
    }

    /** Returns the mixes of other morphs that come near one, best first. */
    List<List<Term>> standIns(String morph) {
        return standIns.getOrDefault(morph, List.of());
    }
}
