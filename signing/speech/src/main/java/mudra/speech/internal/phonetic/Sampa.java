package mudra.speech.internal.phonetic;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.api.base.Notes;
import mudra.api.speech.Language;
import mudra.api.speech.Sound;
import mudra.io.text.Pairs;
import mudra.speech.internal.Utterance;
import org.osgi.service.component.annotations.Component;

/** SAMPA and X-SAMPA, which spell IPA in ASCII. */
@Component
public final class Sampa implements Language {
    private static final Pattern WORD = Pattern.compile("(?U)\\S+");

    /** A diacritic, which the lips do not show, or a symbol. Any other underscore is a tie. */
    private static final Pattern SYMBOL =
            Pattern.compile("(_\\?\\\\|_[-\"+/\\\\0-6<=>^}`~AaBcdeFGHhjkLlMmNnOoqRrTtvwXx]|<[FR]>|[\"%=~^!*)])(?!\\\\)"
                    + "|\\|\\\\\\|\\\\|[@3]`|.\\\\?");

    /** The symbols that differ from IPA. A retroflex has the shape of its plain consonant, except for s and z. */
    private static final Map<String, String> IPA = Pairs.of("""
            A ɑ  B β  C ç  D ð  E ɛ  F ɱ  G ɣ  H ɥ  I ɪ  J ɲ  K ɬ  L ʎ  M ɯ  N ŋ  O ɔ  P ʋ  Q ɒ  R ʁ  S ʃ  T θ
            U ʊ  V ʌ  W ʍ  X χ  Y ʏ  Z ʒ  @ ə  { æ  } ʉ  1 ɨ  2 ø  3 ɜ  4 ɾ  5 ɫ  6 ɐ  7 ɤ  8 ɵ  9 œ  & ɶ  ? ʔ
            h\\ ɦ  j\\ ʝ  l\\ ɺ  p\\ ɸ  r\\ ɹ  s\\ ɕ  v\\ ʋ  x\\ ɧ  z\\ ʑ  B\\ ʙ  G\\ ɢ  H\\ ʜ  I\\ ᵻ  J\\ ɟ  K\\ ɮ
            L\\ ʟ  M\\ ɰ  N\\ ɴ  O\\ ʘ  R\\ ʀ  U\\ ᵿ  X\\ ħ  @\\ ɘ  3\\ ɞ  ?\\ ʕ  <\\ ʢ  >\\ ʡ  !\\ ǃ  |\\ ǀ  =\\ ǂ
            |\\|\\ ǁ  :\\ ˑ  -\\ ‿  @` ɚ  3` ɝ  _ \u0361  , |
            """);

    @Override
    public String id() {
        return "sampa";
    }

    @Override
    public List<Sound> pronounce(String text, Notes notes) {
        Utterance speech = new Utterance();
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            String plain = word.group().replace("s`", "ʂ").replace("z`", "ʐ");
            speech.say(
                    word.group(),
                    SYMBOL.matcher(plain)
                            .replaceAll(symbol -> symbol.group(1) != null
                                    ? ""
                                    : Matcher.quoteReplacement(IPA.getOrDefault(symbol.group(), symbol.group()))));
        }
        return speech.finish("SAMPA", notes);
    }
}
