package mudra.io.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the name that a user meant. */
public final class Spelling {
    private static final int LONGEST_COMPARED = 64;
    private static final int MOST_LISTED = 8;

    /** Counts insertions, deletions, changes and swaps of neighbours. */
    private static final DamerauLevenshteinDistance SLIPS = new DamerauLevenshteinDistance();

    private Spelling() {}

    /** Returns the choice that differs from a name in case, width and outer spaces at most. */
    public static Optional<String> match(String name, Collection<String> choices) {
        if (choices.contains(name)) {
            return Optional.of(name);
        }
        String plain = Text.plain(name);
        for (String choice : choices) {
            if (plain.equalsIgnoreCase(Text.plain(choice))) {
                return Optional.of(choice);
            }
        }
        return Optional.empty();
    }

    /** Returns the one choice that a name is a slip for: at most two letters off, and nearer than any other. */
    public static Optional<String> correct(String name, Collection<String> choices) {
        String folded = Text.fold(name.substring(0, Math.min(name.length(), LONGEST_COMPARED)));
        for (int slips = 0; slips <= Math.min(2, folded.length() / 4); slips++) {
            int most = slips;
            List<String> near = choices.stream()
                    .filter(choice -> SLIPS.apply(folded, Text.fold(choice)) <= most)
                    .toList();
            if (!near.isEmpty()) {
                return near.size() == 1 ? Optional.of(near.get(0)) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** Returns a sentence that suggests the nearest choice, and lists them all if they are few. */
    public static String suggest(String name, Collection<String> choices) {
        String folded = Text.fold(name.substring(0, Math.min(name.length(), LONGEST_COMPARED)));
        return choices.stream()
                .min(Comparator.comparingInt(choice -> SLIPS.apply(folded, Text.fold(choice))))
                .map(nearest -> "Did you mean " + nearest + "?"
                        + (choices.size() > 1 && choices.size() <= MOST_LISTED
                                ? " The choices are " + String.join(", ", choices) + "."
                                : ""))
                .orElse("There is nothing to choose from.");
    }

    /** Tells whether two words are a slip or two apart: one for every four letters of the shorter. */
    public static boolean areNear(String a, String b) {
        int slips = Math.min(2, (Math.min(a.length(), b.length()) + 1) / 4);
        return Math.abs(a.length() - b.length()) <= slips
                && a.length() <= LONGEST_COMPARED
                && SLIPS.apply(a, b) <= slips;
    }
}
