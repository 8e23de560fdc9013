package mudra.speech.internal.thai;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mudra.io.text.Pairs;

/** How Thai letters sound. Aspiration and tone do not show on the lips, and are left out. */
final class Spellings {
    private static final Map<String, String> INITIALS = Pairs.of("""
            กขฃคฅฆ k  ง ŋ  จฉชฌ tɕ  ซศษส s  ญย j  ฎด d  ฏตฐฑฒถทธ t  ณน n  บ b  ปผพภ p  ฝฟ f  ม m  ร r  ลฬ l  ว w  หฮ h  อ ʔ
            """);
    private static final Map<String, String> FINALS =
            Pairs.of("กขคฆ k  ง ŋ  จชซฎฏฐฑฒดตถทธศษส t  ญณนรลฬ n  บปพฟภ p  ม m  ย j  ว w");

    /** Pairs that start a syllable together: true and borrowed clusters, false ones, and those with a silent leader. */
    static final Map<String, String> CLUSTERS = Pairs.of("""
            กร kr  กล kl  กว kw  ขร kr  ขล kl  ขว kw  คร kr  คล kl  คว kw  ตร tr  ปร pr  ปล pl  พร pr  พล pl  ผล pl
            บร br  บล bl  ดร dr  ฟร fr  ฟล fl  ทร s  สร s  ศร s  ซร s
            หง ŋ  หญ j  หน n  หม m  หย j  หร r  หล l  หว w  อย j
            """);

    /** A dash is the place of the first consonants. A final must follow a plus, and may follow a question mark. */
    static final List<Vowel> VOWELS = new TreeMap<>(Pairs.of("""
            -ะ a  -ั+ a  -า? aː  -ำ am  -ิ? i  -ี? iː  -ึ? ɯ  -ือ ɯː  -ื+ ɯː  -ุ? u  -ู? uː  -อ? ɔː  -็อ+ ɔ  -็ ɔ
            -ัวะ ua  -ัว ua  -ว+ ua  -รร an  -รร+ a  -ฤ? rɯ  -ร ɔːn  -+ o  - a
            เ-ะ e  เ-็+ e  เ-? eː  เ-าะ ɔ  เ-า aw  เ-อะ ɤ  เ-อ? ɤː  เ-ิ+ ɤː  เ-ย ɤːj  เ-ียะ ia  เ-ีย? ia  เ-ือะ ɯa  เ-ือ? ɯa
            แ-ะ ɛ  แ-็+ ɛ  แ-? ɛː  โ-ะ o  โ-? oː  ใ- aj  ไ- aj  ไ-ย aj
            """))
            .entrySet().stream()
                    .map(vowel -> Vowel.of(vowel.getKey(), vowel.getValue()))
                    .toList();

    private Spellings() {}

    /** A vowel's letters before and after the first consonants, and whether its syllable can be open or closed. */
    record Vowel(String before, String after, boolean open, boolean closed, String ipa) {
        static Vowel of(String form, String ipa) {
            String[] sides = form.replaceAll("[+?]", "").split("-", -1);
            return new Vowel(sides[0], sides[1], !form.endsWith("+"), form.matches(".*[+?]"), ipa);
        }

        boolean isUnwritten() {
            return before.isEmpty() && after.isEmpty();
        }
    }

    /** Returns a consonant's sound at the start of a syllable; empty for any other letter. */
    static String initial(char letter) {
        return find(INITIALS, letter);
    }

    /** Returns a consonant's sound at the end of a syllable; empty if it cannot stand there. */
    static String last(char letter) {
        return find(FINALS, letter);
    }

    private static String find(Map<String, String> sounds, char letter) {
        for (Map.Entry<String, String> sound : sounds.entrySet()) {
            if (sound.getKey().indexOf(letter) >= 0) {
                return sound.getValue();
            }
        }
        return "";
    }
}
