package mudra.render2d.internal;

import mudra.api.draw.Solids;

/** A surface on a grid, and the capsule whose part and colours it has. */
final class CapsuleSurface {
    final Surface surface;
    final Solids.Capsule capsule;

    /** Its part, as one bit. */
    final long part;

    /** The number of the hand that it belongs to. */
    final int hand;

    final boolean open;
    private final long flowsInto;

    CapsuleSurface(Surface surface, Solids.Capsule capsule) {
        this.surface = surface;
        this.capsule = capsule;
        part = 1L << capsule.part();
        hand = handOf(capsule);
        open = capsule.open();
        flowsInto = part | capsule.joins();
    }

    static int handOf(Solids.Capsule capsule) {
        return capsule.part() / Solids.PARTS_PER_HAND;
    }

    /** Tells whether this and another belong to different hands. */
    boolean meetsOtherHand(CapsuleSurface other) {
        return hand != other.hand;
    }

    /** Tells whether this and another count as one surface. */
    boolean joins(CapsuleSurface other) {
        return ((flowsInto & other.part) | (other.flowsInto & part)) != 0;
    }
}
