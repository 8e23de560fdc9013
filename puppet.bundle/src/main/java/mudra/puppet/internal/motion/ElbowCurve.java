package mudra.puppet.internal.motion;

import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.format.Wearable;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Rounds a slightly bent elbow, which two straight bones would draw as a corner. Both bones curve until they meet in
 * one direction, and the joint stays where it is.
 *
 * @param turn how far each bone turns at the joint, in radians
 * @param reach how far from the joint it curves, in metres as seen
 */
record ElbowCurve(double turn, double reach) {
    /** Between these bends the curve gives way to the artwork's own round joint. */
    private static final double SLIGHT = Math.toRadians(22);

    private static final double SHARP = Math.toRadians(62);
    /** As a share of the shorter bone. */
    private static final double REACH = 0.6;
    /** The most turn for a bone that is seen at full length. More would fold the inner side. */
    private static final double MOST = 0.6;

    static ElbowCurve of(Frame frame, Wearable wearable, Side side) {
        Vector3d shoulder = frame.seen(Bone.upperArm(side));
        Vector3d elbow = frame.seen(Bone.lowerArm(side));
        Vector3d wrist = frame.seen(Bone.hand(side));
        double drawn = bend(
                wearable.joint(Bone.upperArm(side)).position(),
                wearable.joint(Bone.lowerArm(side)).position(),
                wearable.joint(Bone.hand(side)).position());
        double bend = bend(shoulder, elbow, wrist) - drawn;
        double shorter =
                Math.min(flat(shoulder, elbow).length(), flat(elbow, wrist).length());
        double most = MOST * shorter / elbow.distance(wrist);
        return new ElbowCurve(
                Scalars.clamp(bend / 2 * Scalars.smoothstep(SHARP, SLIGHT, Math.abs(bend)), -most, most),
                Math.max(1e-6, REACH * shorter));
    }

    private static double bend(Vector3dc shoulder, Vector3dc elbow, Vector3dc wrist) {
        return flat(shoulder, elbow).angle(flat(elbow, wrist));
    }

    private static Vector2d flat(Vector3dc from, Vector3dc to) {
        return new Vector2d(to.x() - from.x(), to.y() - from.y());
    }

    /**
     * Curves a place whose x runs down the arm from the elbow, and whose y runs across it.
     *
     * @param away 1 on the forearm, and -1 on the upper arm
     */
    void apply(Vector2d place, int away) {
        if (turn == 0 || away * place.x >= reach) {
            return;
        }
        double distance = Math.max(0, away * place.x);
        double share = distance / reach;
        double angle = -away * turn * (1 - share) * (1 - 3 * share);
        double beyond = place.x - away * distance;
        double sin = Math.sin(angle);
        double cos = Math.sqrt(1 - sin * sin);
        place.set(
                away * distance + beyond * cos - place.y * sin,
                beyond * sin + place.y * cos - turn * distance * (1 - share) * (1 - share));
    }
}
