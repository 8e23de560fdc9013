package mudra.format.gltf.internal.export;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import mudra.api.rig.Bone;
import mudra.api.rig.Rig;
import mudra.api.rig.RigPoint;
import mudra.api.rig.Skeleton;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A joint of a skeleton that is written without a model.
 *
 * @param parent the nearest bone above that is written too, or null for the hips
 * @param offset from the parent at rest, in metres
 */
record ExportJoint(Bone bone, @Nullable Bone parent, Vector3dc offset) {
    /** Returns the joints of the bones that a skeleton has, depth first. */
    static List<ExportJoint> of(Skeleton skeleton) {
        List<ExportJoint> joints = new ArrayList<>();
        for (Bone bone : Bone.ALL.stream().filter(skeleton::has).toList()) {
            Bone parent = bone.parent();
            while (parent != null && !skeleton.has(parent)) {
                parent = parent.parent();
            }
            Vector3d offset = new Vector3d(skeleton.position(bone));
            joints.add(new ExportJoint(bone, parent, parent == null ? offset : offset.sub(skeleton.position(parent))));
        }
        return joints;
    }

    /** Returns its turn from its parent, given every bone's turn from rest in a common frame. */
    Quaterniond local(Function<Bone, ? extends Quaterniondc> turns) {
        Quaterniond above =
                parent == null ? new Quaterniond() : turns.apply(parent).conjugate(new Quaterniond());
        return above.mul(turns.apply(bone));
    }

    /** Returns the point at the end of this bone, if it is a fingertip or the top of the head. */
    Optional<RigPoint> end(Rig rig) {
        return rig.points().stream()
                .filter(point -> point.bone() == bone)
                .filter(point -> point.name().contains("_tip_") || point.name().equals("head_top"))
                .min(Comparator.comparing(point -> !point.name().startsWith("middle")));
    }
}
