package mudra.puppet.internal.swing;

import mudra.api.rig.Pose;
import mudra.puppet.internal.format.Wearable;
import org.joml.Matrix3x2d;

/** Where base bones hold the springs that hang from them. */
@FunctionalInterface
public interface Mounts {
    /** Returns what takes a wearable's drawing about a base bone to the front view. */
    Matrix3x2d of(Wearable wearable, String base, Pose pose);
}
