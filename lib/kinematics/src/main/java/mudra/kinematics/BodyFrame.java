package mudra.kinematics;

import java.util.List;
import java.util.function.ToDoubleFunction;
import mudra.api.base.Side;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Bone;
import mudra.api.rig.Calibration;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** The frame in which arms and palms are given: its origin is the neck, and its axes turn with the upper chest. */
public final class BodyFrame {
    private BodyFrame() {}

    /** Returns the turn from the body's axes to the avatar's. */
    public static Quaterniondc rotation(Pose pose) {
        return pose.rotation(Bone.UPPER_CHEST);
    }

    /** Turns a position in the avatar's frame into one in the body frame, in place. */
    public static Vector3d toBody(Pose pose, Vector3d position) {
        return rotation(pose).transformInverseUnit(position.sub(pose.position(Bone.NECK)));
    }

    /** Turns a position in the body frame into one in the avatar's frame, in place. */
    public static Vector3d toAvatar(Pose pose, Vector3d position) {
        return rotation(pose).transformUnit(position).add(pose.position(Bone.NECK));
    }

    /** Returns the metres along each body axis that a value of 1 moves this wrist. x is negative on the right. */
    public static Vector3d reach(Paradigm paradigm, Rig rig, Side side) {
        Calibration units = rig.calibration();
        return vector(paradigm, ArmDimensions.wrist(side), Dimension::max)
                .mul(side.sign() * units.x().unit(), units.y().unit(), units.z().unit());
    }

    /** Returns where the paradigm's defaults put a wrist, in metres. */
    public static Vector3d restingWrist(Paradigm paradigm, Rig rig, Side side) {
        return vector(paradigm, ArmDimensions.wrist(side), Dimension::defaultValue)
                .mul(reach(paradigm, rig, side));
    }

    /** Returns one property of each of three dimensions. */
    static Vector3d vector(Paradigm paradigm, List<String> ids, ToDoubleFunction<Dimension> property) {
        return new Vector3d(ids.stream()
                .map(id -> paradigm.dimensions().get(paradigm.indexOf(id)))
                .mapToDouble(property)
                .toArray());
    }
}
