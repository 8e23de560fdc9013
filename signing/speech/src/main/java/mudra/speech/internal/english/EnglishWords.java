package mudra.speech.internal.english;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mudra.io.text.Pairs;
import mudra.speech.internal.Utterance;

/** Pronounces one word in the Latin alphabet, as American English. */
public final class EnglishWords {
    /** Matches such a word, with its apostrophes. */
    public static final String PATTERN = "\\p{IsLatin}[\\p{IsLatin}\\u0300-\\u036F'’ʼ]*+";

    /** Capitals that are not listed are spelled out up to this length. */
    private static final int LONGEST_INITIALISM = 4;

    /** Irregular contractions, and words whose first entry in the dictionary is not their usual reading. */
    private static final Map<String, String> USUAL = Pairs.of("""
            don't downt  won't wownt  can't kænt  shan't ʃænt  ain't ejnt  mustn't mʌsənt  y'all jɔl  ma'am mæm
            you're jʊɹ  we're wɪɹ  they're ðɛɹ  o'clock əklɑk  a ə  an æn  does dʌz  live lɪv  lives lɪvz  read ɹid
            reading ɹidɪŋ  lead lid  use juz  close klowz  minute mɪnət  mouth mawθ  mrs mɪsɪz  ms mɪz  dr dɑktɝ
            etc ɛtsɛtɝə  vs vɝsəs  hmm hm  mm m  mmm m  shh ʃ  wifi wajfaj
            """);

    private static final Map<String, String> CLITICS = Pairs.of("n't nt  's z  'd d  'll l  'm m  're ɹ  've v");
    private static final Pattern CONTRACTION = Pattern.compile("(.+?)((?:n't|'(?:s|d|ll|m|re|ve)){1,3})");
    private static final Pattern CLITIC = Pattern.compile("n't|'[a-z]+?(?=n't|'|$)");
    private static final Map<String, String> LIGATURES = Pairs.of("ß ss  æ ae  œ oe  ø o  ł l  đ d  ð th  þ th  ı i");

    private EnglishWords() {}

    /** Says a word, or skips it if it has letters that English lacks. */
    public static void say(String word, Utterance speech) {
        String plain = withoutAccents(word);
        String lower = lower(plain);
        if (lower.matches("[a-z']+")) {
            speech.say(word, ipa(lower, plain.matches("[A-Z]{2," + LONGEST_INITIALISM + "}('?s)?")));
        } else {
            speech.skip(word);
        }
    }

    /** Tells whether the dictionary has a word, or the word without an ending. */
    static boolean isListed(String word) {
        String stem = lower(withoutAccents(word)).replaceFirst("n't$|'.*", "");
        return USUAL.containsKey(stem)
                || CmuDictionary.find(stem).isPresent()
                || CmuDictionary.find(stem.replaceFirst("s$", "")).isPresent();
    }

    private static String withoutAccents(String word) {
        return Normalizer.normalize(word.replaceAll("[’ʼ]", "'"), Normalizer.Form.NFKD)
                .replaceAll("\\p{M}|(?<!')'++$", "");
    }

    private static String lower(String plain) {
        return plain.toLowerCase(Locale.ROOT)
                .chars()
                .mapToObj(Character::toString)
                .map(letter -> LIGATURES.getOrDefault(letter, letter))
                .collect(Collectors.joining());
    }

    /** Returns the IPA of lower-case words between spaces. */
    static String phrase(String words) {
        return Stream.of(words.split(" ", -1)).map(word -> ipa(word, false)).collect(Collectors.joining("."));
    }

    /** Returns the IPA of the names of letters. */
    static String spelled(String letters) {
        return letters.toLowerCase(Locale.ROOT)
                .chars()
                .mapToObj(letter -> letter == 'a'
                        ? "ej"
                        : CmuDictionary.find(Character.toString(letter)).orElse(""))
                .collect(Collectors.joining("."));
    }

    private static String ipa(String word, boolean capitals) {
        Matcher contraction = CONTRACTION.matcher(word);
        if (USUAL.containsKey(word) || !contraction.matches()) {
            return stem(word, capitals);
        }
        String ipa = stem(contraction.group(1), capitals);
        for (Matcher clitic = CLITIC.matcher(contraction.group(2)); clitic.find(); ) {
            ipa = attach(ipa, CLITICS.getOrDefault(clitic.group(), ""));
        }
        return ipa;
    }

    private static String stem(String word, boolean capitals) {
        String letters = word.replace("'", "");
        Optional<String> listed = Optional.ofNullable(USUAL.get(word)).or(() -> CmuDictionary.find(letters));
        if (listed.isPresent()) {
            return listed.get();
        }
        if (capitals || !letters.matches(".*[aeiouy].*")) {
            return spelled(letters);
        }
        return Optional.of(letters)
                .filter(plural -> plural.endsWith("s"))
                .flatMap(plural -> CmuDictionary.find(plural.substring(0, plural.length() - 1)))
                .map(singular -> attach(singular, "z"))
                .orElseGet(() -> CmuDictionary.guess(letters));
    }

    /** An ending needs a vowel of its own after a hiss (boss's) or, unless it is s, after a consonant (didn't). */
    private static String attach(String stem, String ending) {
        if (ending.equals("z")) {
            return stem + (stem.matches(".*[szʃʒ]") ? "ɪz" : ".z");
        }
        return stem + (stem.matches(".*[pbtdkgfvθðszʃʒmnŋl]") ? "ə" : "") + ending;
    }
}
