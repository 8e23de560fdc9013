package mudra.speech.internal.thai;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import mudra.io.text.Bundled;
import mudra.io.text.Pairs;
import mudra.speech.internal.thai.Syllables.Reading;

/** Reads a run of Thai writing as the cheapest chain of syllables, and groups them into words. */
final class ThaiWords {
    /** An irregular word is preferred to any reading by rule, and leaving a letter out is the last resort. */
    private static final double IRREGULAR_COST = 0.5;

    private static final double SKIP_COST = 10;

    /** Words and stems that the rules misread, in IPA. The list is model-authored. */
    private static final Map<String, String> IRREGULAR =
            Pairs.of(Bundled.text(ThaiWords.class, "irregular.txt")).entrySet().stream()
                    .collect(Collectors.toUnmodifiableMap(
                            word -> new ThaiLetters(word.getKey()).text(), Map.Entry::getValue));

    private ThaiWords() {}

    /** A word as it is written, and in IPA; the latter is empty for letters that make no syllable. */
    record Word(String text, String ipa) {}

    static List<Word> of(String run) {
        if (run.length() == 1 && !Spellings.initial(run.charAt(0)).isEmpty()) {
            // Two letters are words. Any other is said by its name, as in an abbreviation.
            return List.of(new Word(run, Spellings.initial(run.charAt(0)) + ("ณธ".contains(run) ? "a" : "ɔː")));
        }
        ThaiLetters letters = new ThaiLetters(run).withBreaks();
        Reading[] best = cheapest(letters);
        List<Word> words = new ArrayList<>();
        StringBuilder ipa = new StringBuilder();
        int start = 0;
        for (int at = 0; at < letters.text().length(); at = best[at].end()) {
            int end = best[at].end();
            ipa.append(best[at].ipa());
            if (letters.isBreak(end)
                    || best[at].ipa().isEmpty()
                    || best[end].ipa().isEmpty()) {
                words.add(new Word(letters.written(start, end), ipa.toString()));
                ipa.setLength(0);
                start = end;
            }
        }
        return words.isEmpty() ? List.of(new Word(run, "")) : words;
    }

    /** Returns, for each place, the first step of the cheapest reading from there on, with that reading's cost. */
    private static Reading[] cheapest(ThaiLetters letters) {
        int length = letters.text().length();
        Reading[] best = new Reading[length + 1];
        best[length] = new Reading(length, "", 0);
        for (int at = length - 1; at >= 0; at--) {
            best[at] = new Reading(at + 1, "", SKIP_COST + best[at + 1].cost());
            for (Reading step : steps(letters, at)) {
                double cost = step.cost() + best[step.end()].cost();
                if (cost < best[at].cost()) {
                    best[at] = new Reading(step.end(), step.ipa(), cost);
                }
            }
        }
        return best;
    }

    private static List<Reading> steps(ThaiLetters letters, int at) {
        List<Reading> steps = new ArrayList<>(Syllables.at(letters, at));
        IRREGULAR.forEach((word, ipa) -> {
            int end = at + word.length();
            // Letters that merely meet across two words are not that word.
            if (letters.text().startsWith(word, at) && (letters.isBreak(at) || letters.nextBreak(at) >= end)) {
                steps.add(new Reading(end, ipa, IRREGULAR_COST));
            }
        });
        return steps;
    }
}
