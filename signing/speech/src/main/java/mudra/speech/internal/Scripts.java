package mudra.speech.internal;

import java.lang.Character.UnicodeScript;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells which scripts a text is written in. */
public final class Scripts {
    /** Letters and marks that IPA has and English spelling lacks, or the slashes round a transcription. */
    private static final Pattern PHONETIC =
            Pattern.compile("[\\u0250-\\u02B8\\u02C8\\u02CC\\u02D0\\u0361ŋθð]|^\\s*+/[^/]++/\\s*+$");

    private Scripts() {}

    public static boolean has(String text, UnicodeScript script) {
        return text.codePoints().anyMatch(c -> UnicodeScript.of(c) == script);
    }

    /** Tells whether every letter is Latin or of one of these scripts. */
    public static boolean isLatinOr(String text, UnicodeScript... others) {
        Set<UnicodeScript> allowed = EnumSet.of(UnicodeScript.LATIN, UnicodeScript.COMMON);
        allowed.addAll(List.of(others));
        return text.codePoints().filter(Character::isLetter).allMatch(c -> allowed.contains(UnicodeScript.of(c)));
    }

    /** IPA borrows a few Greek letters. */
    public static boolean isPhonetic(String text) {
        return PHONETIC.matcher(text).find() && isLatinOr(text.replaceAll("[βθχᵝ]", ""));
    }
}
