package mudra.puppet.internal.motion;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.format.MeshSpec;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Decides where the four arm bones come in the draw order: behind the body, between trunk and head, or before all. */
final class ArmOrder {
    /** An arm that is behind the body stays before what is worn on the back. An upper arm is before the back hair too. */
    private static final double BEHIND_HAIR = 70;

    private static final double BEHIND_TRUNK = 140;
    private static final double UNDER_HEAD = 450;
    private static final double BEFORE_ALL = MeshSpec.FRONTMOST + 1;
    /** An upper arm goes behind the trunk once its middle is this far behind the spine, in metres. */
    private static final double UPPER_ARM_BEHIND = 0.085;
    /** It stays in front if its elbow is this far outside the shoulder, or the trunk's outline would cut it off. */
    private static final double BESIDE_TRUNK = 0.04;
    /** An elbow this far before the middle of the head passes in front of it, in metres. */
    private static final double BEFORE_HEAD = 0.04;
    /** An elbow this many metres below its shoulder cannot cover the head, so hair and scarves stay over that arm. */
    private static final double HANGING = 0.04;

    private static final int SAMPLES = 8;

    private final Map<Bone, Double> levels = new EnumMap<>(Bone.class);

    ArmOrder(Pose pose, double headZ) {
        Side nearForearm = leftForearmIsNearer(pose) ? Side.LEFT : Side.RIGHT;
        for (Side side : Side.BOTH) {
            Vector3dc elbow = pose.position(Bone.lowerArm(side));
            Vector3dc wrist = pose.position(Bone.hand(side));
            Vector3dc shoulder = pose.position(Bone.upperArm(side));
            double upperZ = (shoulder.z() + elbow.z()) / 2;
            boolean raised = elbow.y() > shoulder.y() - HANGING;
            double upper = raised && elbow.z() > headZ + BEFORE_HEAD ? BEFORE_ALL : UNDER_HEAD;
            boolean besideTrunk = side.sign() * (elbow.x() - shoulder.x()) > BESIDE_TRUNK;
            if (upperZ < pose.position(Bone.UPPER_CHEST).z() - UPPER_ARM_BEHIND && !besideTrunk) {
                upper = BEHIND_TRUNK;
            }
            double lower = wrist.z() < middleZ(pose, wrist.y(), headZ) - Frame.BEHIND ? BEHIND_HAIR : BEFORE_ALL;
            levels.put(
                    Bone.upperArm(side),
                    upper
                            + (elbow.z()
                                            > pose.position(Bone.lowerArm(side.other()))
                                                    .z()
                                    ? 1
                                    : 0));
            levels.put(Bone.lowerArm(side), lower + (side == nearForearm ? 3 : 2));
        }
    }

    double level(Bone bone) {
        return Objects.requireNonNull(levels.get(bone));
    }

    /** Returns the z of the body's middle at a height. */
    private static double middleZ(Pose pose, double y, double headZ) {
        Vector3dc hips = pose.position(Bone.HIPS);
        Vector3dc neck = pose.position(Bone.NECK);
        return y >= neck.y() ? headZ : Scalars.lerp(hips.z(), neck.z(), Scalars.smoothstep(hips.y(), neck.y(), y));
    }

    /** Compares the forearms where they come closest in the picture, which is where one may cover the other. */
    private static boolean leftForearmIsNearer(Pose pose) {
        Vector3d left = new Vector3d();
        Vector3d right = new Vector3d();
        double sum = 0;
        for (int i = 0; i <= SAMPLES; i++) {
            pose.position(Bone.LEFT_LOWER_ARM).lerp(pose.position(Bone.LEFT_HAND), (double) i / SAMPLES, left);
            for (int j = 0; j <= SAMPLES; j++) {
                pose.position(Bone.RIGHT_LOWER_ARM).lerp(pose.position(Bone.RIGHT_HAND), (double) j / SAMPLES, right);
                double apart = 1e-4 + (left.x - right.x) * (left.x - right.x) + (left.y - right.y) * (left.y - right.y);
                sum += (left.z - right.z) / (apart * apart);
            }
        }
        // The margin keeps level arms from trading places on rounding alone.
        return sum > 1e-3;
    }
}
