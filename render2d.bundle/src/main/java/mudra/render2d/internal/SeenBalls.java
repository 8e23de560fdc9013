package mudra.render2d.internal;

import mudra.api.draw.Solids;
import org.jspecify.annotations.Nullable;

/** Finds the balls that capsules share, as at a joint, so that each is drawn once. */
final class SeenBalls {
    private static final int SLOT_BITS = 9;

    /** Two balls may hash to one slot. The one that is pushed out may then be drawn twice, which only costs time. */
    private final Solids.@Nullable Ball[] slots = new Solids.Ball[1 << SLOT_BITS];

    /** Returns whether the ball is new. */
    boolean add(Solids.Ball ball) {
        int slot = (Double.hashCode(ball.x() + 3 * ball.y()) * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
        Solids.Ball seen = slots[slot];
        slots[slot] = ball;
        return seen == null || !Cone.same(seen, ball);
    }
}
