package mudra.composer.internal.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a text into glosses, directions in brackets, words that must be spelled, and line ends. */
public final class Script {
    private static final String NAME = "\\p{L}(?:[\\p{L}\\p{M}\\p{N}]|['\\u2019-](?=\\p{L}))*+";

    /** {@code [joy]}; {@code #ANNA} or {@code fs-ANNA}; {@code A-N-N-A}; the end of a line. */
    private static final Pattern SPECIAL = Pattern.compile("\\[([^\\[\\]]*+)]"
            + "|(?:#|(?<![\\p{L}\\p{M}\\p{N}_-])fs-)(" + NAME + ")"
            + "|(?<![\\p{L}\\p{M}\\p{N}_'-])((?:\\p{L}-){2,40}+\\p{L})(?![\\p{L}\\p{M}\\p{N}-])"
            + "|\\n(?=\\s*+\\P{Ll})");

    /** Arrows that are typed with a keyboard's signs. */
    private static final Pattern ARROW = Pattern.compile("<?[-=]{1,3}>|<-{1,3}(?!\\d)|>>");

    /** Greek asks with a semicolon, and a question mark still asks after other stops. */
    private static final Pattern QUESTION = Pattern.compile("(?<=\\p{IsGreek});|[.!\\u2026\\uFF01]{1,5}[?\\uFF1F]");

    private Script() {}

    /** How a stretch is read. */
    public enum Kind {
        WORDS,
        DIRECTION,
        SPELLED,
        /** The end of a line that the next does not go on from in lower case. */
        LINE_END
    }

    /** A stretch of the text, without the signs that set it off and as it was typed. */
    public record Stretch(Kind kind, String text, String typed) {}

    public static List<Stretch> split(String given) {
        String composed = Normalizer.normalize(given, Normalizer.Form.NFC);
        String text = QUESTION.matcher(ARROW.matcher(composed).replaceAll(" ")).replaceAll("?");
        List<Stretch> stretches = new ArrayList<>();
        Matcher special = SPECIAL.matcher(text);
        int done = 0;
        while (special.find()) {
            stretches.add(words(text.substring(done, special.start())));
            stretches.add(stretch(special));
            done = special.end();
        }
        stretches.add(words(text.substring(done)));
        return stretches;
    }

    private static Stretch words(String text) {
        return new Stretch(Kind.WORDS, text, text);
    }

    private static Stretch stretch(Matcher special) {
        if (special.group(1) != null) {
            return new Stretch(Kind.DIRECTION, special.group(1), special.group());
        } else if (special.group(2) != null) {
            return new Stretch(Kind.SPELLED, special.group(2), special.group());
        } else if (special.group(3) != null) {
            return new Stretch(Kind.SPELLED, special.group(3).replace("-", ""), special.group());
        }
        return new Stretch(Kind.LINE_END, "", special.group());
    }
}
