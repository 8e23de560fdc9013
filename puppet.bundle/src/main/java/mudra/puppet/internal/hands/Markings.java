package mudra.puppet.internal.hands;

import mudra.api.rig.Finger;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What tells the two sides of a hand apart: creases on the palm, and nails and knuckles on the back. */
final class Markings {
    /** Each crease's start, control point and end, in mm on the reference hand: thumbward, fingerward. */
    private static final double[][] PALM_CREASES = {
        {21, 65, -4, 52, 0, 20}, // round the ball of the thumb
        {-37, 63, -10, 64, 9, 79} // under the fingers
    };

    private static final double PALM_SURFACE = 12;
    private static final int CURVE_PIECES = 8;

    /** A crease's greatest half width, as a share of the ink's width. */
    private static final double CREASE_WIDTH = 0.33;

    private static final double PALM_INK = 0.7;
    private static final double JOINT_INK = 0.45;

    /** Creases fade in as their skin turns to the viewer, between these cosines. */
    private static final double EDGE_ON = 0.25;

    private static final double FACE_ON = 0.6;

    /** A fingertip gains a ring as it turns to the viewer, between these cosines. */
    private static final double NEARLY_END_ON = 0.87;

    private static final double END_ON = 0.96;
    private static final int RING_PIECES = 14;

    /** A nail's half width, as a share of the fingertip's radius. */
    private static final double NAIL_WIDTH = 0.64;

    private final PosedHand hand;
    private final Shapes shapes;
    private final double inkWidth;

    Markings(PosedHand hand, Shapes shapes, double inkWidth) {
        this.hand = hand;
        this.shapes = shapes;
        this.inkWidth = inkWidth;
    }

    void add(int nailColor) {
        for (double[] crease : PALM_CREASES) {
            curve(
                    hand.onPalm(crease[0], crease[1], PALM_SURFACE, 0),
                    hand.onPalm(crease[2], crease[3], PALM_SURFACE, 0),
                    hand.onPalm(crease[4], crease[5], PALM_SURFACE, 0),
                    CURVE_PIECES,
                    PALM_INK * facing(hand.palmNormal().z()),
                    1L << hand.palmPart());
        }
        for (Finger finger : Finger.ALL) {
            if (hand.has(finger)) {
                nail(finger, nailColor);
                jointCreases(finger);
                tipRing(finger);
                if (finger != Finger.THUMB) {
                    knuckle(finger);
                }
            }
        }
    }

    private void nail(Finger finger, int color) {
        HandBall tip = hand.joint(finger, PosedHand.TIP);
        Vector3dc along = hand.direction(finger, 2, 0, 1, 0);
        HandBall middle = tip.moved(hand.pad(finger, 2), -0.92 * tip.radius()).sized(NAIL_WIDTH * tip.radius());
        shapes.patch(
                middle.moved(along, -0.3 * tip.radius()),
                middle.moved(along, 0.18 * tip.radius()).moved(hand.pad(finger, 2), 0.08 * tip.radius()),
                hand.part(finger, 2),
                color);
    }

    private void jointCreases(Finger finger) {
        int joint = finger == Finger.THUMB ? 2 : 1;
        HandBall centre = hand.joint(finger, joint);
        Vector3dc pad = hand.pad(finger, joint);
        Vector3dc across = hand.direction(finger, joint, 1, 0, 0);
        HandBall skin = centre.moved(pad, 0.85 * centre.radius());
        double straight = Math.max(0, pad.dot(hand.pad(finger, joint - 1)));
        curve(
                skin.moved(across, -0.55 * centre.radius()),
                skin,
                skin.moved(across, 0.55 * centre.radius()),
                2,
                JOINT_INK * facing(pad.z()) * straight,
                parts(finger, joint));
    }

    /** A finger that points at the viewer has no edge in front of the hand, and would vanish without this. */
    private void tipRing(Finger finger) {
        double opacity = Math.max(
                Scalars.smoothstep(0.55, 0.8, hand.towardsViewer(finger)),
                Scalars.smoothstep(NEARLY_END_ON, END_ON, hand.tipToViewer(finger)));
        HandBall tip = hand.joint(finger, PosedHand.TIP);
        for (int i = 0; i < RING_PIECES && opacity > 0; i++) {
            shapes.crease(onRing(tip, i), onRing(tip, i + 1), parts(finger, 2), opacity);
        }
    }

    private HandBall onRing(HandBall tip, int wearable) {
        double angle = 2 * Math.PI * wearable / RING_PIECES;
        return tip.moved(new Vector3d(Math.cos(angle), Math.sin(angle), 0), tip.radius())
                .sized(inkWidth * CREASE_WIDTH);
    }

    /** Returns the bits of the two parts that meet at a joint. */
    private long parts(Finger finger, int joint) {
        return (1L << hand.part(finger, joint - 1)) | (1L << hand.part(finger, joint));
    }

    private void knuckle(Finger finger) {
        HandBall centre = hand.joint(finger, 0);
        Vector3dc across = hand.thumbward();
        HandBall skin = centre.moved(hand.palmNormal(), -centre.radius()).towards(hand.onPalm(0, 0, -12, 0), 0.06);
        curve(
                skin.moved(across, -0.45 * centre.radius()),
                skin.towards(hand.onPalm(0, 0, -12, 0), -0.04),
                skin.moved(across, 0.45 * centre.radius()),
                3,
                JOINT_INK * facing(-hand.palmNormal().z()),
                1L << hand.palmPart());
    }

    /** Draws a quadratic curve that thins towards both ends, as a brush stroke does. */
    private void curve(HandBall start, HandBall control, HandBall end, int wearables, double opacity, long parts) {
        HandBall previous = null;
        for (int i = 0; i <= wearables && opacity > 0; i++) {
            double t = i / (double) wearables;
            HandBall point =
                    start.curving(control, end, t).sized(inkWidth * CREASE_WIDTH * (0.4 + 0.6 * Math.sin(Math.PI * t)));
            if (previous != null) {
                shapes.crease(previous, point, parts, opacity);
            }
            previous = point;
        }
    }

    private static double facing(double cosine) {
        return Scalars.clamp((cosine - EDGE_ON) / (FACE_ON - EDGE_ON), 0, 1);
    }
}
