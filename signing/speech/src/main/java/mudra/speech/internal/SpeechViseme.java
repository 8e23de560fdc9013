package mudra.speech.internal;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The visemes that speech uses, each with the IPA letters that it shows. */
public enum SpeechViseme {
    PP(0.08, "pbmɓƥʙʘᵐ"),
    FF(0.08, "fvɸβɱʋⱱ"),
    TH(0.07, "θð"),
    DD(0.06, "tdʈɖɗƭǀǃǁǂ"),
    KK(0.07, "kgɡqɢŋɠƙʛxɣχʁɰçʝᵑ"),
    CH(0.09, "ʃʒɕʑʂʐcɟʄɧʧʤʨʥ"),
    SS(0.08, "szʦʣ"),
    NN(0.06, "nlɴɲɳɫɭʎʟɬɮɺȵⁿ"),
    RR(0.07, "rɹɻɾɽʀɚɝ"),
    AA(0.12, "aɑɐæʌəɶ"),
    E(0.11, "eɛɜɘɤ"),
    I(0.10, "iɪɨɯᵻɩj"),
    O(0.12, "oɔɒøœɵɞ"),
    U(0.11, "uʊʉyʏᵿɷwʍɥ");

    /** How long it usually lasts. */
    final double seconds;

    private final String letters;

    SpeechViseme(double seconds, String letters) {
        this.seconds = seconds;
        this.letters = letters;
    }

    /** Returns the shape of an IPA letter, or null if it has none. */
    static @Nullable SpeechViseme of(int letter) {
        for (SpeechViseme shape : values()) {
            if (shape.letters.indexOf(letter) >= 0) {
                return shape;
            }
        }
        return null;
    }

    boolean isVowel() {
        return compareTo(AA) >= 0;
    }

    String viseme() {
        return "viseme_" + (this == KK || this == NN || this == AA ? name().toLowerCase(Locale.ROOT) : name());
    }
}
