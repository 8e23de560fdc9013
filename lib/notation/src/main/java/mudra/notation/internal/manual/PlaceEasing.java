package mudra.notation.internal.manual;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.kinematics.WristRange;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Moves a sign that is made in free space a little, as a person would: off the face, and to where the forearm shows and
 * the wrist is easy. The whole movement takes one shift, so it keeps its shape, but a rise may stop below the face.
 * Lengths are metres on the reference body.
 */
final class PlaceEasing {
    /** A move of both hands, how far each also comes in towards the other, and how much lower its highest place is. */
    private record Shift(Vector3dc both, double inward, double lower) {
        static final Shift NONE = new Shift(new Vector3d(), 0, 0);

        Shift plus(Shift step) {
            return new Shift(both.add(step.both, new Vector3d()), inward + step.inward, lower + step.lower);
        }

        double length() {
            return Math.sqrt(both.lengthSquared() + inward * inward + Math.pow(LOWERING * lower, 2));
        }

        double cost() {
            return Math.pow(length() / FURTHEST, 2) / 2;
        }
    }

    /** Long steps are tried too, since a hand must cross an eye to get clear of the face. */
    private static final List<Shift> STEPS = DoubleStream.of(0.025, 0.05, 0.1)
            .boxed()
            .flatMap(step -> Stream.of(
                    new Shift(new Vector3d(0, -step, 0), 0, 0),
                    new Shift(new Vector3d(-step, 0, 0), 0, 0),
                    new Shift(new Vector3d(step, 0, 0), 0, 0),
                    new Shift(new Vector3d(0, 0, step), 0, 0),
                    new Shift(new Vector3d(), step, 0),
                    new Shift(new Vector3d(), -step / 2, 0),
                    new Shift(new Vector3d(), 0, step)))
            .toList();

    /** No shift is longer, since a notation's own places are about this far apart. It weighs as half a plain fault. */
    private static final double FURTHEST = 0.105;

    /** A sign moves no further than to a level forearm, unless that mends this share of a fault. */
    private static final double LEAST_GAIN = 0.22;

    /** Two hands are not brought nearer than this, since the gap between them is part of the sign. */
    private static final double LEAST_GAP = 0.07;

    /** Height tells more signs apart than side does, so a sign is lowered by less. */
    private static final double LOWEST = 0.07;

    /** Hands that overlap by more than this are meant to cross, and those that differ so in height to be above each other. */
    private static final double TANGLE = 0.11;

    /** A rise that would end before the face may lose this share of its height. */
    private static final double SHORTENED = 0.4;

    /** Stopping short counts as this share of a shift, since the sign still starts in its place. */
    private static final double LOWERING = 0.6;

    private final Body body;
    private final List<Hands> moments;
    private final double leastGap;

    /** Whether two hands that are not placed by each other stand side by side, and their fingers overlap all along. */
    private final boolean tangled;

    /** How far the hands rise from their start, if that takes one before the face. Otherwise it is 0. */
    private final double rise;

    private PlaceEasing(Body body, Passage passage) {
        this.body = body;
        moments = DoubleStream.of(0, 0.3, 0.65, 1).mapToObj(passage::at).toList();
        leastGap = moments.stream().mapToDouble(this::gap).min().orElseThrow();
        tangled = moments.stream().allMatch(this::isTangled);
        rise = moments.stream().anyMatch(this::meetsOnARise)
                ? 0
                : moments.stream()
                        .flatMap(Hands::signing)
                        .filter(hand -> FaceCover.of(body, hand) > 0)
                        .mapToDouble(this::risen)
                        .max()
                        .orElse(0);
    }

    /** Returns the passage where it reads best. One that touches the body or a forearm, or is made at a part of the face, stays. */
    static Passage of(Body body, Passage passage) {
        PlaceEasing easing = new PlaceEasing(body, passage);
        if (easing.moments.stream().anyMatch(easing::isTied)) {
            return passage;
        }
        Shift level = new Shift(new Vector3d(0, -LevelForearm.drop(body, easing.moments), 0), 0, 0);
        Shift best = easing.from(level);
        double unmended = Math.max(easing.cost(Shift.NONE), easing.cost(level));
        Shift shift = unmended - easing.cost(best) < LEAST_GAIN ? level : best;
        return passage.along(share -> easing.apply(shift, passage.at(share)));
    }

    private Hands apply(Shift shift, Hands hands) {
        return hands.map(hand -> {
            double lower = shift.lower == 0 ? 0 : shift.lower * risen(hand) / rise;
            return hand.rests()
                    ? hand
                    : hand.moved(shift.both.sub(hand.side().sign() * shift.inward, lower, 0, new Vector3d()));
        });
    }

    /** Tells whether one hand has risen to touch the other, which a shorter rise would miss. */
    private boolean meetsOnARise(Hands hands) {
        return Math.abs(risen(hands.left()) - risen(hands.right())) > 0.01
                && hands.signing().map(Hand::touch).anyMatch(touch -> touch != null && body.closes(touch, hands));
    }

    private boolean isTangled(Hands hands) {
        double gap = gap(hands);
        return gap < 0
                && gap > -TANGLE
                && Math.abs(hands.left().wrist().y() - hands.right().wrist().y()) < TANGLE;
    }

    private double risen(Hand hand) {
        Hand start = moments.get(0).of(hand.side());
        return start.rests() ? 0 : Math.max(0, hand.wrist().y() - start.wrist().y());
    }

    private boolean isTied(Hands hands) {
        return hands.signing().anyMatch(hand -> {
            PlacedContact touch = hand.touch();
            Side other = hand.side().other();
            return hand.isAtFace()
                    || (touch != null
                            && (!body.isOnHand(touch.target(), other)
                                    || hands.of(other).rests()));
        });
    }

    /** Takes the best step for as long as one gains. */
    private Shift from(Shift shift) {
        double now = cost(shift);
        return STEPS.stream()
                .map(shift::plus)
                .filter(next -> next.cost() < now && isAllowed(next))
                .map(next -> Map.entry(next, cost(next)))
                .filter(next -> next.getValue() < now)
                .min(Map.Entry.comparingByValue())
                .map(next -> from(next.getKey()))
                .orElse(shift);
    }

    private boolean isAllowed(Shift shift) {
        return shift.length() < FURTHEST
                && shift.both.y() > -LOWEST
                && shift.lower <= SHORTENED * rise
                && keepsItsSide(shift.both.x())
                && (shift.inward < 0 ? tangled : shift.inward == 0 || leastGap - 2 * shift.inward > LEAST_GAP);
    }

    /** A sign may come towards the midline without crossing it, and one hand may go to its own side. */
    private boolean keepsItsSide(double aside) {
        List<Hand> signing = moments.stream().flatMap(Hands::signing).toList();
        double middle = signing.stream()
                .mapToDouble(hand -> body.point(hand.side().id("palm"), hand).x)
                .average()
                .orElse(0);
        return signing.stream().allMatch(hand -> hand.side().sign() * aside >= 0)
                || (aside * middle < 0 && Math.abs(aside) < Math.abs(middle));
    }

    /** Returns the room between the hands from side to side, which is none for one hand or where one is placed by the other. */
    private double gap(Hands hands) {
        return Side.BOTH.stream().map(hands::of).anyMatch(hand -> hand.rests() || hand.touch() != null)
                ? 0
                : body.between(hands);
    }

    private double cost(Shift shift) {
        DoubleSummaryStatistics faults = moments.stream()
                .map(hands -> apply(shift, hands))
                .mapToDouble(hands -> Math.max(faults(hands.left()), faults(hands.right()))
                        + (tangled ? ramp(0.02, -0.04, gap(hands)) : 0))
                .summaryStatistics();
        return (faults.getAverage() + faults.getMax()) / 2 + shift.cost();
    }

    /** Counts what would be hard to read or to hold, with about 1 for each plain fault. */
    private double faults(Hand hand) {
        if (hand.rests()) {
            return 0;
        }
        Vector3d forearm = body.arm(hand.side()).forearm(hand);
        double elbowOut = hand.side().sign()
                * (hand.wrist().x() - forearm.x - body.point(hand.side().id("shoulder")).x);
        Vector3d inHand = hand.turn().transformInverse(forearm.normalize(), new Vector3d());
        return 2.4 * FaceCover.of(body, hand)
                + 0.5 * ramp(0.6, 0.2, new Sight(hand.wrist()).seen(forearm).length())
                + ramp(0.09, 0.17, elbowOut)
                + ramp(55, 85, Math.toDegrees(Math.abs(WristRange.bend(inHand))))
                + ramp(30, 60, Math.toDegrees(Math.abs(WristRange.sideways(inHand))));
    }

    /** Returns 0 up to {@code from} and 1 at {@code to}, and rises on beyond that. */
    private static double ramp(double from, double to, double value) {
        return Math.max(0, (value - from) / (to - from));
    }
}
