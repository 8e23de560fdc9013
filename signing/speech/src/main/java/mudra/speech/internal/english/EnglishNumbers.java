package mudra.speech.internal.english;

import com.ibm.icu.text.RuleBasedNumberFormat;
import java.util.Locale;
import java.util.Map;
import mudra.io.text.Pairs;
import mudra.speech.internal.WrittenNumbers;

/** Writes numbers as English words between spaces. */
final class EnglishNumbers {
    private static final RuleBasedNumberFormat CARDINAL =
            new RuleBasedNumberFormat(Locale.US, RuleBasedNumberFormat.SPELLOUT);
    private static final Map<String, String> ORDINALS =
            Pairs.of("one first  two second  three third  five fifth  eight eighth  nine ninth  twelve twelfth");

    private EnglishNumbers() {}

    /** Reads a number that may have commas and a decimal point. */
    static String amount(String text) {
        return WrittenNumbers.read(text, CARDINAL, "point");
    }

    /** Reads a number that stands alone, and so may be a year. */
    static String amountOrYear(String text) {
        return text.matches("1[1-9]\\d\\d|20[1-9]\\d")
                ? pair(text.substring(0, 2), text.substring(2), "hundred")
                : amount(text);
    }

    /** Reads the two halves of a year or a time. {@code round} is the word for 00. */
    static String pair(String first, String second, String round) {
        int rest = Integer.parseInt(second);
        return amount("" + Integer.parseInt(first)) + " "
                + (rest == 0 ? round : (rest < 10 ? "oh " : "") + amount("" + rest));
    }

    static String ordinal(String text) {
        String words = amount(text);
        int start = words.lastIndexOf(' ') + 1;
        String last = words.substring(start);
        return words.substring(0, start) + ORDINALS.getOrDefault(last, last.replaceAll("y$", "ie") + "th");
    }
}
