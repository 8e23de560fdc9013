package mudra.format.gltf.internal.rig;

import java.util.List;
import java.util.Optional;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.RigPoint;
import mudra.api.rig.Skeleton;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Gathers a body's points. */
record PointCollector(Skeleton skeleton, List<RigPoint> points) {
    static final Vector3dc UP = new Vector3d(0, 1, 0);
    static final Vector3dc DOWN = new Vector3d(0, -1, 0);
    static final Vector3dc FORWARD = new Vector3d(0, 0, 1);

    static Vector3dc outward(Side side) {
        return new Vector3d(side.sign(), 0, 0);
    }

    /** Adds a point that was found on the skin. One that was not is left to the calibration's proportions. */
    void found(String name, Bone bone, Optional<Vector3d> skin) {
        skin.ifPresent(position -> points.add(skeleton.point(name, bone, position, false)));
    }

    void estimated(String name, Bone bone, Vector3dc position) {
        points.add(skeleton.point(name, bone, position, true));
    }
}
