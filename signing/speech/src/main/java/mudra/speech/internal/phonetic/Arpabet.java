package mudra.speech.internal.phonetic;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.api.base.Notes;
import mudra.api.speech.Language;
import mudra.api.speech.Sound;
import mudra.io.text.Pairs;
import mudra.io.text.Text;
import mudra.speech.internal.Utterance;
import org.osgi.service.component.annotations.Component;

/** ARPAbet, as pronouncing dictionaries and forced aligners write it: phones between spaces, in any case. */
@Component
public final class Arpabet implements Language {
    private static final Pattern TOKEN = Pattern.compile("(?U)\\S+");

    /** A stress digit, and Kaldi's mark of the place in the word. */
    private static final Pattern SUFFIX = Pattern.compile("[012]?(_[beis])?$");

    private static final Set<String> SILENCES = Set.of("sil", "sp", "pau", "epi", "h#", "<sil>", "<eps>");
    private static final double PAUSE_SECONDS = 0.2;

    private static final Map<String, String> IPA = Pairs.of("""
            aa ɑ  ae æ  ah ʌ  ao ɔ  aw aw  ax ə  axr ɚ  ax-h ə  ay aj  eh ɛ  er ɝ  ey ej  ih ɪ  ix ɨ  iy i  ow ow
            oy ɔj  uh ʊ  uw u  ux ʉ  b b  ch tʃ  d d  dh ð  dx d  el l  em m  en n  eng ŋ  f f  g g  h h  hh h
            hv ɦ  jh dʒ  k k  l l  m m  n n  ng ŋ  nx n  p p  q ʔ  r ɹ  s s  sh ʃ  t t  th θ  v v  w w  wh ʍ  y j
            z z  zh ʒ  bcl b  dcl d  gcl g  kcl k  pcl p  tcl t
            """);

    /** Returns a phone in IPA, if it is one. */
    public static Optional<String> toIpa(String phone) {
        String folded = Text.fold(phone);
        return Optional.ofNullable(folded.equals("ah0") ? "ə" : IPA.get(bare(folded)));
    }

    private static String bare(String phone) {
        return SUFFIX.matcher(phone).replaceFirst("");
    }

    @Override
    public String id() {
        return "arpabet";
    }

    @Override
    public List<Sound> pronounce(String text, Notes notes) {
        Utterance speech = new Utterance();
        StringBuilder run = new StringBuilder();
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            String phone = token.group();
            if (SILENCES.contains(bare(Text.fold(phone)))) {
                speech.say("", run.toString());
                run.setLength(0);
                speech.pause(PAUSE_SECONDS);
            } else {
                // The dot keeps T SH apart from CH.
                toIpa(phone).ifPresentOrElse(ipa -> run.append(ipa).append('.'), () -> speech.skip(phone));
            }
        }
        speech.say("", run.toString());
        return speech.finish("ARPAbet", notes);
    }
}
