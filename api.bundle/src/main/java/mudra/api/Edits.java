package mudra.api;

import mudra.api.base.Side;
import mudra.api.clip.Clip;
import mudra.api.clip.Difference;
import mudra.api.rig.Anatomy;
import org.osgi.annotation.versioning.ProviderType;

/** Parts of clips, taken out, laid over each other or compared. */
@ProviderType
public interface Edits {
    /**
     * Returns a stretch of a clip, in seconds, as a clip that starts in the pose there. Each of its keys names one part, and
     * inherits nothing. An arm that is between two anchors or contacts at a cut takes the nearer one.
     */
    Clip cut(Clip clip, double from, double to);

    /** Returns a clip whose face, mouth, visemes, gaze and head are those of another, wherever that one names them. */
    Clip withFace(Clip clip, Clip face);

    /** Measures how far two clips' poses lie apart at the points of one side alone, so that the mean and the worst wrist are those of one wrist. */
    Difference difference(Clip first, Clip second, Anatomy anatomy, Side side);
}
