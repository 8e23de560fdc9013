package mudra.kinematics;

import static mudra.kinematics.Scalars.lerp;
import static mudra.kinematics.Scalars.smoothstep;

import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The turns that make a free hand read better from above. Each changes smoothly with the pose, and is none for a hand that
 * reads well. A turn is its axis times its angle, and angles are in radians.
 */
final class HandTurns {
    /** A level, closed hand is seen from this far below, so that a pointing finger stands above the fist. */
    private static final double FROM_BELOW = Math.toRadians(11);

    /** A hand is tipped up if it rises by more than this: an open one, and a closed one on a forearm that rises. */
    private static final double OPEN_ABOVE = Math.toRadians(26);

    private static final double CLOSED_ABOVE = Math.toRadians(-14);

    /** The tilt sets in over this much to either side of that. */
    private static final double ONSET = Math.toRadians(16);

    /** A forearm sinks or rises at these sines. A closed hand in line with a sinking one reads well from above. */
    private static final double SINKING = -0.1;

    private static final double RISING = 0.42;

    /** A flat hand turns at most this much further from edge-on, which it does when it is off by this sine. */
    private static final double OPENING = Math.toRadians(16);

    private static final double OPENED_AT = 0.26;

    /** It counts as showing its palm by this sine more than it does, since clips often hold a hand exactly edge-on. */
    private static final double PALM_FIRST = 0.1;

    /** Straight fingers turn at most this much further from end-on, which they do when they are off by this sine. */
    private static final double SLANTING = Math.toRadians(17);

    private static final double SLANTED_AT = 0.22;

    /** Both are this share as large for a finger that points, which would else seem to be upright. */
    private static final double POINTING = 0.6;

    /** A hand turns at most this far towards its forearm's line, as their angle in the picture goes from easy to broken. */
    private static final double STRAIGHTENING = Math.toRadians(25);

    private static final double EASY = Math.toRadians(50);
    private static final double BROKEN = Math.toRadians(115);

    /** A hand that folds back further than this has no clear way to turn. */
    private static final double FOLDED = Math.toRadians(140);

    private HandTurns() {}

    /**
     * Tips up a hand whose knuckles lie along {@code way}. A view from above suits a flat, level hand. But a closed one would
     * hang from a rising forearm with its fingers hidden under it, and any hand that rises towards the viewer would be end-on.
     *
     * @param ahead the level unit vector towards the viewer
     */
    static Vector3d tilt(SeenHand hand, Vector3dc way, Vector3dc ahead) {
        double follows =
                hand.closure() * smoothstep(SINKING, RISING, hand.forearm().y());
        // A finger that points down from its knuckle must go on pointing down.
        double hanging = hand.closure()
                * hand.straight()
                * Math.max(0, hand.way().y() - hand.index().y());
        double above = lerp(OPEN_ABOVE, CLOSED_ABOVE, follows) + hanging;
        double risen = smoothstep(-ONSET, ONSET, Math.asin(Scalars.clamp(way.y(), -1, 1)) - above);
        double below = hand.closure() * FROM_BELOW * smoothstep(0.6, 0, way.y());
        double most = Math.asin(Math.max(0, hand.sight().y())) + below;
        // A hand that points half aside shows its fingers from above, and would be edge-on from the front.
        double level = Math.hypot(way.x(), way.z());
        double forward = level * level * smoothstep(0.6, 0.95, way.dot(ahead) / (level + 1e-9));
        return ahead.cross(0, most * risen * forward, 0, new Vector3d());
    }

    /** Turns a flat hand that is nearly edge-on further the way that it leans, once it is tipped. */
    static Vector3d opening(SeenHand hand, Quaterniondc tilt) {
        Vector3d normal = tilt.transformUnit(hand.normal(), new Vector3d());
        Vector3d way = tilt.transformUnit(hand.way(), new Vector3d());
        double lean = (normal.dot(hand.sight()) + PALM_FIRST) / OPENED_AT;
        Vector3d turn = normal.cross(hand.sight(), new Vector3d())
                .mul(hand.flatness() * OPENING * lean * Math.exp((1 - lean * lean) / 2));
        // A forward hand that dropped would hang from its wrist.
        double drop = Math.max(0, -turn.cross(way, new Vector3d()).y) / (turn.length() + 1e-9);
        return turn.mul(1 - Math.max(0, way.dot(hand.sight())) * drop);
    }

    /** Turns straight fingers that are nearly end-on further the way that they lean, once the hand is tipped. */
    static Vector3d slanting(SeenHand hand, Quaterniondc tilt) {
        Vector3d fingers = tilt.transformUnit(hand.outstretched(), new Vector3d());
        double share = lerp(1, POINTING, hand.closure() * hand.straight());
        Vector3d lean = hand.sight().cross(fingers, new Vector3d()).div(share * SLANTED_AT);
        double off = lean.lengthSquared() / (fingers.lengthSquared() + 1e-9);
        return lean.mul(share * SLANTING * Math.exp((1 - off) / 2) * Math.signum(fingers.dot(hand.sight())));
    }

    /**
     * Turns a hand in the picture's plane so that its wrist does not look broken, once it is tipped. It must point ahead. One that
     * points down or aside is read by its direction in the picture, which tells letters apart.
     */
    static Vector3d straightening(SeenHand hand, Quaterniondc tilt, Vector3dc ahead) {
        double free = smoothstep(0.45, 0.75, hand.way().dot(ahead))
                * smoothstep(-0.33, -0.08, hand.way().y());
        Vector3d forearm = hand.seen(hand.forearm());
        Vector3d way = hand.seen(tilt.transformUnit(hand.way(), new Vector3d()));
        double bend = way.angleSigned(forearm, hand.sight());
        // Where either is much shortened, the angle between the two no longer shows.
        double shown = smoothstep(0.15, 0.45, forearm.length()) * smoothstep(0.2, 0.5, way.length());
        double need = smoothstep(EASY, BROKEN, Math.abs(bend)) * smoothstep(Math.PI, FOLDED, Math.abs(bend));
        return hand.sight().mul(Math.copySign(STRAIGHTENING * free * shown * need, bend), new Vector3d());
    }
}
