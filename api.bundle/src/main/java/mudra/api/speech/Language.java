package mudra.api.speech;

import java.util.List;
import mudra.api.base.Notes;
import org.osgi.annotation.versioning.ConsumerType;

/** A service that pronounces one language or phonetic alphabet. It may be called from several threads. */
@ConsumerType
public interface Language {
    /** Returns its id in lower case, such as {@code en} or {@code ipa}. */
    String id();

    /** Tells whether a text may be taken for this language when none is named. It is false for what plainly is another. */
    default boolean recognises(String text) {
        return false;
    }

    /** Returns the sounds of a text. What it cannot pronounce is left out, with a note. */
    List<Sound> pronounce(String text, Notes notes);
}
