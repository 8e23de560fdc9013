package mudra.format.lipsync.internal;

import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntPredicate;
import mudra.api.base.MudraException;
import mudra.io.text.Numbers;
import mudra.io.text.Text;

/**
 * The values in a Praat text file: numbers, quoted texts and flags. All else is comment, which is why the long and the
 * short form read alike.
 */
final class PraatTokens {
    private static final String WHOLE = "Check that it was saved or copied whole.";

    private final String file;
    private final String text;
    private int at;
    private int line = 1;
    private int tokenLine = 1;

    private record Token(String text, boolean quoted) {}

    PraatTokens(String file, String text) {
        this.file = file;
        this.text = text;
    }

    /** Returns the file and line of the last value. */
    String place() {
        return file + ":" + tokenLine;
    }

    String text(String what) {
        Token token = next(what);
        if (!token.quoted()) {
            throw expected(what + " in quotes", token);
        }
        return token.text();
    }

    double number(String what) {
        Token token = next(what);
        return (token.quoted() ? OptionalDouble.empty() : Numbers.parse(token.text()))
                .orElseThrow(() -> expected(what, token));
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
        Token token = next("<exists>");
        if (!Set.of("<exists>", "<absent>").contains(Text.fold(token.text()))) {
            throw expected("<exists>", token);
        }
        return token.text().equalsIgnoreCase("<exists>");
    }

    boolean hasMore() {
        while (at < text.length()) {
            char c = text.charAt(at);
            if (c == '"' || c == '<' || c == '-' || c == '\u2212' || c == '+' || c == '.' || Character.isDigit(c)) {
                tokenLine = line;
                return true;
            }
            if (c == '!' || c == '#') {
                skipUntil(next -> next == '\n');
            } else if (c == '[') {
                skipUntil(next -> next == ']' || next == '\n');
            } else if (Character.isLetter(c)) {
                skipUntil(next -> !Character.isLetterOrDigit(next));
            } else {
                line += c == '\n' ? 1 : 0;
                at++;
            }
        }
        return false;
    }

    private Token next(String what) {
        if (!hasMore()) {
            throw new MudraException(place(), "the file ends before " + what, WHOLE);
        }
        if (text.charAt(at) == '"') {
            return quoted();
        }
        int start = at;
        skipUntil(next -> Character.isWhitespace(next) || Character.isSpaceChar(next));
        return new Token(text.substring(start, at), false);
    }

    /** A text may hold line breaks, and doubles its own quotes. */
    private Token quoted() {
        int start = at;
        do {
            at = text.indexOf('"', at + 1) + 1;
            if (at == 0) {
                throw new MudraException(place(), "a quote is not closed", WHOLE);
            }
        } while (text.startsWith("\"", at));
        String inner = text.substring(start + 1, at - 1);
        line += (int) inner.chars().filter(c -> c == '\n').count();
        return new Token(inner.replace("\"\"", "\""), true);
    }

    private void skipUntil(IntPredicate stop) {
        while (at < text.length() && !stop.test(text.charAt(at))) {
            at++;
        }
    }

    private MudraException expected(String what, Token found) {
        return new MudraException(
                place(),
                "expected " + what + ", but found " + Text.quote(found.text()),
                "Check the values and the counts up to there.");
    }
}
