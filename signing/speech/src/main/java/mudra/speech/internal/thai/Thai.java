package mudra.speech.internal.thai;

import com.ibm.icu.text.RuleBasedNumberFormat;
import java.lang.Character.UnicodeScript;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.api.base.Notes;
import mudra.api.speech.Language;
import mudra.api.speech.Sound;
import mudra.speech.internal.Scripts;
import mudra.speech.internal.Utterance;
import mudra.speech.internal.WrittenNumbers;
import mudra.speech.internal.english.EnglishWords;
import org.osgi.service.component.annotations.Component;

/** Thai. Words in Latin letters are read as English. */
@Component
public final class Thai implements Language {
    /** Thai has no full stop: a space ends a phrase. This is its pause, in seconds. */
    private static final double SPACE_PAUSE = 0.15;

    private static final String RUN = "[ก-ฮะ-ฺเ-ๅ็-๎]++";
    private static final Pattern TOKEN = Pattern.compile("(?<latin>" + EnglishWords.PATTERN + ")|(?<number>"
            + WrittenNumbers.PATTERN + ")" + "|(?<letter>(?<![ก-๎])[ก-ฮ])\\.|(?<run>ฯลฯ|" + RUN
            + ")|(?<again> {0,3}ๆ)|(?<space>(?<=[ก-๎]) ++(?=[ก-ไ]))|(?<percent>%)|ฯ");

    /** Numbers in IPA, as rules for ICU. Its own give writing, and end 101 in one where a speaker says ʔet. */
    private static final String NUMBERS = """
            %number: suːn; nɯŋ; sɔːŋ; saːm; siː; haː; hok; tɕet; pɛːt; kaːw;
            10: sip[>%%rest>]; 20: jiːsip[>%%rest>]; 30: <<sip[>%%rest>]; 100: <<rɔːj[>%%rest>];
            1000: <<pan[>%%rest>]; 10000: <<mɯːn[>%%rest>]; 100000: <<sɛːn[>%%rest>]; 1000000: <<laːn[>%%rest>];
            %%rest: 1: ʔet; =%number=;
            """;

    @Override
    public String id() {
        return "th";
    }

    @Override
    public boolean recognises(String text) {
        return Scripts.has(text, UnicodeScript.THAI) && Scripts.isLatinOr(text, UnicodeScript.THAI);
    }

    @Override
    public List<Sound> pronounce(String text, Notes notes) {
        Utterance speech = new Utterance();
        Deque<ThaiWords.Word> said = new ArrayDeque<>();
        speech.read(tidy(WrittenNumbers.plain(text)), TOKEN, token -> {
            if (token.group("latin") != null) {
                EnglishWords.say(token.group(), speech);
            } else if (token.group("space") != null) {
                speech.pause(SPACE_PAUSE);
            }
            for (ThaiWords.Word word : words(token, said)) {
                if (word.ipa().isEmpty()) {
                    speech.skip(word.text());
                } else {
                    speech.say(word.text(), word.ipa());
                    said.add(word);
                }
            }
        });
        return speech.finish("Thai", notes);
    }

    private static List<ThaiWords.Word> words(Matcher token, Deque<ThaiWords.Word> said) {
        if (token.group("run") != null) {
            return ThaiWords.of(token.group());
        }
        if (token.group("letter") != null) {
            return ThaiWords.of(token.group("letter"));
        }
        if (token.group("again") != null) {
            return List.of(said.isEmpty() ? new ThaiWords.Word("ๆ", "") : said.getLast());
        }
        if (token.group("number") != null) {
            String ipa = WrittenNumbers.read(token.group(), new RuleBasedNumberFormat(NUMBERS), "tɕut");
            return List.of(new ThaiWords.Word(token.group(), ipa));
        }
        return token.group("percent") == null ? List.of() : List.of(new ThaiWords.Word("%", "pɤːsen"));
    }

    /** Mends the ways of typing that look right on screen: vowels in two pieces, and marks doubled or out of order. */
    private static String tidy(String text) {
        return text.replace("เเ", "แ")
                .replaceAll("([ัิ-ู็-์])\\1+", "$1")
                .replaceAll("ํ([่-๋]?)า", "$1ำ")
                .replaceAll("([่-๋])([ัิ-ู])", "$2$1");
    }
}
