package mudra.speech.internal;

import java.util.List;
import java.util.Locale;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.speech.MouthOptions;
import mudra.api.speech.Mouther;
import mudra.api.speech.Sound;
import mudra.io.text.Text;
import org.osgi.service.component.annotations.Component;

/** Times the sounds of a text, and makes a clip of their visemes. */
@Component
public final class TextMouther implements Mouther {
    @Override
    public Clip mouth(String text, List<Sound> sounds, MouthOptions options, Notes notes) {
        SoundTiming timing = new SoundTiming(sounds);
        if (timing.isSilent()) {
            throw new MudraException(
                    "", "there is nothing to pronounce in " + Text.quote(text), "Give some words, and check --lang.");
        }
        double wanted = options.seconds().orElse(timing.seconds() / options.speed());
        if (wanted > Limits.DEFAULT.seconds()) {
            throw new MudraException(
                    "",
                    "the clip would last more than the limit of " + Math.round(Limits.DEFAULT.seconds()) + " seconds",
                    "Raise --speed, or lower --duration.");
        }
        if (wanted < timing.shortest()) {
            notes.add(
                    "",
                    String.format(
                            Locale.ROOT,
                            "the clip lasts %.2f s, not %.2f s, so that the lips can close and open on every p, b and m",
                            timing.shortest(),
                            wanted));
        }
        return timing.clip(Text.quote(text), wanted);
    }
}
