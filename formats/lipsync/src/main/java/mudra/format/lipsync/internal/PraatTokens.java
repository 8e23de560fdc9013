package mudra.format.lipsync.internal;

import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mudra.api.base.MudraException;
import mudra.io.text.Bundled;
import mudra.io.text.Numbers;
import mudra.io.text.Text;

/**
 * The values in a Praat text file: numbers, quoted texts and flags. All else is comment, which is why the long and the
 * short form read alike.
 */
final class PraatTokens {
    private static final String WHOLE = "Check that it was saved or copied whole.";

    /** A remark, an index in brackets or a word; or else a value. A text may hold line breaks, and doubles its own quotes. */
    private static final Pattern TOKEN = Pattern.compile("[!#][^\\n]*+|\\[[^]\\n]*+|\\p{L}[\\p{L}\\p{Nd}]*+"
            + "|\"(?<text>(?:[^\"]++|\"\")*+)(?<closed>\")?|(?<bare>[-<\u2212+.\\p{Nd}][^\\s\\p{Z}]*+)");

    /** Praat writes a letter or a phonetic mark in ASCII as a backslash and two characters. */
    private static final Pattern TRIGRAPH = Pattern.compile("\\\\(\\p{Graph}{2})");

    /** Each word of the file is the two characters, and then what they stand for. */
    private static final Map<String, String> LETTERS = Pattern.compile("\\s+")
            .splitAsStream(Bundled.text(PraatTokens.class, "trigraphs.txt"))
            .collect(Collectors.toUnmodifiableMap(word -> word.substring(0, 2), word -> word.substring(2)));

    private final String file;
    private final String text;
    private final Matcher token;
    private int counted;
    private int line = 1;

    PraatTokens(String file, String text) {
        this.file = file;
        this.text = text;
        token = TOKEN.matcher(text);
    }

    /** Returns the file and line of the last value. */
    String place() {
        return file + ":" + line;
    }

    String text(String what) {
        String value = next(what);
        if (token.group("text") == null) {
            throw expected(what + " in quotes", value);
        }
        return value;
    }

    /** Reads a text with its trigraphs as Unicode. Any other backslash stays, since X-SAMPA has them too. */
    String label(String what) {
        return TRIGRAPH.matcher(text(what))
                .replaceAll(found -> Matcher.quoteReplacement(LETTERS.getOrDefault(found.group(1), found.group())));
    }

    double number(String what) {
        String value = next(what);
        return Numbers.parse(token.group()).orElseThrow(() -> expected(what, value));
    }

    long count(String what) {
        double count = number(what);
        if (count < 0 || count != Math.rint(count)) {
            throw new MudraException(place(), what + " must be a whole number from 0", "Correct it.");
        }
        return (long) count;
    }

    /** Reads {@code <exists>} or {@code <absent>}. */
    boolean exists() {
        String flag = next("<exists>");
        if (!Set.of("<exists>", "<absent>").contains(Text.fold(flag))) {
            throw expected("<exists>", flag);
        }
        return flag.equalsIgnoreCase("<exists>");
    }

    /** Moves to the next value, and tells whether there is one. */
    boolean advance() {
        while (token.find()) {
            if (token.group("text") != null || token.group("bare") != null) {
                for (; counted < token.start(); counted++) {
                    line += text.charAt(counted) == '\n' ? 1 : 0;
                }
                return true;
            }
        }
        return false;
    }

    private String next(String what) {
        if (!advance()) {
            throw new MudraException(place(), "the file ends before " + what, WHOLE);
        }
        if (token.group("text") != null && token.group("closed") == null) {
            throw new MudraException(place(), "a quote is not closed", WHOLE);
        }
        return token.group("text") == null ? token.group() : token.group("text").replace("\"\"", "\"");
    }

    private MudraException expected(String what, String found) {
        return new MudraException(
                place(),
                "expected " + what + ", but found " + Text.quote(found),
                "Check the values and the counts up to there.");
    }
}
