package mudra.api.speech;

import java.util.List;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import org.osgi.annotation.versioning.ConsumerType;

/** A service that makes clips that mouth texts. It may be called from several threads. */
@ConsumerType
public interface Mouther {
    /** Returns a clip of a text's sounds, with a mark for each word. */
    Clip mouth(String text, List<Sound> sounds, MouthOptions options, Notes notes);
}
