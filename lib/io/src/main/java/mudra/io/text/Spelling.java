package mudra.io.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import mudra.api.base.MudraException;

/** Finds the name that a user meant. */
public final class Spelling {
    private static final int LONGEST_COMPARED = 64;
    private static final int MOST_LISTED = 8;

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

    /** Returns the choice that {@link #match} finds, or refuses the name as an unknown one of its {@code kind}. */
    public static String require(String kind, String name, Collection<String> choices) {
        return match(name, choices)
                .orElseThrow(() ->
                        new MudraException("", "unknown " + kind + " " + Text.quote(name), suggest(name, choices)));
    }

    /** Returns the one choice that a name is a slip for: at most two letters off, and nearer than any other. */
    public static Optional<String> correct(String name, Collection<String> choices) {
        String folded = Text.fold(name.substring(0, Math.min(name.length(), LONGEST_COMPARED)));
        for (int slips = 0; slips <= Math.min(2, folded.length() / 4); slips++) {
            int most = slips;
            List<String> near = choices.stream()
                    .filter(choice -> distance(folded, Text.fold(choice)) <= most)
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
                .min(Comparator.comparingInt(choice -> distance(folded, Text.fold(choice))))
                .map(nearest -> "Did you mean " + nearest + "?"
                        + (choices.size() > 1 && choices.size() <= MOST_LISTED
                                ? " The choices are " + String.join(", ", choices) + "."
                                : ""))
                .orElse("There is nothing to choose from.");
    }

    /** Tells whether two words are a slip or two apart: one for every four letters of the shorter. */
    public static boolean areNear(String a, String b) {
        int slips = Math.min(2, (Math.min(a.length(), b.length()) + 1) / 4);
        return Math.abs(a.length() - b.length()) <= slips && a.length() <= LONGEST_COMPARED && distance(a, b) <= slips;
    }

    /** Counts insertions, deletions, changes and swaps of neighbours. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
