package mudra.io.table;

import java.util.regex.Pattern;
import mudra.io.text.Text;

/** Keeps text in a CSV cell from being run, converted or trimmed, by apostrophes that reading takes off again. */
public final class TextCells {
    /** What may stand before a formula. Apostrophes count, so that the text's own are told from those added. */
    private static final String FORMULA = "['\"\\p{Zs}\\f\\x0B]*+[=+\\-@\uFF1D\uFF0B\uFF0D\uFF20]";

    /** Where a cell starts if a spreadsheet splits the file otherwise than by commas. */
    private static final String INNER_START = "(?<=[;\\t\\r\\n])";

    private static final Pattern STARTS_FORMULA = Pattern.compile(FORMULA);
    private static final Pattern INNER_FORMULA = Pattern.compile(INNER_START + "(?=" + FORMULA + ")");
    private static final Pattern INNER_APOSTROPHE = Pattern.compile(INNER_START + "'(?=" + FORMULA + ")");

    /** What a spreadsheet turns into a number, a date, a time, a truth value or an error. */
    private static final Pattern VALUE = Pattern.compile(
            "(?=.*\\p{Nd})(?:[\\s\\p{Nd}\\p{Sc}.,:/%()+e-]|[ap]m|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may"
                    + "|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|(?:nov|dec)(?:ember)?|(?<=\\d)t(?=\\d))+"
                    + "|true|false|#n/a|#(?:null|div/0|value|ref|num)!|#name\\?",
            Pattern.CASE_INSENSITIVE);

    /** Bounds the depth of that pattern's recursion. */
    private static final int LONGEST_VALUE = 320;

    private TextCells() {}

    /** Returns the cell that stands for a text. */
    public static String escape(String text) {
        return (needsOpening(text) ? "'" : "")
                + INNER_FORMULA.matcher(text).replaceAll("'")
                + (needsClosing(text) ? "'" : "");
    }

    /** Returns the cell for a paradigm's id. One such as 2.0 stays bare, since the number 2 is read as the same id. */
    public static String escapeVersion(String id) {
        return id.matches("[1-9]\\d*\\.\\d") ? id : escape(id);
    }

    /** Returns the text that a cell stands for. An apostrophe that {@link #escape} would not add stays. */
    public static String unescape(String cell) {
        if (cell.indexOf('\'') < 0) {
            return cell;
        }
        String text = INNER_APOSTROPHE.matcher(cell).replaceAll("");
        text = text.endsWith("'") && needsClosing(text) ? text.substring(0, text.length() - 1) : text;
        return text.startsWith("'") && needsOpening(text) ? text.substring(1) : text;
    }

    private static boolean needsOpening(String text) {
        String bare = text.replaceFirst("^'++", "");
        return !bare.isEmpty()
                && (isBlank(bare.charAt(0))
                        || STARTS_FORMULA.matcher(bare).lookingAt()
                        || (bare.length() <= LONGEST_VALUE
                                && VALUE.matcher(bare).matches()));
    }

    private static boolean needsClosing(String text) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == '\'') {
            end--;
        }
        return end > 0 && isBlank(text.charAt(end - 1));
    }

    private static boolean isBlank(char c) {
        return c <= ' ' || Text.trim(String.valueOf(c)).isEmpty();
    }
}
