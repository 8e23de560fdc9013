package mudra.speech.internal.japanese;

import java.util.List;
import java.util.Map;
import mudra.speech.internal.Pairs;
import mudra.speech.internal.WrittenNumbers;

/** Reads numbers in katakana, with the sound changes at a counter, which often close the lips. */
final class JapaneseNumbers {
    private static final List<String> DIGITS = List.of("ゼロ", "イチ", "ニ", "サン", "ヨン", "ゴ", "ロク", "ナナ", "ハチ", "キュー");
    private static final List<String> TENS = List.of("", "ジュー", "ヒャク", "セン");
    private static final List<String> MYRIADS = List.of("", "マン", "オク", "チョー");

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
        return WrittenNumbers.read(text, JapaneseNumbers::quantity, DIGITS, "テン")
                .replace(" ", "");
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

    private static String quantity(String digits) {
        StringBuilder words = new StringBuilder();
        StringBuilder group = new StringBuilder();
        for (int i = 0; i < digits.length(); i++) {
            int place = digits.length() - 1 - i;
            int digit = digits.charAt(i) - '0';
            if (digit > 0) {
                group.append(join(digit == 1 && place % 4 > 0 ? "" : DIGITS.get(digit), TENS.get(place % 4)));
            }
            if (place % 4 == 0 && !group.isEmpty()) {
                words.append(join(group.toString(), MYRIADS.get(place / 4)));
                group.setLength(0);
            }
        }
        return words.toString();
    }
}
