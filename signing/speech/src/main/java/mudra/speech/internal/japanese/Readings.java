package mudra.speech.internal.japanese;

import com.atilika.kuromoji.ipadic.Token;
import com.atilika.kuromoji.ipadic.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.io.text.Pairs;
import mudra.speech.internal.WrittenNumbers;

/** Splits a phrase into words and reads them, with Kuromoji's dictionary, which loads on first use. */
final class Readings {
    private static final Tokenizer TOKENIZER = new Tokenizer();
    private static final Pattern NUMBER = Pattern.compile(WrittenNumbers.PATTERN);

    /** Words whose first reading in the dictionary is not their usual one. */
    private static final Map<String, String> USUAL = Pairs.of("日本 ニホン  日本人 ニホンジン  % パーセント");

    private static final Pattern LONG_O = Pattern.compile("(?<=[オコゴソゾトドノホボポモヨョロ])ウ");
    private static final Pattern LONG_E = Pattern.compile("(?<=[エケゲセゼテデネヘベペメレ])イ");

    private final List<Word> words = new ArrayList<>();
    private final boolean afterWord;
    private boolean afterNumber;

    /** A word as it is written and as it is said, in katakana; the latter is empty if unknown. */
    record Word(String text, String kana) {}

    private Readings(boolean afterWord) {
        this.afterWord = afterWord;
    }

    /** Reads a phrase. If it follows a word, a quotation or a space, it may start with a particle. */
    static List<Word> of(String phrase, boolean afterWord) {
        Readings readings = new Readings(afterWord);
        Matcher number = NUMBER.matcher(phrase);
        int done = 0;
        for (Token token : TOKENIZER.tokenize(phrase)) {
            if (token.getPosition() < done) {
                continue;
            }
            if (number.region(token.getPosition(), phrase.length()).lookingAt()) {
                readings.add(number.group(), JapaneseNumbers.read(number.group()), true, true);
                done = number.end();
            } else {
                boolean numeral = token.getPartOfSpeechLevel2().equals("数");
                boolean counter = token.getPartOfSpeechLevel3().equals("助数詞")
                        || token.getSurface().matches("[月つ]");
                readings.add(token.getSurface(), readings.kanaOf(token), numeral, numeral || counter);
            }
        }
        return readings.words;
    }

    private void add(String text, String kana, boolean numeral, boolean followsNumbers) {
        Word last = words.isEmpty() ? new Word("", "") : words.get(words.size() - 1);
        boolean counts = afterNumber && followsNumbers;
        if ((counts || Kana.leansBack(kana)) && !last.kana().isEmpty() && !kana.isEmpty()) {
            String joined = counts ? JapaneseNumbers.join(last.kana(), kana) : last.kana() + kana;
            words.set(words.size() - 1, new Word(last.text() + text, joined));
        } else {
            words.add(new Word(text, kana));
        }
        afterNumber = numeral;
    }

    private String kanaOf(Token token) {
        String text = token.getSurface();
        String kind = token.getPartOfSpeechLevel1();
        if (text.equals("は")) {
            // A particle follows a word. Otherwise this is a piece of a word in kana that the dictionary lacks.
            boolean follows = words.isEmpty()
                    ? afterWord
                    : !words.get(words.size() - 1).text().equals("は");
            return kind.equals("助詞") && follows ? "ワ" : "ハ";
        }
        if (text.equals("う")
                && !words.isEmpty()
                && words.get(words.size() - 1).kana().matches(".*[オコゴソゾトドノホボポモヨョロ]")) {
            return "ー";
        }
        String kana = USUAL.getOrDefault(
                text, Kana.isKana(token.getPronunciation()) ? token.getPronunciation() : Kana.katakana(text));
        if (!Kana.isKana(kana)) {
            return text.codePointCount(0, text.length()) > 1 ? oneByOne(text) : "";
        }
        // The last u of a verb, as in omou, is a syllable of its own, and loan words keep their diphthongs.
        if (kind.equals("動詞") || (text.equals(kana) && token.isKnown())) {
            return kana;
        }
        return LONG_E.matcher(LONG_O.matcher(kana).replaceAll("ー")).replaceAll("ー");
    }

    /** Reads an unknown compound from its characters, if they are all known. */
    private static String oneByOne(String text) {
        List<String> parts = text.codePoints()
                .mapToObj(letter -> of(Character.toString(letter), false).get(0).kana())
                .toList();
        return parts.contains("") ? "" : String.join("", parts);
    }
}
