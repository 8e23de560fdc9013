package mudra.format.clip.internal;

import mudra.api.clip.Clip;
import mudra.api.clip.ReadContext;
import mudra.io.text.Problems;

/** Ends the reading of a clip that may have lost parts to bad input. */
final class PartClip {
    private PartClip() {}

    /** Returns the clip if nothing was wrong. Otherwise the ids of what was read are checked too, so that one message lists all. */
    static Clip whole(Clip clip, Problems problems, ReadContext context) {
        if (!problems.isEmpty()) {
            problems.attempt(() -> context.decoder(clip));
        }
        problems.throwIfAny();
        return clip;
    }
}
