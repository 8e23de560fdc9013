package mudra.format.lipsync.internal;

import java.util.List;
import java.util.regex.Pattern;
import mudra.api.clip.Mark;
import mudra.io.text.Text;

/** An interval tier of a TextGrid, without its empty intervals. */
record Tier(String name, List<Interval> intervals) {
    private static final Pattern PHONES =
            Pattern.compile("(?i)(?<!\\p{L})(phon(e|es|eme|emes|s)?|phn|segments?|phonalign)(?!\\p{L})|^mau$");
    private static final Pattern WORDS =
            Pattern.compile("(?i)(?<!\\p{L})(words?|wrd|ort(-mau)?|tokensalign)(?!\\p{L})");

    /** Phones are on average shorter than this, in seconds, and words longer. */
    private static final double PHONE_SECONDS = 0.18;

    private static final int PHONE_LETTERS = 3;

    record Interval(String place, double start, double end, String label) {}

    boolean isNamedPhones() {
        return PHONES.matcher(name).find();
    }

    boolean isNamedWords() {
        return WORDS.matcher(name).find() && !isNamedPhones();
    }

    boolean looksLikePhones() {
        List<Interval> spoken = spoken();
        return !isNamedWords()
                && spoken.stream()
                                .mapToDouble(each -> each.end() - each.start())
                                .average()
                                .orElse(1)
                        < PHONE_SECONDS
                && spoken.stream()
                        .allMatch(each -> each.label()
                                        .replaceAll("[\\p{M}\\p{Lm}\\p{Sk}]", "")
                                        .length()
                                <= PHONE_LETTERS);
    }

    /** Returns the speaker in a name such as "anna - phones"; empty if there is none. */
    String speaker() {
        return Text.fold(
                (isNamedPhones() ? PHONES : WORDS).matcher(name).replaceAll("").replaceAll("[-_:]", " "));
    }

    List<Interval> spoken() {
        return intervals.stream().filter(each -> Phones.isSpeech(each.label())).toList();
    }

    List<String> labels() {
        return spoken().stream().map(Interval::label).toList();
    }

    List<Mark> marks() {
        return spoken().stream()
                .map(each -> new Mark(each.label(), each.start(), each.end()))
                .toList();
    }
}
