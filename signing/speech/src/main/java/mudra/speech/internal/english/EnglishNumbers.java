package mudra.speech.internal.english;

import java.util.List;
import java.util.Map;
import mudra.speech.internal.Pairs;
import mudra.speech.internal.WrittenNumbers;

/** Writes numbers as English words between spaces. */
final class EnglishNumbers {
    private static final List<String> SMALL = List.of(
            ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
                            + " seventeen eighteen nineteen")
                    .split(" ", -1));
    private static final List<String> TENS =
            List.of("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");
    private static final List<String> THOUSANDS = List.of("thousand", "million", "billion", "trillion");
    private static final Map<String, String> ORDINALS =
            Pairs.of("one first  two second  three third  five fifth  eight eighth  nine ninth  twelve twelfth");

    private EnglishNumbers() {}

    /** Reads a number that may have commas and a decimal point. */
    static String amount(String text) {
        return WrittenNumbers.read(text, digits -> cardinal(Long.parseLong(digits)), SMALL, "point");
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
        return cardinal(Integer.parseInt(first)) + " "
                + (rest == 0 ? round : (rest < 10 ? "oh " : "") + cardinal(rest));
    }

    static String ordinal(String text) {
        String words = amount(text);
        int start = words.lastIndexOf(' ') + 1;
        String last = words.substring(start);
        return words.substring(0, start) + ORDINALS.getOrDefault(last, last.replaceAll("y$", "ie") + "th");
    }

    private static String cardinal(long number) {
        if (number < 20) {
            return SMALL.get((int) number);
        }
        if (number < 100) {
            return TENS.get((int) number / 10 - 2) + rest(number % 10);
        }
        if (number < 1000) {
            return cardinal(number / 100) + " hundred" + rest(number % 100);
        }
        int groups = (Long.toString(number).length() - 1) / 3;
        long unit = (long) Math.pow(1000, groups);
        return cardinal(number / unit) + " " + THOUSANDS.get(groups - 1) + rest(number % unit);
    }

    private static String rest(long number) {
        return number == 0 ? "" : " " + cardinal(number);
    }
}
