package mudra.puppet.internal.motion;

import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.fit.Outfit;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How the trunk and its clothes follow the collarbones, as they turn. */
final class Shoulders {
    /** The cloth starts to follow beside the neck. This and the next two are in shoulder offsets from the midline. */
    private static final double NECK = 0.2;

    /** It follows fully down to the armpit, and not at all from the waist. */
    private static final double ARMPIT = 0.4;

    private static final double WAIST = 2;

    private final Vector3dc joint;

    /** How much higher the joint stands than the upper chest's stretch alone would put it, in metres. */
    private final double rise;

    Shoulders(Outfit outfit) {
        joint = outfit.figure().joint(Bone.LEFT_UPPER_ARM).position();
        rise = joint.y()
                - outfit.fit(outfit.body(), Bone.UPPER_CHEST.vrmName())
                        .y(outfit.body().joint(Bone.LEFT_UPPER_ARM).y());
    }

    /** Returns how much of a shoulder's shift a place on the body takes: above 0 of the left, below 0 of the right. */
    double share(double x, double y) {
        double out = Scalars.clamp((Math.abs(x) / joint.x() - NECK) / (1 - NECK), 0, 1);
        return Math.copySign(out * (1 - Scalars.smoothstep(ARMPIT, WAIST, (joint.y() - y) / joint.x())), x);
    }

    /** Returns how far the collarbone's turn and its stretch have moved the shoulder joint across the picture, in metres. */
    Vector3dc shift(Pose pose, Side side) {
        Vector3dc collarbone = pose.rig().skeleton().offset(Bone.upperArm(side));
        Vector3d shift = pose.localRotation(Bone.shoulder(side))
                .transform(collarbone, new Vector3d())
                .sub(collarbone)
                .add(0, rise, 0);
        pose.rotation(Bone.UPPER_CHEST).transform(shift);
        shift.z = 0;
        return shift;
    }
}
