package mudra.notation.internal.manual;

import java.util.Comparator;
import java.util.stream.Stream;
import mudra.api.base.Side;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Makes a moment of a sign one that a body can hold: in reach, with wrists that bend no further than they can. */
final class PostureLimiter {
    /** A touch that is this near to closed is closed, in metres. */
    private static final double SNAP = 0.005;

    private final Body body;

    /** The way that the right hand last gave way to the left, which it keeps to so as not to jump across. */
    private @Nullable Vector3dc lastEscape;

    PostureLimiter(Body body) {
        this.body = body;
    }

    /** In the result, a touch is {@code closed} only if it holds at this moment. */
    Hands settle(Hands written) {
        Hands hands = written.map(hand -> opened(hand, written));
        for (int round = 0; round < 3; round++) {
            for (Side side : Side.BOTH) {
                hands = withinReach(hands, side);
            }
        }
        hands = hands.map(hand -> hand.rests() ? hand : eased(hand));
        for (Side side : Side.BOTH) {
            PlacedContact touch = hands.of(side).touch();
            if (touch != null && touch.closed()) {
                hands = hands.with(hands.of(side).moved(body.gap(touch, hands)));
            }
        }
        return parted(hands);
    }

    /** Tells whether the hands are in each other, where no touch holds them so. */
    boolean collide(Hands written) {
        Hands hands = written.map(hand -> opened(hand, written));
        return !areJoined(hands) && new Overlap(body, hands.right(), hands.left()).exists();
    }

    private Hand opened(Hand hand, Hands hands) {
        PlacedContact touch = hand.touch();
        if (touch == null || !touch.closed() || body.gap(touch, hands).length() < SNAP) {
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

    private Hand eased(Hand hand) {
        return hand.turned(body.arm(hand.side()).eased(hand));
    }

    private Hands parted(Hands hands) {
        Overlap overlap = new Overlap(body, hands.right(), hands.left());
        if (areJoined(hands) || !overlap.exists()) {
            lastEscape = null;
            return hands;
        }
        Vector3dc aside = Axes.outward(Side.RIGHT);
        Vector3dc way = Stream.of(aside, Axes.UP, Axes.OUT, new Vector3d(0, 0, -1), new Vector3d(0, -1, 0))
                .min(Comparator.comparingDouble(each -> overlap.escape(each) * (each.equals(lastEscape) ? 0.4 : 1)))
                .orElseThrow();
        lastEscape = way;
        double distance = overlap.escape(way);
        double share = holds(hands.right()) ? 0 : way.equals(aside) && !holds(hands.left()) ? 0.5 : 1;
        return hands.with(hands.right().moved(way.mul(share * distance, new Vector3d())))
                .with(hands.left().moved(way.mul((share - 1) * distance, new Vector3d())));
    }

    private static boolean holds(Hand hand) {
        return hand.touch() != null && hand.touch().closed();
    }

    private boolean areJoined(Hands hands) {
        return Side.BOTH.stream().anyMatch(side -> {
            PlacedContact touch = hands.of(side).touch();
            return touch != null && touch.closed() && body.isOnArm(touch.target(), side.other());
        });
    }
}
