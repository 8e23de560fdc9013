package mudra.api.rig;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A solid part of the body, which arms stay out of. It is given in the rest pose, in the avatar's frame, as the distance of
 * its skin in every direction from an upright core. The core lies near the back, so the way out from it leads to the
 * front or the side. Immutable.
 */
@ProviderType
public interface Volume {
    Bone bone();

    /** Returns the lowest corner of a box around it. */
    Vector3dc min();

    /** Returns the highest corner of a box around it. */
    Vector3dc max();

    /** Returns the z that parts its front from its back. */
    double middleZ();

    /** Returns the distance from the core to the nearest skin. */
    double leastRadius();

    /**
     * Returns the distance from the core to the skin, on the ray through a point. The point is inside if that is longer
     * than {@code ray}.
     *
     * @param ray receives the vector from the nearest place on the core to the point
     */
    double radius(Vector3dc point, Vector3d ray);
}
