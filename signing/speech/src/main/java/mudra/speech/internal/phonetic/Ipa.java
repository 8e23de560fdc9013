package mudra.speech.internal.phonetic;

import java.util.List;
import java.util.regex.Pattern;
import mudra.api.base.Notes;
import mudra.api.speech.Language;
import mudra.api.speech.Sound;
import mudra.speech.internal.Scripts;
import mudra.speech.internal.Utterance;
import org.osgi.service.component.annotations.Component;

/** The International Phonetic Alphabet. */
@Component
public final class Ipa implements Language {
    private static final Pattern WORD = Pattern.compile("(?U)[^\\s,;!?]+");

    @Override
    public String id() {
        return "ipa";
    }

    @Override
    public boolean recognises(String text) {
        return Scripts.isPhonetic(text);
    }

    @Override
    public List<Sound> pronounce(String text, Notes notes) {
        Utterance speech = new Utterance();
        speech.read(text, WORD, word -> speech.say(word.group().replaceAll("[/\\[\\]]", ""), word.group()));
        return speech.finish("IPA", notes);
    }
}
