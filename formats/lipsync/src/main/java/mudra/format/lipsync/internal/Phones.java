package mudra.format.lipsync.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mudra.api.clip.ReadContext;
import mudra.api.speech.Sound;
import mudra.io.text.Text;

/** Pronounces the phone labels of forced aligners. */
final class Phones {
    private static final Set<String> PAUSES = Set.of(
            "", "sil", "sp", "pau", "h#", "epi", "#", "_", "...", "<p:>", "<p>", "<sil>", "<eps>", "[sil]", "{sl}",
            "silence");

    /** Noise, and words that the aligner did not know. */
    private static final Pattern NOISE = Pattern.compile("(?i)spn|nsn|oov|<[a-z]{2,}>|\\[[a-z]{4,}]|\\{[a-z]{2,}}");

    /** Kaldi's mark for a phone's place in its word. */
    private static final Pattern POSITION = Pattern.compile("_[BIES]$");

    private static final String VOWEL = "(?:A[AEHOWXY]|AXR|E[HRY]|I[HXY]|O[WY]|U[HWX])[012]?";
    private static final Pattern ARPABET_VOWEL = Pattern.compile("(?i)" + VOWEL);
    private static final Pattern ARPABET =
            Pattern.compile("(?i)" + VOWEL + "|[BDFGKLMNPQRSTVWYZ]|[CDHJSTWZ]H|NG|[DN]X|E[LMN]|HV|[BDGKPT]CL");

    /** The share of labels that must be ARPAbet, so that a slip does not change the alphabet. */
    private static final double MOST = 0.8;

    private final String alphabet;
    private final ReadContext context;
    private final Map<String, List<Sound>> known = new HashMap<>();

    Phones(String alphabet, ReadContext context) {
        this.alphabet = alphabet;
        this.context = context;
    }

    /** Tells the alphabet from all labels together: alone, "S" could be ARPAbet or SAMPA. */
    static String alphabetOf(List<String> labels) {
        List<String> phones =
                labels.stream().map(Phones::bare).filter(Phones::isSpeech).toList();
        if (phones.stream().anyMatch(ARPABET_VOWEL.asMatchPredicate())
                && phones.stream().filter(Phones::isArpabet).count() >= MOST * phones.size()) {
            return "arpabet";
        }
        boolean isAscii = phones.stream().flatMapToInt(String::chars).allMatch(c -> c < 128);
        return isAscii && !phones.stream().allMatch(phone -> phone.matches("[a-z]+")) ? "sampa" : "ipa";
    }

    static boolean isArpabet(String label) {
        return ARPABET.matcher(label).matches();
    }

    static boolean isPause(String label) {
        return PAUSES.contains(Text.fold(label));
    }

    static boolean isSpeech(String label) {
        return !isPause(label) && !NOISE.matcher(label).matches();
    }

    /** Returns a label's sounds. One that shows nothing gets a note, at its first place. */
    List<Sound> sounds(String label, String place) {
        return known.computeIfAbsent(bare(label), phone -> {
            // TIMIT labels the closure of a stop apart from its release.
            String spoken =
                    alphabet.equals("arpabet") ? phone.toUpperCase(Locale.ROOT).replaceFirst("CL$", "") : phone;
            List<Sound> sounds = isSpeech(phone) ? withoutOuterPauses(context.pronounce(spoken, alphabet)) : List.of();
            if (sounds.isEmpty() && !isPause(phone)) {
                context.notes()
                        .add(place, Text.quote(phone) + " has no mouth shape, so the mouth rests wherever it stands");
            }
            return sounds;
        });
    }

    static List<Sound> withoutOuterPauses(List<Sound> sounds) {
        int[] heard = IntStream.range(0, sounds.size())
                .filter(i -> !sounds.get(i).viseme().equals("viseme_sil"))
                .toArray();
        return heard.length == 0 ? List.of() : sounds.subList(heard[0], heard[heard.length - 1] + 1);
    }

    private static String bare(String label) {
        return POSITION.matcher(label).replaceFirst("");
    }
}
