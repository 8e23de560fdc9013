package mudra.kinematics;

import static mudra.kinematics.Scalars.smoothstep;

import java.util.Arrays;
import mudra.api.base.Side;
import mudra.api.draw.Perspective;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What decides how well a posed hand reads. Directions are unit vectors in the avatar's frame, and shares are from 0 to 1.
 *
 * @param sight towards the viewer
 * @param forearm from the elbow to the wrist
 * @param way from the wrist to the knuckles
 * @param normal out of the palm
 * @param index from the index finger's knuckle to its tip
 * @param outstretched along the fingers as far as they are straight, so it is no unit vector if all curl
 * @param straight how straight the index finger is
 * @param closure how far at least two fingers are closed
 * @param flatness how far the index and middle fingers carry on the palm's plane
 */
record SeenHand(
        Vector3dc sight,
        Vector3dc forearm,
        Vector3dc way,
        Vector3dc normal,
        Vector3dc index,
        Vector3dc outstretched,
        double straight,
        double closure,
        double flatness) {
    /** A finger is closed, bent or flat with its tip this far from the wrist, in lengths of the hand. */
    private static final double CLOSED = 0.48;

    private static final double BENT = 0.69;
    private static final double FLAT = 0.85;

    /** An index finger is curled or straight with its tip this far from its knuckle, in the same. */
    private static final double CURLED = 0.3;

    private static final double STRAIGHT = 0.42;

    /** A finger is hooked or straight with its first bone at these cosines to the rest of it. */
    private static final double HOOKED = 0.5;

    private static final double IN_LINE = 0.85;

    static SeenHand of(Pose pose, Side side, Perspective perspective) {
        double length = pose.rig().calibration().handLength();
        Vector3dc wrist = pose.position(Bone.hand(side));
        Vector3dc knuckle = pose.position(Bone.finger(side, Finger.MIDDLE, 0));
        Vector3dc indexKnuckle = pose.position(Bone.finger(side, Finger.INDEX, 0));
        Vector3d index = pose.position(side.id("index_tip")).sub(indexKnuckle);
        double[] reach = Finger.ALL.stream()
                .skip(1)
                .mapToDouble(
                        finger -> pose.position(side.id(finger.id() + "_tip")).distance(wrist) / length)
                .toArray();
        double flatness = smoothstep(BENT, FLAT, Math.min(reach[0], reach[1]));
        Arrays.sort(reach);
        return new SeenHand(
                perspective.sight(knuckle),
                between(pose.position(Bone.lowerArm(side)), wrist),
                between(wrist, knuckle),
                between(wrist, indexKnuckle)
                        .cross(between(wrist, pose.position(Bone.finger(side, Finger.PINKY, 0))))
                        .normalize(-side.sign()),
                index.normalize(new Vector3d()),
                outstretched(pose, side),
                smoothstep(CURLED, STRAIGHT, index.length() / length),
                smoothstep(BENT, CLOSED, reach[1]),
                flatness);
    }

    private static Vector3d outstretched(Pose pose, Side side) {
        Vector3d sum = new Vector3d();
        for (Finger finger : Finger.ALL.subList(1, Finger.ALL.size())) {
            Vector3dc knuckle = pose.position(Bone.finger(side, finger, 0));
            Vector3dc middle = pose.position(Bone.finger(side, finger, 1));
            Vector3dc tip = pose.position(side.id(finger.id() + "_tip"));
            double cosine = between(knuckle, middle).dot(between(middle, tip));
            sum.fma(smoothstep(HOOKED, IN_LINE, cosine), between(knuckle, tip));
        }
        return sum.div(Math.max(1, sum.length()));
    }

    /** Returns the part of a vector that lies in the picture's plane. */
    Vector3d seen(Vector3dc vector) {
        return vector.fma(-vector.dot(sight), sight, new Vector3d());
    }

    private static Vector3d between(Vector3dc from, Vector3dc to) {
        return to.sub(from, new Vector3d()).normalize();
    }
}
