package mudra.api.video;

import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.draw.Camera;
import mudra.api.draw.Perspective;
import mudra.api.draw.Picture;
import mudra.api.rig.Pose;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A puppet that stays dressed in front of a fixed camera, and draws single frames of any clip, as an editor needs. It does
 * not blink or breathe, and what swings hangs at rest. Safe to share between threads.
 */
@ProviderType
public interface Easel {
    Camera camera();

    /** Returns the map from a pose's positions to where they are drawn, which comes before the camera. */
    Perspective perspective();

    /**
     * Draws a time of a clip, in seconds, over all of a picture of the camera's size.
     *
     * @param notes hears of the clip and of this frame, in place of the job's notes
     * @return the pose as it was drawn, which the caller owns. A view from above may have turned its hands.
     */
    Pose draw(Clip clip, double time, Picture dest, Notes notes);
}
