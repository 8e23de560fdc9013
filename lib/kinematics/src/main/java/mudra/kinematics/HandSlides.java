package mudra.kinematics;

import mudra.api.base.Side;
import mudra.api.draw.Perspective;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import org.joml.Vector3d;

/**
 * Slides each hand the way that it points in the picture, if its forearm does not lead that way. A forearm that would be a stub
 * then shows, and its wrist bends less. Lengths are in lengths of the hand.
 */
final class HandSlides {
    /** The longest slides. None is outward, towards the elbow. A longer one upward would undo the drop that shows depth. */
    private static final double INWARD = 0.48;

    private static final double DOWNWARD = 0.42;
    private static final double UPWARD = 0.28;

    /** The slide grows as the share of the forearm that leads along the hand falls from the first of these to the second. */
    private static final double IN_LINE = 0.85;

    private static final double FOLDED = -0.3;

    /** It fades as the wrist rises between these heights from the neck, so that no hand slides onto the face. */
    private static final double AT_CHEST = -0.9;

    private static final double AT_CHIN = 0.3;

    /** A slide downward leads away from the face, and fades only between these. */
    private static final double AT_NECK = -0.2;

    private static final double AT_BROW = 1;

    /** A slide upward would shorten a forearm that is drawn sinking, so it sets in between these shares of its length. */
    private static final double SINKING = -0.45;

    private static final double LEVEL = -0.05;

    /** The hands slide against each other by at most this share of their room, since their gap is part of the sign. */
    private static final double GAP_USED = 0.45;

    private HandSlides() {}

    /** Slides the hands of a pose, by a share from 0 to 1 of what they need. Hands that touch slide as one. */
    static void apply(Pose pose, Perspective perspective, double share) {
        double leftRoom = room(pose, Side.LEFT);
        double rightRoom = room(pose, Side.RIGHT);
        Vector3d left = atMost(wanted(pose, Side.LEFT, perspective).mul(share), leftRoom);
        Vector3d right = atMost(wanted(pose, Side.RIGHT, perspective).mul(share), rightRoom);
        Vector3d shared = atMost(left.lerp(right, 0.5, new Vector3d()), Math.min(leftRoom, rightRoom));
        double between = GAP_USED * HandRoom.besideHand(pose, Side.LEFT).least();
        double own = between / Math.max(between, left.distance(right));
        double length = pose.rig().calibration().handLength();
        WristShift.defer(pose, Side.LEFT, shared.lerp(left, own, left).mul(length));
        WristShift.defer(pose, Side.RIGHT, shared.lerp(right, own, right).mul(length));
        pose.settle();
    }

    /** The ramps are straight and long, since a steep one would swallow a short movement. */
    private static Vector3d wanted(Pose pose, Side side, Perspective perspective) {
        SeenHand hand = SeenHand.of(pose, side, perspective);
        Vector3d way = hand.seen(hand.way());
        double height = (pose.position(Bone.hand(side)).y() - perspective.centreY())
                / pose.rig().calibration().handLength();
        double low = ramp(AT_CHIN, AT_CHEST, height);
        double need = ramp(IN_LINE, FOLDED, way.dot(hand.forearm()));
        double sideways = side.sign() * way.x < 0 ? INWARD * low : 0;
        double vertical = way.y < 0
                ? DOWNWARD * ramp(AT_BROW, AT_NECK, height)
                : UPWARD * low * ramp(SINKING, LEVEL, hand.seen(hand.forearm()).y);
        // A hand that is drawn short slides much less, or its wrist would leap as it swings through end-on.
        return way.mul(need * way.length()).mul(sideways, vertical, 0);
    }

    /** An arm that the other hand may be touching stays too. */
    private static double room(Pose pose, Side side) {
        return Math.min(
                HandRoom.besideBody(pose, side).least(),
                HandRoom.besideArm(pose, side.other()).least());
    }

    private static Vector3d atMost(Vector3d slide, double length) {
        return slide.div(Math.max(1, slide.length() / length));
    }

    private static double ramp(double from, double to, double value) {
        return Scalars.clamp((value - from) / (to - from), 0, 1);
    }
}
