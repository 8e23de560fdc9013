package mudra.speech.internal;

import com.ibm.icu.text.NumberFormat;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the languages share about written numbers. */
public final class WrittenNumbers {
    /** Matches a number, with commas between thousands and a decimal point. */
    public static final String PATTERN = "\\d++(?:,\\d{3}(?!\\d))*+(?:\\.\\d++)?";

    private WrittenNumbers() {}

    /**
     * Reads a number that matches {@link #PATTERN}. Decimals, codes and very long numbers are read digit by digit.
     *
     * @param words spells out a whole number
     */
    public static String read(String number, NumberFormat words, String point) {
        String[] parts = number.replace(",", "").split("\\.", -1);
        String whole =
                parts[0].matches("[1-9]\\d{0,14}") ? spell(Long.parseLong(parts[0]), words) : oneByOne(parts[0], words);
        return parts.length == 1 ? whole : whole + " " + point + " " + oneByOne(parts[1], words);
    }

    /** Returns words between spaces. ICU's formats serve one thread at a time. */
    private static synchronized String spell(long number, NumberFormat words) {
        return words.format(number).replace('-', ' ');
    }

    private static String oneByOne(String digits, NumberFormat words) {
        return digits.chars().mapToObj(digit -> spell(digit - '0', words)).collect(Collectors.joining(" "));
    }

    /** Returns a text with the digits of every script, and full-width and half-width forms, in their plain form. */
    public static String plain(String text) {
        String narrow = Pattern.compile("[\\uFF00-\\uFFEF]+")
                .matcher(text)
                .replaceAll(
                        forms -> Matcher.quoteReplacement(Normalizer.normalize(forms.group(), Normalizer.Form.NFKC)));
        return Pattern.compile("\\p{Nd}")
                .matcher(narrow)
                .replaceAll(
                        digit -> Integer.toString(Character.digit(digit.group().codePointAt(0), 10)));
    }
}
