package mudra.api.capture;

import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.ReadContext;
import org.osgi.annotation.versioning.ProviderType;

/** Turns a person's landmarks, from any file or tracker, into a clip that any body can play. */
@ProviderType
public interface Retargeter {
    /**
     * Returns the recording as one sign.
     *
     * @param source where the landmarks came from; it names the sign, the notes and the errors, and is not opened
     * @throws mudra.api.base.MudraException if no frame shows a signer
     */
    Clip retarget(Recording recording, Source source, ReadContext context);
}
