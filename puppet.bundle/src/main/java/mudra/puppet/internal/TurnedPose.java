package mudra.puppet.internal;

import mudra.api.base.Side;
import mudra.api.draw.View;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.kinematics.MorphDrive;
import mudra.kinematics.Scalars;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Turns a pose about its hips for a view from the side. Eyes that looked ahead look at the viewer there. */
final class TurnedPose {
    /** The turn of an eye, in degrees, that is drawn as its fullest look aside. */
    private static final double EYE_RANGE = 35;

    /** A gaze counts as on the viewer within the first of these angles, and as elsewhere beyond the second. */
    private static final double ON_VIEWER = Math.toRadians(8);

    private static final double ELSEWHERE = Math.toRadians(20);

    private TurnedPose() {}

    static Pose of(Pose pose, View view) {
        if (view.yaw() == 0) {
            return pose;
        }
        Pose turned = pose.copy();
        turned.deferLocalRotation(
                Bone.HIPS,
                new Quaterniond().rotateY(-Math.toRadians(view.yaw())).mul(pose.localRotation(Bone.HIPS)));
        turned.settle();
        for (Side side : Side.BOTH) {
            Vector3d ahead = new Vector3d(0, 0, 1);
            double away = pose.rotation(Bone.eye(side))
                    .transformUnit(ahead, new Vector3d())
                    .angle(ahead);
            double outward = side.sign() * view.yaw() / EYE_RANGE * Scalars.smoothstep(ELSEWHERE, ON_VIEWER, away);
            int morph = pose.morphNames().indexOf((outward > 0 ? "eyeLookOut" : "eyeLookIn") + MorphDrive.suffix(side));
            if (morph >= 0) {
                turned.addMorph(morph, Math.abs(outward));
            }
        }
        return turned;
    }
}
