package mudra.capture.internal.body;

import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Bone;
import mudra.api.rig.Rig;
import mudra.api.rig.Skeleton;
import mudra.capture.internal.hand.HandShapes;
import mudra.kinematics.BodyFrame;
import mudra.kinematics.Palms;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The paradigm's default pose on the reference rig, to which an absent hand is lowered. */
public record RestPose(Paradigm paradigm, Rig rig) {
    /** Returns the values of {@link HandShapes#dimensions} for a hand that hangs loosely. */
    static double[] relaxedFingers() {
        return new double[] {0, 0, 0.15, 0.12, 0, 0.15, 0.16, 0, 0.2, 0.2, 0, 0.24, 0.22, 0, 0.26, 0};
    }

    /** Returns the wrist from between the shoulders. */
    Vector3d wrist(Side side) {
        Skeleton skeleton = rig.skeleton();
        Vector3d shoulders = skeleton.position(Bone.upperArm(side))
                .lerp(skeleton.position(Bone.upperArm(side.other())), 0.5, new Vector3d());
        return BodyFrame.restingWrist(paradigm, rig, side)
                .add(skeleton.position(Bone.NECK))
                .sub(shoulders);
    }

    /** Returns the stored rotation. */
    Quaterniond palm(Side side) {
        return Palms.resting(paradigm, side);
    }
}
