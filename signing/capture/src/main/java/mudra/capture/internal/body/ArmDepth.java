package mudra.capture.internal.body;

import mudra.api.base.Side;
import mudra.api.capture.Landmark;
import mudra.api.capture.Recording;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Estimates how far forward the elbow and wrist are. Trackers guess depth badly, so the bones' lengths bound it. */
final class ArmDepth {
    /** The body tracker's z is too deep: this share of it agrees with its world landmarks. */
    static final double BODY_DEPTH = 0.3;

    /** Bone lengths as they look in a picture, in metres. They are generous, since nearer things look larger. */
    private static final double UPPER_ARM = 0.33;

    private static final double FOREARM = 0.29;

    /** The depth that a bone may have although it shows its full length, in metres. */
    private static final double SLACK = 0.14;

    /** Without depth, a bone is taken to be this share of the generous length. */
    private static final double FLAT_LENGTH = 0.85;

    /** The world landmarks' usual shoulder width is 0.33 m, against the reference rig's 0.36. */
    private static final double WORLD_SCALE = 1.1;

    /** The depth of a wrist whose elbow is not seen, in metres. */
    static final double USUAL = 0.25;

    private final UprightRecording upright;
    private final Side side;
    private final boolean hasWorld;

    ArmDepth(UprightRecording upright, Side side) {
        this.upright = upright;
        this.side = side;
        hasWorld = upright.world().isSane(side);
    }

    /** Returns the way from the shoulder to the elbow. Both must have been seen. */
    Vector3d upperArm(int frame) {
        Vector3d bone = bone(frame, Landmark.SHOULDER, Landmark.ELBOW);
        double depth = upright.isFlat() ? Double.NaN : bone.z * BODY_DEPTH;
        return withDepth(bone, UPPER_ARM, orWorld(frame, Landmark.SHOULDER, depth));
    }

    /** Returns the way from the elbow, which must have been seen, to a wrist in the picture. */
    Vector3d forearm(int frame, Vector3dc wrist) {
        Recording recording = upright.recording();
        int own = Landmark.WRIST.slot(side);
        int hands = Landmark.handSlot(side, 0);
        double depth = bone(frame, Landmark.ELBOW, Landmark.WRIST).z * BODY_DEPTH;
        // Some tools copy the hand's wrist over the body's, and with it a z of another origin.
        boolean copied =
                recording.has(frame, hands) && recording.point(frame, own).z == recording.point(frame, hands).z;
        if (upright.isFlat() || copied || !recording.has(frame, own) || depth < -SLACK) {
            depth = Double.NaN;
        }
        Vector3d bone = wrist.sub(upright.point(frame, Landmark.ELBOW.slot(side)), new Vector3d());
        return withDepth(bone, FOREARM, orWorld(frame, Landmark.ELBOW, depth));
    }

    private Vector3d bone(int frame, Landmark from, Landmark to) {
        return upright.point(frame, to.slot(side)).sub(upright.point(frame, from.slot(side)));
    }

    private static Vector3d withDepth(Vector3d bone, double length, double measured) {
        double shown = bone.x * bone.x + bone.y * bone.y;
        if (Double.isNaN(measured)) {
            bone.z = Math.sqrt(Math.max(0, Math.pow(FLAT_LENGTH * length, 2) - shown) + SLACK * SLACK / 2);
        } else {
            double most = Math.sqrt(Math.max(SLACK * SLACK, length * length - shown));
            bone.z = Scalars.clamp(measured, -most, most);
        }
        return bone;
    }

    private double orWorld(int frame, Landmark joint, double otherwise) {
        double forward = hasWorld ? upright.world().forward(frame, side, joint) : Double.NaN;
        return Double.isNaN(forward) ? otherwise : WORLD_SCALE * forward;
    }
}
