package mudra.puppet.internal.motion;

import java.util.List;
import mudra.api.base.Side;
import mudra.api.draw.Perspective;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * An arm as an animator would draw it. A bone that points at the viewer would shrink to a blob, and its wrist would look
 * broken, so the elbow moves in the picture's plane. The shoulder and the hand stay where they are.
 *
 * @param elbow in the frame of a pose that is turned for its view, before the perspective
 * @param bow how far the forearm is drawn from its straight line where it starts to bend into the hand, in metres
 * @param bared the share of the forearm by which a long sleeve slides back from a bent wrist
 */
public record DrawnArm(Vector3dc elbow, Vector3dc bow, double bared) {
    /** The forearm bends into the hand over this share of its length, so that the wrist is no sharp corner. */
    public static final double BENDING = 0.1;

    /** The forearm takes up this much of the hand's turn, by bowing the other way. */
    private static final double BOW = 0.27;

    /** A sleeve slides back this far as the wrist bends between these angles, or the hand would seem to leave its side. */
    private static final double BARED = 0.1;

    private static final double STRAIGHT = Math.toRadians(15);
    private static final double BENT = Math.toRadians(50);

    /** Places for the elbow are tried this far apart, in forearms, and for so many steps each way. */
    private static final double STEP = 0.14;

    private static final int STEPS = 5;

    /** All places are averaged, and one that is worse by this much counts e times less. So the elbow moves smoothly. */
    private static final double TOLERANCE = 0.28;

    /** An arm with fewer faults than this is moved by less, and one with none is drawn as it is. */
    private static final double PLAIN_FAULT = 0.25;

    /** The elbow stays true for another hand that may touch the arm, between these distances in forearms. */
    private static final double TOUCHED = 0.45;

    private static final double UNTOUCHED = 0.7;

    /** Returns the arms of a pose that is turned for its view, by their sides' ordinals. */
    public static List<DrawnArm> both(Pose pose, Perspective perspective) {
        return Side.BOTH.stream().map(side -> of(pose, side, perspective)).toList();
    }

    public static DrawnArm of(Pose pose, Side side, Perspective perspective) {
        Vector3dc wrist = pose.position(Bone.hand(side));
        Vector3d elbow = new Vector3d(pose.position(Bone.lowerArm(side)));
        double length = elbow.distance(wrist);
        double toOtherHand = elbow.lerp(wrist, 0.25, new Vector3d())
                .distance(pose.position(Bone.finger(side.other(), Finger.MIDDLE, 0)));
        double free = Scalars.smoothstep(TOUCHED, UNTOUCHED, toOtherHand / length);
        if (free > 0) {
            Vector3d shift = bestPlace(new ArmFaults(pose, side, perspective)).mul(side.sign(), 1, 0);
            elbow.fma(free * length / perspective.scale(elbow.z), shift);
        }
        Vector3d forearm = drawn(elbow, wrist, perspective);
        Vector3dc knuckle = pose.position(Bone.finger(side, Finger.MIDDLE, 0));
        Vector3d hand = drawn(wrist, knuckle, perspective).div(knuckle.distance(wrist));
        Vector3d across = new Vector3d(-forearm.y, forearm.x, 0).div(Math.hypot(forearm.length(), 0.2 * length));
        double bend = knuckle.sub(wrist, new Vector3d()).angle(wrist.sub(elbow, new Vector3d()));
        return new DrawnArm(
                elbow,
                across.mul(-BOW * BENDING * length * across.dot(hand)),
                BARED * Scalars.smoothstep(STRAIGHT, BENT, bend));
    }

    /** Returns how much of the bow the forearm has at a share of the way from the elbow to the wrist. */
    public static double bowed(double share) {
        return Math.max(0, Math.min(share / (1 - BENDING), (1 - share) / BENDING));
    }

    private static Vector3d bestPlace(ArmFaults faults) {
        double unmoved = faults.at(0, 0);
        double need = Scalars.smoothstep(0, PLAIN_FAULT, unmoved) * (1 - faults.meant());
        Vector3d sum = new Vector3d();
        if (need == 0) {
            return sum;
        }
        double weights = 0;
        for (int row = -STEPS; row <= STEPS; row++) {
            for (int column = -STEPS; column <= STEPS; column++) {
                double weight = Math.exp((unmoved - faults.at(column * STEP, row * STEP)) / TOLERANCE);
                sum.add(column * weight, row * weight, 0);
                weights += weight;
            }
        }
        return sum.mul(need * STEP / weights);
    }

    /** Returns a bone in the picture's plane. */
    private static Vector3d drawn(Vector3dc from, Vector3dc to, Perspective perspective) {
        return perspective
                .project(new Vector3d(to))
                .sub(perspective.project(new Vector3d(from)))
                .mul(1, 1, 0);
    }
}
