package mudra.io.text;

import java.math.BigDecimal;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Reads and writes decimal numbers, the same in every locale. */
public final class Numbers {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?\\d{1,3})?");

    private static final Pattern GROUPED = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");

    private Numbers() {}

    /** Reads a finite number with a decimal point or comma, in any script's digits. Thousands separators are not known. */
    public static OptionalDouble parse(String text) {
        char[] marks = Text.plain(text).toCharArray();
        for (int i = 0; i < marks.length; i++) {
            marks[i] = inAscii(marks[i]);
        }
        String plain = new String(marks);
        if (!DECIMAL.matcher(plain).matches()) {
            return OptionalDouble.empty();
        }
        double number = Double.parseDouble(plain);
        return Double.isFinite(number) ? OptionalDouble.of(number) : OptionalDouble.empty();
    }

    /** Tells whether a number's comma may part thousands as well as decimals, as that of {@code 1,400} may. */
    public static boolean mayHaveThousands(String text) {
        return GROUPED.matcher(Text.plain(text)).matches();
    }

    private static char inAscii(char mark) {
        return switch (mark) {
            case ',', '\u066B' -> '.';
            case '\u2212', '\u2013' -> '-';
            default -> Character.isDigit(mark) ? Character.forDigit(Character.digit(mark, 10), 10) : mark;
        };
    }

    /** Restores a version such as 2.0, which a spreadsheet takes for a number and saves as 2, 2,0 or 2.00. */
    public static String version(String cell) {
        return Text.plain(cell)
                .replaceFirst("^(\\d+)$", "$1.0")
                .replaceFirst("^(\\d+)[.,](?:(0)0*|(\\d+))$", "$1.$2$3");
    }

    /** Writes a number to 6 decimals, with no exponent and no trailing zeros. */
    public static String format(double number) {
        return format(number, 6);
    }

    /** Rounds a number to the 6 decimals that files keep, so that it is the same before and after saving. Never −0. */
    public static double round(double number) {
        return Math.rint(number * 1e6) / 1e6 + 0.0;
    }

    /** Writes seconds to 9 decimals: at 6, a key on a frame could round past it and add a frame to the clip. */
    public static String formatTime(double seconds) {
        return format(seconds, 9);
    }

    public static String format(double number, int decimals) {
        if (!Double.isFinite(number)) {
            return Double.toString(number);
        }
        double scaled = number * Math.pow(10, decimals);
        BigDecimal rounded = Math.abs(scaled) < 1e15
                ? BigDecimal.valueOf((long) Math.rint(scaled), decimals)
                : BigDecimal.valueOf(number);
        return rounded.stripTrailingZeros().toPlainString();
    }
}
