package mudra.speech.internal.japanese;

import java.util.Map;
import mudra.io.text.Pairs;

/** Turns katakana into IPA. The moraic n and the small tsu stay as N and Q until the next sound is known. */
final class Kana {
    private static final Map<String, String> MORAS = Pairs.of("""
            ア a  イ i  ウ u  エ e  オ o  カ ka  キ ki  ク ku  ケ ke  コ ko  ガ ga  ギ gi  グ gu  ゲ ge  ゴ go
            サ sa  シ ɕi  ス su  セ se  ソ so  ザ za  ジ ʑi  ズ zu  ゼ ze  ゾ zo  タ ta  チ ʨi  ツ ʦu  テ te  ト to
            ダ da  ヂ ʑi  ヅ zu  デ de  ド do  ナ na  ニ ɲi  ヌ nu  ネ ne  ノ no  ハ ha  ヒ hi  フ ɸu  ヘ he  ホ ho
            バ ba  ビ bi  ブ bu  ベ be  ボ bo  パ pa  ピ pi  プ pu  ペ pe  ポ po  マ ma  ミ mi  ム mu  メ me  モ mo
            ヤ ja  ユ ju  ヨ jo  ラ ɾa  リ ɾi  ル ɾu  レ ɾe  ロ ɾo  ワ wa  ヰ i  ヱ e  ヲ o  ヴ bu  ヵ ka  ヶ ka
            ヷ ba  ヸ bi  ヹ be  ヺ bo  ン N  ッ Q  ー ː  〜 ː  ~ ː
            """);

    /** Small kana, which replace the vowel before them. */
    private static final Map<String, String> SMALL = Pairs.of("ァ a  ィ i  ゥ u  ェ e  ォ o  ャ ja  ュ ju  ョ jo  ヮ wa");

    private static final int TO_KATAKANA = 'ア' - 'あ';

    private Kana() {}

    static String katakana(String text) {
        StringBuilder kana = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            kana.append(letter >= 'ぁ' && letter <= 'ゖ' ? (char) (letter + TO_KATAKANA) : letter);
        }
        return kana.toString();
    }

    static boolean isKana(String text) {
        return text.chars()
                .mapToObj(Character::toString)
                .allMatch(kana -> MORAS.containsKey(kana) || SMALL.containsKey(kana));
    }

    /** Tells whether kana cannot start a word, since they change the sound before them. */
    static boolean leansBack(String kana) {
        return kana.matches("[ァィゥェォャュョヮーッン〜~].*");
    }

    static String ipa(String katakana) {
        StringBuilder ipa = new StringBuilder();
        String mora = "";
        for (String kana : katakana.split("", -1)) {
            String small = SMALL.get(kana);
            if (small != null && mora.matches(".*[aiueo]")) {
                mora = combine(mora, small);
            } else {
                ipa.append(mora);
                mora = small != null ? small : MORAS.getOrDefault(kana, "");
            }
        }
        return ipa.append(mora).toString();
    }

    private static String combine(String mora, String small) {
        String consonant = mora.substring(0, mora.length() - 1);
        if (mora.endsWith(small)) {
            return mora + "ː";
        }
        if (mora.matches("[kg]?u") && small.length() == 1) {
            return consonant + "w" + small;
        }
        if (mora.equals("i") && small.length() == 1) {
            return "j" + small;
        }
        // These are palatal already, so no glide follows them.
        return consonant + (consonant.matches("[ɕʑʨ]") ? small.replace("j", "") : small);
    }

    /** Settles N and Q by the sounds after them, which may belong to the next word. */
    static String assimilate(String ipa, String next) {
        char[] sounds = (ipa + (next.isEmpty() ? " " : next.charAt(0))).toCharArray();
        for (int i = ipa.length() - 1; i >= 0; i--) {
            char after = sounds[i + 1];
            if (sounds[i] == 'N') {
                sounds[i] = "pbm".indexOf(after) >= 0 ? 'm' : "kg".indexOf(after) >= 0 ? 'ŋ' : 'ɴ';
            } else if (sounds[i] == 'Q') {
                sounds[i] = "pbtdkgszɕʑʨʦɸ".indexOf(after) >= 0 ? after : 'ʔ';
            }
        }
        return new String(sounds, 0, ipa.length());
    }
}
