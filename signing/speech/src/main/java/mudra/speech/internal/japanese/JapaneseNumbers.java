package mudra.speech.internal.japanese;

import com.ibm.icu.text.RuleBasedNumberFormat;
import java.util.Map;
import mudra.io.text.Pairs;
import mudra.speech.internal.WrittenNumbers;

/** Reads numbers in katakana, with the sound changes at a counter, which often close the lips. */
final class JapaneseNumbers {
    /** ICU's own rules for Japanese give kanji, which do not show the sound changes. */
    private static final RuleBasedNumberFormat KANA = new RuleBasedNumberFormat("""
            ゼロ; イチ; ニ; サン; ヨン; ゴ; ロク; ナナ; ハチ; キュー; 10: ジュー[>>]; 20: <<ジュー[>>];
            100: ヒャク[>>]; 200: <<ヒャク[>>]; 300: サンビャク[>>]; 400: <<ヒャク[>>]; 600: ロッピャク[>>];
            700: <<ヒャク[>>]; 800: ハッピャク[>>]; 900: <<ヒャク[>>];
            1000: セン[>>]; 2000: <<セン[>>]; 3000: サンゼン[>>]; 4000: <<セン[>>]; 8000: ハッセン[>>]; 9000: <<セン[>>];
            10000: <<マン[>>]; 100000000: <<オク[>>]; 1000000000000: <<チョー[>>];
            """);

    /** Numbers and counters that are read as one word of their own. */
    private static final Map<String, String> FUSED = Pairs.of("""
            イチ+ニン ヒトリ  ニ+ニン フタリ  ヨン+ニン ヨニン  ヨン+ジ ヨジ  キュー+ジ クジ  ナナ+ジ シチジ  ヨン+エン ヨエン
            ヨン+ネン ヨネン  ヨン+フン ヨンプン  サン+セン サンゼン  ヨン+ツキ シガツ  ナナ+ツキ シチガツ  キュー+ツキ クガツ
            ニ+ニチ フツカ  サン+ニチ ミッカ  ヨン+ニチ ヨッカ  ゴ+ニチ イツカ  ロク+ニチ ムイカ  ナナ+ニチ ナノカ
            ハチ+ニチ ヨーカ  キュー+ニチ ココノカ  ジュー+ニチ トーカ  ニジュー+ニチ ハツカ  イチ+ツ ヒトツ  ニ+ツ フタツ
            サン+ツ ミッツ  ヨン+ツ ヨッツ  ゴ+ツ イツツ  ロク+ツ ムッツ  ハチ+ツ ヤッツ  キュー+ツ ココノツ
            """);

    private JapaneseNumbers() {}

    /** Reads a number that may have commas and a decimal point. */
    static String read(String text) {
        return WrittenNumbers.read(text, KANA, "テン").replace(" ", "").replaceAll("(イ|ハ|ジュ)[チー]チョー", "$1ッチョー");
    }

    /** Joins a number to the counter or the power of ten that follows it. */
    static String join(String number, String counter) {
        String fused = FUSED.get(number + "+" + counter);
        if (fused != null) {
            return fused;
        }
        if (counter.equals("ツキ")) {
            return number + "ガツ";
        }
        boolean lips = counter.matches("[ハヒフヘホ].*");
        // Unicode puts the b and the p of each h kana right after it.
        String withP = lips ? (char) (counter.charAt(0) + 2) + counter.substring(1) : counter;
        if (lips && number.matches(".*(サン|セン|ゼン|マン|ナン)")) {
            return number
                    + (counter.matches("ホン|ハイ|ヒキ|ヒャク") ? (char) (counter.charAt(0) + 1) + counter.substring(1) : withP);
        }
        boolean doubles = (number.matches(".*(イチ|ハチ|ジュー)") && withP.matches("[カキクケコサシスセソタチテトパピプペポ].*"))
                || (number.matches(".*(ロク|ャク)") && withP.matches("[カキクケコパピプペポ].*"));
        return doubles ? number.substring(0, number.length() - 1) + "ッ" + withP : number + counter;
    }
}
