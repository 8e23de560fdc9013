package mudra.notation.internal.manual;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.kinematics.Scalars;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How each hand is eased in the course of a sign. An easing is chosen only where the movement rests, and blends from one such
 * moment to the next. A twist, a nod or a circle between them therefore keeps its own shape.
 */
final class EasingPlan {
    /** A hand is eased about the heel of its palm, which is this share of its length from the wrist. */
    private static final double PIVOT = 0.1;

    /** A hand this far from what it was placed by, in metres, need not keep its turn to that. */
    private static final double FREE = 0.08;

    /** How freely a hand that touches turns for the viewer, as a share of a free hand. */
    private static final double TOUCHING = 0.5;

    /** A hand that moves by less than this, in metres, is seen alike all along. */
    private static final double SAME_PLACE = 0.06;

    /** Hands that overlap by more than this from side to side, in metres, are above or before each other. */
    private static final double OVERLAP = 0.02;

    /** Pressed hands that point at the viewer turn this far to the left, in radians. */
    private static final double PRESSED_TURN = Math.toRadians(22);

    /** The turn and the shift that ease a hand, in the body frame. */
    private record Easing(Quaterniondc turn, Vector3dc shift) {}

    private final Body body;
    private final double leastGap;

    /** For each side, by the share of the passage. */
    private final List<NavigableMap<Double, Easing>> easings = List.of(new TreeMap<>(), new TreeMap<>());

    EasingPlan(Body body, Passage passage) {
        this.body = body;
        leastGap = DoubleStream.of(0, 0.25, 0.5, 0.75, 1)
                .map(share -> gap(passage.at(share)))
                .min()
                .orElseThrow();
        List<Passage.Beat> beats = passage.beats();
        NavigableMap<Double, Hands> rests = new TreeMap<>(Map.of(0.0, passage.start()));
        for (int i = 0; i < beats.size(); i++) {
            if (!beats.get(i).sampled()
                    || i + 1 == beats.size()
                    || !beats.get(i + 1).sampled()) {
                rests.put(beats.get(i).share(), passage.at(beats.get(i).share()));
            }
        }
        Side.BOTH.forEach(side -> plan(side, rests));
    }

    /** Returns a hand as it is eased at a share of the passage. */
    Hand apply(Hand hand, double share) {
        NavigableMap<Double, Easing> own = easings.get(hand.side().ordinal());
        Map.Entry<Double, Easing> before = Objects.requireNonNull(own.floorEntry(share));
        Map.Entry<Double, Easing> after = Objects.requireNonNullElse(own.higherEntry(share), before);
        double way = after.equals(before) ? 0 : Scalars.smoothstep(before.getKey(), after.getKey(), share);
        Quaterniond turn = before.getValue().turn.slerp(after.getValue().turn, way, new Quaterniond());
        return hand.turned(turn.mul(hand.turn()).normalize())
                .moved(before.getValue().shift.lerp(after.getValue().shift, way, new Vector3d()));
    }

    /** Wherever a hand is turned and shaped alike it is eased alike, so that a stroke stays a pure stroke. */
    private void plan(Side side, NavigableMap<Double, Hands> rests) {
        NavigableMap<Double, Easing> own = easings.get(side.ordinal());
        rests.forEach((share, first) -> {
            if (!own.containsKey(share)) {
                NavigableMap<Double, Hands> alike = new TreeMap<>(rests.tailMap(share));
                alike.values().removeIf(hands -> !isHeldAlike(hands.of(side), first.of(side)));
                Easing easing = choose(List.copyOf(alike.values()), side);
                alike.keySet().forEach(each -> own.putIfAbsent(each, easing));
            }
        });
    }

    private static boolean isHeldAlike(Hand one, Hand other) {
        return one.rests() == other.rests()
                && one.moved(other.wrist().sub(one.wrist(), new Vector3d())).isLike(other);
    }

    private Easing choose(List<Hands> moments, Side side) {
        Hands hands = moments.get(0);
        Hand hand = hands.of(side);
        if (hand.rests()) {
            return new Easing(new Quaterniond(), new Vector3d());
        }
        if (hands.arePressed()) {
            // Two palms that lie on each other would open if each turned its own way, so they turn as one.
            double seen = new Sight(hands.right().wrist())
                    .seen(hands.right().turn().transform(Axes.UP, new Vector3d()))
                    .length();
            Quaterniond turn = new Quaterniond().rotateY(PRESSED_TURN * Scalars.smoothstep(0.75, 0.5, seen));
            return new Easing(turn, new Vector3d());
        }
        Vector3dc pivot = pivot(hands, hand);
        // The first place and the one furthest from it stand for all.
        Hands furthest = moments.stream()
                .max(Comparator.comparingDouble(each -> each.of(side).wrist().distance(hand.wrist())))
                .filter(each -> each.of(side).wrist().distance(hand.wrist()) > SAME_PLACE)
                .orElse(hands);
        List<HandFaults> places = Stream.of(hands, furthest)
                .distinct()
                .map(each -> new HandFaults(body, each, side, pivot, Scalars.lerp(TOUCHING, 1, freedom(each, side))))
                .toList();
        Quaterniond eased = new HandEasing(hand, places, leastGap / 2 / body.handLength()).best();
        Vector3d shift = hand.turn().transform(pivot, new Vector3d()).sub(eased.transform(pivot, new Vector3d()));
        // Fingers that turn inward would close the gap between two hands, which is part of the sign.
        double taken = body.reachInward(hand.turned(eased).moved(shift)) - body.reachInward(hand);
        shift.x += hand.side().sign() * Math.max(0, taken - leastGap / 4);
        return new Easing(eased.mul(hand.turn().conjugate(new Quaterniond())), shift);
    }

    /** Returns what stays in place as a hand is eased, in the palm's axes. At the face it is the part that is brought there. */
    private Vector3dc pivot(Hands hands, Hand hand) {
        PlacedContact touch = hand.touch();
        if (touch != null && !body.isOnArm(touch.target(), hand.side().other()) && body.closes(touch, hands)) {
            return body.form(hand).point(touch.mover());
        }
        Vector3d heel = new Vector3d(0, PIVOT * body.handLength(), 0);
        if (!hand.isAtFace()) {
            return heel;
        }
        Vector3d spot = hand.turn().transformInverse(body.point(hand.anchor()).sub(hand.wrist()));
        Vector3dc nearest = body.form(hand).balls().stream()
                .map(HandForm.Ball::centre)
                .min(Comparator.comparingDouble(spot::distance))
                .orElseThrow();
        return heel.lerp(nearest, Scalars.smoothstep(2 * FREE, FREE, spot.distance(nearest)));
    }

    /** Returns the room between two hands that are side by side, and infinity for any others. */
    private double gap(Hands hands) {
        double gap = body.between(hands);
        return hands.left().rests() || hands.right().rests() || gap < -OVERLAP
                ? Double.POSITIVE_INFINITY
                : Math.max(0, gap);
    }

    /** Returns 0 for a hand that touches or is touched, and 1 for one that is well away from that. */
    private double freedom(Hands hands, Side side) {
        double least = FREE;
        for (Side mover : Side.BOTH) {
            PlacedContact touch = hands.of(mover).touch();
            if (touch != null && (mover == side || body.isOnArm(touch.target(), side))) {
                least = Math.min(least, body.gap(touch, hands).length());
            }
        }
        return Scalars.smoothstep(0, FREE, least);
    }
}
