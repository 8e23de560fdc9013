package mudra.io.text;

import java.util.Locale;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.base.Source;

/** Turns bytes into text, whichever editor saved them. */
public final class Text {
    /** How far Unicode's fullwidth forms lie from ASCII. */
    private static final int FULLWIDTH = '\uFF01' - '!';

    private Text() {}

    /** Reads a whole file, with no byte-order mark and with every line ending as {@code \n}. */
    public static String read(Source source, Limits limits, Notes notes) {
        return read(source, limits.textBytes(), notes);
    }

    /** Reads a kind of file that has a limit of its own. */
    public static String read(Source source, long mostBytes, Notes notes) {
        Lookalikes.refuse(source);
        return tidy(Encodings.decode(source, source.bytes(mostBytes), notes));
    }

    /** Returns the start of a file as text, to know its format by. */
    public static String head(Source source) {
        return tidy(Encodings.glance(source, source.head()));
    }

    /** Tells whether a file starts as no text does. */
    public static boolean isBinary(Source source) {
        return head(source).indexOf(0) >= 0;
    }

    /** Removes spaces of every kind from both ends, no-break and zero-width ones included. */
    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Returns the form in which names are compared: trimmed, in lower case, and with no fullwidth letters. */
    public static String fold(String name) {
        return plain(name).toLowerCase(Locale.ROOT);
    }

    /** Trims, and replaces the fullwidth letters, digits and marks that East Asian keyboards type. */
    public static String plain(String text) {
        String plain = trim(text);
        char[] letters = null;
        for (int i = 0; i < plain.length(); i++) {
            char c = plain.charAt(i);
            if (c >= '!' + FULLWIDTH && c <= '~' + FULLWIDTH) {
                letters = letters == null ? plain.toCharArray() : letters;
                letters[i] = (char) (c - FULLWIDTH);
            }
        }
        return letters == null ? plain : new String(letters);
    }

    /** Quotes a user's text for a message, on one line and cut short. */
    public static String quote(String text) {
        String shown = text.length() > 60
                ? text.substring(0, Character.isHighSurrogate(text.charAt(59)) ? 59 : 60) + "..."
                : text;
        return '"' + shown.replaceAll("\\p{Cc}", " ") + '"';
    }

    private static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF';
    }

    private static String tidy(String text) {
        int start = 0;
        while (text.startsWith("\uFEFF", start)) {
            start++;
        }
        // Some DOS tools end a file with Ctrl-Z.
        int end = text.endsWith("\u001A") ? text.length() - 1 : text.length();
        return text.substring(start, end).replace("\r\n", "\n").replace('\r', '\n');
    }
}
