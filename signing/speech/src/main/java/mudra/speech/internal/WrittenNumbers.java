package mudra.speech.internal;

import java.text.Normalizer;
import java.util.List;
import java.util.function.UnaryOperator;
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
     * @param quantity reads the digits of a whole number above 0
     * @param names the names of 0 to 9
     */
    public static String read(String number, UnaryOperator<String> quantity, List<String> names, String point) {
        String[] parts = number.replace(",", "").split("\\.", -1);
        String whole = parts[0].matches("[1-9]\\d{0,14}") ? quantity.apply(parts[0]) : oneByOne(parts[0], names);
        return parts.length == 1 ? whole : whole + " " + point + " " + oneByOne(parts[1], names);
    }

    private static String oneByOne(String digits, List<String> names) {
        return digits.chars().mapToObj(digit -> names.get(digit - '0')).collect(Collectors.joining(" "));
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
