package mudra.speech.internal.english;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.io.text.Bundled;

/** Tells a text in Latin letters that is plainly not English. Names, which may be of any language, count for nothing. */
final class ForeignText {
    /** Frequent in English, and rare in other languages. */
    private static final Set<String> ENGLISH = words("english-words.txt");

    /** Frequent in other languages. The dictionary cannot tell, since it lists many of them as names or loans. */
    private static final Set<String> FOREIGN = words("foreign-words.txt");

    /** These are foreign too, unless a name follows, as in Los Angeles. */
    private static final Set<String> PARTICLES =
            Set.of("de del della der des di du el la las le les los van von".split(" ", -1));

    /** The groups are a sentence's end before the word, the word, and the capital of the next one. */
    private static final Pattern WORD =
            Pattern.compile("(^|[.!?¿¡\\n])?[^\\p{L}.!?¿¡\\n]{0,4}(" + EnglishWords.PATTERN + ")(?=( \\p{Lu})|)");

    /** So many words that the dictionary lacks are no longer a few new ones. */
    private static final int MANY_UNLISTED = 3;

    private int words;
    private int english;
    private int foreign;
    private int unlisted;
    private boolean hasUnlistedAccent;

    private ForeignText() {}

    static boolean isPlainly(String given) {
        String text = Normalizer.normalize(given, Normalizer.Form.NFC);
        boolean capitalsOnly = text.codePoints().noneMatch(Character::isLowerCase);
        ForeignText tally = new ForeignText();
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            boolean mayBeName =
                    !capitalsOnly && Character.isUpperCase(word.group(2).charAt(0));
            tally.add(word.group(2), mayBeName, word.group(1) != null, word.group(3) != null);
        }
        // In capitals a name looks like any word, so there one English word excuses those that are not listed.
        int strange = tally.foreign + (capitalsOnly && tally.english > 0 ? 0 : tally.unlisted);
        boolean isSure = tally.foreign > 0 || tally.hasUnlistedAccent || strange >= MANY_UNLISTED;
        return isSure && strange > tally.english && 4 * strange >= tally.words;
    }

    private void add(String word, boolean mayBeName, boolean opensSentence, boolean beforeName) {
        String lower = word.toLowerCase(Locale.ROOT).replace('’', '\'');
        if (mayBeName && !opensSentence && !word.equals("I")) {
            return;
        }
        words++;
        if (ENGLISH.contains(lower)) {
            english++;
        } else if (FOREIGN.contains(lower) || (PARTICLES.contains(lower) && !beforeName)) {
            foreign++;
        } else if (!mayBeName && !EnglishWords.isListed(word)) {
            unlisted++;
            hasUnlistedAccent |= !lower.matches("\\p{ASCII}+");
        }
    }

    private static Set<String> words(String file) {
        String words =
                Bundled.text(ForeignText.class, file).replaceAll("#.*", "").strip();
        return Set.copyOf(List.of(words.split("\\s+", -1)));
    }
}
