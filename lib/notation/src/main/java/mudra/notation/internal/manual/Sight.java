package mudra.notation.internal.manual;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The line of sight that signs are eased for: that of a viewer who looks from a little above. */
final class Sight {
    /** The way to the viewer, in the body frame. */
    static final Vector3dc WAY = new Vector3d(0, 0.4, 1).normalize();

    private Sight() {}

    /** Returns the part of a vector that lies in the picture's plane. */
    static Vector3d seen(Vector3dc vector) {
        return vector.fma(-vector.dot(WAY), WAY, new Vector3d());
    }
}
