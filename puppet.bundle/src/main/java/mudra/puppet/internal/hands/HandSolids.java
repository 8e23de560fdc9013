package mudra.puppet.internal.hands;

import java.util.ArrayList;
import java.util.List;
import mudra.api.draw.Solids;
import mudra.api.rig.Finger;

/** The body of one hand. Plain figures are millimetres on the reference hand, as {@link PosedHand#onPalm} takes them. */
final class HandSolids {
    private static final List<Finger> FINGERS = List.of(Finger.INDEX, Finger.MIDDLE, Finger.RING, Finger.PINKY);

    /** A wrist's thickness as a share of its width. */
    private static final double WRIST_FLATNESS = 0.76;

    /** How far up the forearm the corner at the wrist is rounded off. */
    private static final double WRIST_FILLET = 9;

    /** How much of a finger's first bone lies inside the palm. */
    private static final double ROOT_SHARE = 0.18;

    private static final double KNUCKLE_SWELL = 1.05;

    /** The pale side of a digit sets in between these shares of its radius, from the bone towards the pad. */
    private static final double PAD_FROM = 0.2;

    private static final double PAD_FULL = 0.65;

    private final PosedHand hand;
    private final Shapes shapes;
    private final HandBall heel;
    private final HandBall ballOfThumb;

    /** The pale side of the palm, which fades out at the wrist. */
    private final List<Solids.Ramp> palmSide;

    HandSolids(PosedHand hand, Shapes shapes) {
        this.hand = hand;
        this.shapes = shapes;
        heel = hand.onPalm(-19.5, 27, 1, 15.5);
        ballOfThumb = hand.onPalm(15.5, 25, 2.5, 16.5);
        HandBall centre = hand.onPalm(0, 50, 0, 30);
        palmSide = List.of(
                shapes.ramp(centre, hand.palmNormal(), hand.mm(2), hand.mm(7)),
                shapes.ramp(hand.onPalm(0, 0, 14, 20), hand.fingerward(), hand.mm(4), hand.mm(24)));
    }

    /** The forearm bends into the hand from {@code bend}, and carries on as artwork from {@code end}. */
    void add(HandStyle style, HandBall bend, HandBall end) {
        wrist(style, bend, end);
        palm();
        for (Finger finger : FINGERS) {
            if (hand.has(finger)) {
                shapes.capsule(knuckle(finger), root(finger), hand.palmPart(), 0, padSide(finger, 0));
                bones(finger, root(finger), 0);
            }
        }
        if (hand.has(Finger.THUMB)) {
            thumb();
        }
    }

    private void wrist(HandStyle style, HandBall bend, HandBall end) {
        HandBall wrist = hand.onPalm(0, 0, 0, 0).sized(style.wristRadius() * WRIST_FLATNESS);
        double spread = style.wristRadius() - wrist.radius();
        HandBall radial = wrist.moved(hand.thumbward(), spread);
        HandBall ulnar = wrist.moved(hand.thumbward(), -spread);
        shapes.slab(ulnar, radial, ballOfThumb, hand.palmPart(), palmSide);
        shapes.slab(ulnar, ballOfThumb, heel, hand.palmPart(), palmSide);
        if (style.forearmShare() > 0) {
            shapes.limb(end, bend, hand.palmPart(), !style.cuffed());
            // A hair thinner, so that the hand's own colours win on the balls that the two share.
            double radius = wrist.radius() * 0.995;
            shapes.slab(bend, radial.sized(radius), ulnar.sized(radius), hand.palmPart(), List.of());
            double share = Math.min(1, hand.mm(WRIST_FILLET) / bend.centre().distance(wrist.centre()));
            shapes.capsule(radial.towards(bend, share), radial.towards(ballOfThumb, 0.4), hand.palmPart(), 0, palmSide);
            shapes.capsule(ulnar.towards(bend, share), ulnar.towards(heel, 0.4), hand.palmPart(), 0, palmSide);
        }
    }

    private void palm() {
        HandBall edge = hand.onPalm(-29.5, 50, 1, 13.8);
        HandBall index = knuckle(Finger.INDEX);
        HandBall pinky = knuckle(Finger.PINKY);
        shapes.slab(ballOfThumb, edge, heel, hand.palmPart(), palmSide);
        shapes.slab(ballOfThumb, index, edge, hand.palmPart(), palmSide);
        shapes.slab(index, pinky, edge, hand.palmPart(), palmSide);
        shapes.slab(index, knuckle(Finger.MIDDLE), pinky, hand.palmPart(), palmSide);
        for (int i = 1; i < FINGERS.size(); i++) {
            if (hand.has(FINGERS.get(i - 1)) && hand.has(FINGERS.get(i))) {
                webbing(FINGERS.get(i - 1), FINGERS.get(i));
            }
        }
    }

    /** Rounds off the cleft between two fingers. */
    private void webbing(Finger one, Finger other) {
        HandBall between = knuckle(one).towards(knuckle(other), 0.5);
        HandBall cleft =
                root(one).towards(root(other), 0.5).towards(between, 0.5).sized(hand.mm(7.5));
        for (Finger finger : List.of(one, other)) {
            HandBall side = root(finger).towards(hand.joint(finger, 1), 0.2).sized(hand.mm(7));
            shapes.capsule(cleft, side, hand.palmPart(), 0, padSide(finger, 0));
        }
    }

    /** The muscle at the thumb's base, the web that hangs between it and the index finger, and the thumb itself. */
    private void thumb() {
        HandBall joint = hand.joint(Finger.THUMB, 1);
        HandBall index = hand.onPalm(21, 84, 0, 9.8);
        HandBall beyond = joint.towards(hand.joint(Finger.THUMB, 2), 0.7).sized(hand.mm(10));
        HandBall hollow = hand.onPalm(17, 50, 0, 8)
                .towards(joint, 0.33)
                .towards(index.towards(beyond, 0.5), 0.6)
                .sized(hand.mm(7));
        HandBall upper = index.curving(hollow, beyond, 0.33);
        HandBall lower = index.curving(hollow, beyond, 0.66);
        List<Solids.Ramp> thumbSide = new ArrayList<>(palmSide);
        thumbSide.add(
                shapes.ramp(joint, hand.pad(Finger.THUMB, 0), PAD_FROM * joint.radius(), PAD_FULL * joint.radius()));
        shapes.slab(ballOfThumb, index, upper, hand.palmPart(), palmSide);
        shapes.slab(ballOfThumb, upper, lower, hand.palmPart(), palmSide);
        shapes.slab(ballOfThumb, joint, lower, hand.palmPart(), thumbSide);
        shapes.capsule(lower, beyond, hand.palmPart(), 0, thumbSide);
        shapes.capsule(hand.onPalm(10, 10, 1, 12), ballOfThumb.towards(joint, 0.45), hand.palmPart(), 0, thumbSide);
        bones(Finger.THUMB, joint, 1);
    }

    private void bones(Finger finger, HandBall start, int first) {
        for (int segment = first; segment < PosedHand.TIP; segment++) {
            shapes.capsule(
                    segment == first ? start : hand.joint(finger, segment),
                    hand.joint(finger, segment + 1),
                    hand.part(finger, segment),
                    1L << (segment == first ? hand.palmPart() : hand.part(finger, segment - 1)),
                    padSide(finger, segment));
        }
    }

    private List<Solids.Ramp> padSide(Finger finger, int segment) {
        HandBall joint = hand.joint(finger, segment);
        return List.of(
                shapes.ramp(joint, hand.pad(finger, segment), PAD_FROM * joint.radius(), PAD_FULL * joint.radius()));
    }

    private HandBall knuckle(Finger finger) {
        if (!hand.has(finger)) {
            return hand.onPalm(40 - 19.5 * finger.ordinal(), 88, 0, 10);
        }
        HandBall joint = hand.joint(finger, 0);
        return joint.sized(joint.radius() * KNUCKLE_SWELL);
    }

    private HandBall root(Finger finger) {
        return hand.joint(finger, 0).towards(hand.joint(finger, 1), ROOT_SHARE);
    }
}
