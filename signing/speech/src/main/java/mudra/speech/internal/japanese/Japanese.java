package mudra.speech.internal.japanese;

import java.lang.Character.UnicodeScript;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import mudra.api.base.Notes;
import mudra.api.speech.Language;
import mudra.api.speech.Sound;
import mudra.speech.internal.Scripts;
import mudra.speech.internal.Utterance;
import mudra.speech.internal.WrittenNumbers;
import mudra.speech.internal.english.EnglishWords;
import org.osgi.service.component.annotations.Component;

/** Japanese, in kana and kanji. Words in Latin letters are read as English. */
@Component
public final class Japanese implements Language {
    private static final int MOST_KANJI_ALONE = 12;
    /** A phrase is cut at 500 letters, as Kuromoji takes the square of the length of a run of kanji or katakana. */
    private static final Pattern TOKEN = Pattern.compile("(?<latin>" + EnglishWords.PATTERN + ")"
            + "|(?:[\\p{IsHiragana}\\p{IsKatakana}\\p{IsHan}ー〜~%]|" + WrittenNumbers.PATTERN + "){1,500}+");

    @Override
    public String id() {
        return "ja";
    }

    @Override
    public boolean recognises(String text) {
        boolean hasKana = Scripts.has(text, UnicodeScript.HIRAGANA) || Scripts.has(text, UnicodeScript.KATAKANA);
        return Scripts.isLatinOr(text, UnicodeScript.HIRAGANA, UnicodeScript.KATAKANA, UnicodeScript.HAN)
                && (hasKana || isKanjiPhrase(text));
    }

    /** Without kana, a long text is Chinese, and so is one with a character that Japan's code page lacks. */
    private static boolean isKanjiPhrase(String text) {
        String kanji = text.replaceAll("\\P{IsHan}", "");
        return !kanji.isEmpty()
                && kanji.length() <= MOST_KANJI_ALONE
                && Charset.forName("windows-31j").newEncoder().canEncode(kanji);
    }

    @Override
    public List<Sound> pronounce(String text, Notes notes) {
        Utterance speech = new Utterance();
        // Voicing marks that were typed apart join their kana, and repeat marks are written out.
        String plain = Normalizer.normalize(
                WrittenNumbers.plain(text)
                        .replace('゛', '\u3099')
                        .replace('゜', '\u309A')
                        .replaceAll("(.)[ゝヽ]", "$1$1")
                        .replaceAll("(.)[ゞヾ]", "$1$1\u3099"),
                Normalizer.Form.NFKC);
        speech.read(plain, TOKEN, token -> {
            if (token.group("latin") != null) {
                EnglishWords.say(token.group(), speech);
            } else {
                boolean afterWord = token.start() > 0
                        && !plain.substring(token.start() - 1, token.start()).matches("[。、.,!?]");
                say(Readings.of(token.group(), afterWord), speech);
            }
        });
        return speech.finish("Japanese", notes);
    }

    private static void say(List<Readings.Word> words, Utterance speech) {
        for (int i = 0; i < words.size(); i++) {
            Readings.Word word = words.get(i);
            String next = i + 1 < words.size() ? Kana.ipa(words.get(i + 1).kana()) : "";
            if (word.kana().isEmpty()) {
                speech.skip(word.text());
            } else {
                speech.say(word.text(), Kana.assimilate(Kana.ipa(word.kana()), next));
            }
        }
    }
}
