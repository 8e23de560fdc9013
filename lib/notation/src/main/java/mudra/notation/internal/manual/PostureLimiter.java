package mudra.notation.internal.manual;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import mudra.api.base.Side;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Makes a moment of a sign one that a body can hold: in reach, with wrists that bend no further than they can. */
final class PostureLimiter {
    /** Hands that meet are followed for so many steps of so many seconds, to choose how one gives way. */
    private static final int FORESIGHT_STEPS = 5;

    private static final double FORESIGHT_STEP = 0.05;

    /** Another way out counts as so many metres longer, so that a hand does not dodge about for a small gain. */
    private static final double CHANGING_WAY = 0.01;

    /** A touching hand that has backed out by so many metres lies on one side of the other. */
    private static final double BACKED_OUT = 0.02;

    /** In seconds. It is under the time of the shortest stroke, whose end so stays where it is written. */
    private static final double LETTING_GO = 0.2;

    private static final Vector3dc ASIDE = Axes.outward(Side.RIGHT);
    private static final List<Vector3dc> ESCAPES =
            List.of(ASIDE, Axes.UP, Axes.OUT, new Vector3d(0, 0, -1), new Vector3d(0, -1, 0));

    private final Body body;
    private final Passage passage;
    private final EasingPlan easings;
    private final Map<Double, Hands> limited = new HashMap<>();

    /** How a touching hand last backed out of the other, which it keeps to so as not to jump across. */
    private Vector3dc lastLoosening = new Vector3d();

    /** The way that the right hand last gave way to the left, which it keeps to so as not to jump across. */
    private @Nullable Vector3dc lastEscape;

    PostureLimiter(Body body, Passage passage) {
        this.passage = passage;
        easings = new EasingPlan(body, passage);
        this.body = body;
    }

    /** Returns the hands at a share of the passage. In the result, a touch is {@code closed} only if it holds at this moment. */
    Hands settle(double share) {
        Hands hands = limited(share).map(hand -> holds(hand) ? hand : hand.moved(nearTouch(hand.side(), share)));
        for (Side side : Side.BOTH) {
            PlacedContact touch = hands.of(side).touch();
            if (touch != null && touch.closed()) {
                hands = hands.with(hands.of(side).moved(body.gap(touch, hands)));
            }
        }
        if (!areJoined(hands)) {
            return parted(hands, share);
        }
        // Closing the touch may have taken a hand out of reach again.
        hands = withinReach(withinReach(hands, Side.LEFT), Side.RIGHT);
        return hands.arePressed() ? hands : loosened(hands);
    }

    /** Tells whether the hands are in each other, where no touch holds them so. */
    boolean collide(Hands written) {
        Hands hands = written.map(hand -> opened(hand, written));
        return !areJoined(hands) && new Overlap(body, hands.right(), hands.left()).exists();
    }

    private Hands limited(double share) {
        return limited.computeIfAbsent(share, absent -> {
            Hands hands = eased(passage.at(share), share);
            for (int round = 0; round < 3; round++) {
                for (Side side : Side.BOTH) {
                    hands = withinReach(hands, side);
                }
            }
            return hands.map(hand -> hand.rests() ? hand : body.arm(hand.side()).relieved(hand));
        });
    }

    /** An eased hand is shifted to close its touch. This is the part of that shift which it has just before and after. */
    private Vector3d nearTouch(Side side, double share) {
        ToDoubleFunction<Double> apart = beat -> Math.abs(beat - share) * passage.seconds();
        return Stream.concat(Stream.of(0.0), passage.beats().stream().map(Passage.Beat::share))
                .filter(beat -> apart.applyAsDouble(beat) < LETTING_GO
                        && holds(limited(beat).of(side)))
                .min(Comparator.comparingDouble(apart))
                .map(beat -> body.gap(
                                Objects.requireNonNull(limited(beat).of(side).touch()), limited(beat))
                        .mul(1 - apart.applyAsDouble(beat) / LETTING_GO))
                .orElseGet(Vector3d::new);
    }

    private Hands eased(Hands written, double share) {
        return written.map(hand -> body.arm(hand.side()).narrowed(easings.apply(opened(hand, written), share)));
    }

    private Hand opened(Hand hand, Hands hands) {
        PlacedContact touch = hand.touch();
        if (touch == null || !touch.closed() || body.closes(touch, hands)) {
            return hand;
        }
        return hand.placedBy(hand.anchor(), new PlacedContact(touch.mover(), touch.target(), touch.offset(), false));
    }

    private Hands withinReach(Hands hands, Side side) {
        Hand hand = hands.of(side);
        if (hand.rests()) {
            return hands;
        }
        Vector3d pull = body.arm(side).pull(hand);
        boolean near = hands.right().wrist().distance(hands.left().wrist()) < 1.5 * body.handLength();
        boolean pair = (areJoined(hands) || near) && !hands.of(side.other()).rests();
        return pair ? hands.moved(pull) : hands.with(hand.moved(pull));
    }

    /** Backs a hand out of the one that it touches, by the shortest way, and keeps that in its touch. */
    private Hands loosened(Hands hands) {
        Side side = isJoinedBy(hands, Side.RIGHT) ? Side.RIGHT : Side.LEFT;
        Hand mover = hands.of(side);
        PlacedContact touch = Objects.requireNonNull(mover.touch());
        Vector3d way = new Overlap(body, mover, hands.of(side.other())).shortestEscape(lastLoosening);
        lastLoosening = way;
        // When the touch lets go, the hand keeps to the side on which it has been.
        Vector3dc ofRight = way.mul(-side.sign(), new Vector3d());
        lastEscape = way.length() < BACKED_OUT
                ? null
                : ESCAPES.stream().max(Comparator.comparingDouble(ofRight::dot)).orElseThrow();
        return hands.with(mover.moved(way)
                .placedBy(
                        mover.anchor(),
                        new PlacedContact(
                                touch.mover(), touch.target(), touch.offset().add(way, new Vector3d()), true)));
    }

    private Hands parted(Hands hands, double share) {
        Overlap overlap = new Overlap(body, hands.right(), hands.left());
        if (!overlap.exists()) {
            lastEscape = null;
            return hands;
        }
        Vector3dc last = lastEscape == null ? easiestWayPast(overlap, share) : lastEscape;
        Vector3dc way = ESCAPES.stream()
                .filter(each -> each.dot(last) >= 0)
                .min(Comparator.comparingDouble(
                        each -> each.equals(last) ? 0.4 * overlap.escape(each) : overlap.escape(each) + CHANGING_WAY))
                .orElseThrow();
        lastEscape = way;
        double distance = overlap.escape(way);
        double own = holds(hands.right()) ? 0 : way.equals(ASIDE) && !holds(hands.left()) ? 0.5 : 1;
        return hands.with(hands.right().moved(way.mul(own * distance, new Vector3d())))
                .with(hands.left().moved(way.mul((own - 1) * distance, new Vector3d())));
    }

    /** Returns the way out that is shortest over all of a meeting. The nearest at first may lead deeper in. */
    private Vector3dc easiestWayPast(Overlap first, double share) {
        double step = FORESIGHT_STEP / passage.seconds();
        List<Overlap> meeting = Stream.concat(
                        Stream.of(first),
                        Stream.iterate(share + step, later -> later < 1, later -> later + step)
                                .limit(FORESIGHT_STEPS)
                                .map(later -> eased(passage.at(later), later))
                                .takeWhile(hands -> !areJoined(hands))
                                .map(hands -> new Overlap(body, hands.right(), hands.left()))
                                .takeWhile(Overlap::exists))
                .toList();
        return ESCAPES.stream()
                .min(Comparator.comparingDouble(way ->
                        meeting.stream().mapToDouble(each -> each.escape(way)).sum()))
                .orElseThrow();
    }

    private static boolean holds(Hand hand) {
        return hand.touch() != null && hand.touch().closed();
    }

    private boolean areJoined(Hands hands) {
        return isJoinedBy(hands, Side.LEFT) || isJoinedBy(hands, Side.RIGHT);
    }

    private boolean isJoinedBy(Hands hands, Side side) {
        PlacedContact touch = hands.of(side).touch();
        return touch != null && touch.closed() && body.isOnArm(touch.target(), side.other());
    }
}
