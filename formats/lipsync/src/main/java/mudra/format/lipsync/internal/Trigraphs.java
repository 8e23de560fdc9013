package mudra.format.lipsync.internal;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mudra.io.text.Bundled;

/** Praat's way to write a letter or a phonetic mark in ASCII: a backslash and two characters. */
final class Trigraphs {
    private static final Pattern TRIGRAPH = Pattern.compile("\\\\(\\p{Graph}{2})");

    /** Each word of the file is the two characters, and then what they stand for. */
    private static final Map<String, String> LETTERS = Pattern.compile("\\s+")
            .splitAsStream(Bundled.text(Trigraphs.class, "trigraphs.txt"))
            .collect(Collectors.toUnmodifiableMap(word -> word.substring(0, 2), word -> word.substring(2)));

    private Trigraphs() {}

    /** Any other backslash stays, since X-SAMPA has them too. */
    static String toUnicode(String label) {
        return TRIGRAPH.matcher(label)
                .replaceAll(found -> Matcher.quoteReplacement(LETTERS.getOrDefault(found.group(1), found.group())));
    }
}
