package mudra.notation.internal.manual;

import java.util.LinkedHashMap;
import java.util.Map;
import mudra.api.base.Side;
import mudra.notation.sign.BodySite;
import mudra.notation.sign.HandConfiguration;
import mudra.notation.sign.Proximity;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Brings one hand to the other, or to its arm. */
final class ContactPlacer {
    /** The gaps between hands that are close, at the usual distance, and far apart, in metres. */
    static final double CLOSE = 0.06;

    static final double MEDIUM = 0.14;
    private static final double FAR = 0.4;

    /** The cosine above which two directions count as the same. */
    private static final double ALIKE = 0.9;

    /** The hands, and the place where they meet. */
    record Joined(Hands hands, Vector3dc meeting) {}

    private final Body body;

    ContactPlacer(Body body) {
        this.body = body;
    }

    static boolean touches(@Nullable Proximity contact) {
        return contact == Proximity.TOUCH
                || contact == Proximity.INTERLOCK
                || contact == Proximity.CROSS
                || contact == Proximity.BRUSHING;
    }

    /** Moves the hand of one side, so that its part {@code by} is at the part {@code at} of the other. */
    Joined join(Hands hands, Side side, @Nullable BodySite by, @Nullable BodySite at, @Nullable Proximity contact) {
        Hand mover = hands.of(side);
        Hand still = hands.of(side.other());
        HandPoints own = new HandPoints(body, mover);
        HandPoints others = new HandPoints(body, still);
        SkinPoint from = by == null ? null : own.find(by);
        SkinPoint to = at == null ? null : others.find(at);
        Vector3dc away = approach(from, to, mover, still, contact);
        Vector3d back = away.negate(new Vector3d());
        from = from == null ? own.leading(back, to != null) : from;
        to = to == null ? others.leading(away, by != null) : to;

        double gap = gap(contact, by != null || at != null);
        Vector3d offset = to.skin(away).sub(from.skin(back)).fma(gap, away);
        Vector3d target = body.point(to.point(), still);
        if (by == null && at == null && gap > 0) {
            // Hands that are merely side by side are level with each other.
            Vector3d level = others.position(others.middle()).sub(own.position(own.middle()));
            Vector3d wanted = body.point(from.point(), mover).add(level).sub(target);
            offset.set(offset.x, wanted.y, wanted.z);
        }
        mover = mover.moved(new Vector3d(target).add(offset).sub(body.point(from.point(), mover)));
        // Flat palms press together, and the thumbs that stand a little before them give way.
        boolean pressed = isFlatPalm(from, mover) && isFlatPalm(to, still);
        if (pressed) {
            mover = withThumbFlat(mover);
            still = withThumbFlat(still);
            hands = hands.with(still);
        }
        // Interlocked hands are left in each other, to find the nearest way between the fingers once they are turned.
        if (contact != Proximity.INTERLOCK && !pressed) {
            Vector3d clear = escape(new Overlap(body, mover, still), away);
            mover = mover.moved(clear);
            offset.add(clear);
        }
        Vector3d meeting = others.position(to).fma(gap / 2, away);
        if (by == null && at == null) {
            Vector3d middles = new HandPoints(body, mover)
                    .position(new HandPoints(body, mover).middle())
                    .lerp(others.position(others.middle()), 0.5);
            meeting.set(meeting.x, middles.y, middles.z);
        }
        PlacedContact touch = new PlacedContact(from.point(), to.point(), offset, touches(contact));
        if (!from.point().startsWith("forearm")
                && !from.point().startsWith("elbow")
                && !from.point().startsWith("upper")) {
            return new Joined(hands.with(mover.placedBy(anchor(mover, still), touch)), meeting);
        }
        // Only a point of the hand can make a contact, so the wrist stands in for a part of the arm.
        String wrist = side.id("wrist");
        touch = new PlacedContact(wrist, to.point(), mover.wrist().sub(target, new Vector3d()), touch.closed());
        return new Joined(hands.with(mover.placedBy(anchor(mover, still), touch)), meeting);
    }

    private static boolean isEdge(@Nullable SkinPoint spot) {
        return spot != null
                && (spot.point().startsWith("hand_ulnar") || spot.point().startsWith("hand_radial"));
    }

    private static boolean isFlatPalm(SkinPoint spot, Hand hand) {
        HandConfiguration shape = hand.written().shape();
        return spot.point().equals(hand.side().id("palm"))
                && shape.base() == HandConfiguration.Base.FLAT
                && shape.bend() == null
                && shape.thumb() != HandConfiguration.Thumb.OPPOSED;
    }

    private static Hand withThumbFlat(Hand hand) {
        Map<String, Double> shape = new LinkedHashMap<>(hand.shape());
        shape.put(hand.side().id("g_thumb_side"), -1.0);
        return hand.shaped(shape);
    }

    private static String anchor(Hand mover, Hand still) {
        return !still.rests() ? still.anchor() : mover.rests() ? "sternum" : mover.anchor();
    }

    /** Backs off the way that the hand came, unless a step to the side clears it much sooner. */
    private static Vector3d escape(Overlap overlap, Vector3dc away) {
        Vector3d best = away.mul(overlap.escape(away), new Vector3d());
        for (int degrees = 0; degrees < 360 && best.length() > 0.02; degrees += 90) {
            Vector3d way = Axes.around(away, degrees).add(away).normalize();
            double distance = overlap.escape(way);
            if (distance < 0.6 * best.length()) {
                best = way.mul(distance);
            }
        }
        return best;
    }

    /** Returns the unit vector from the still hand's skin towards the mover. */
    private static Vector3dc approach(
            @Nullable SkinPoint from, @Nullable SkinPoint to, Hand mover, Hand still, @Nullable Proximity contact) {
        Vector3dc outOfTarget = to == null ? null : to.normal();
        Vector3dc outOfMover = from == null ? null : from.normal();
        if (outOfTarget != null && outOfMover != null) {
            if (isEdge(from) && isEdge(to) && outOfTarget.dot(outOfMover) > ALIKE) {
                // Edges that face the same way cannot press on each other, so the hands lie flat together.
                Vector3d flat = still.turn().transform(Axes.OUT, new Vector3d());
                return flat.dot(Axes.outward(mover.side())) < 0 ? flat.negate() : flat;
            }
            boolean pointed = to != null && to.point().contains("_tip");
            Vector3d both = outOfTarget.sub(outOfMover, new Vector3d());
            return pointed && both.length() > 0.5 ? both.normalize() : outOfTarget;
        }
        if (outOfTarget != null) {
            return outOfTarget;
        }
        if (outOfMover != null) {
            return outOfMover.negate(new Vector3d());
        }
        Vector3d lateral = Axes.outward(mover.side());
        if (from == null && to == null && contact != Proximity.CROSS) {
            return lateral;
        }
        // Two limbs that cross lie one on the other: the mover above, or else nearer the signer.
        Vector3d along = still.turn().transform(Axes.UP, new Vector3d());
        Vector3d across = mover.turn().transform(Axes.UP, new Vector3d()).cross(along);
        if (from == null || across.length() < 0.5) {
            boolean lies = Math.abs(along.x) > 0.6;
            return lies
                    ? Axes.around(along, 0)
                    : lateral.fma(-lateral.dot(along), along).normalize();
        }
        return across.normalize(across.dot(0.3 * lateral.x, 1, -0.5) < 0 ? -1 : 1);
    }

    private static double gap(@Nullable Proximity contact, boolean partsNamed) {
        if (contact == null) {
            return MEDIUM;
        }
        return switch (contact) {
            case TOUCH, CROSS, BRUSHING -> 0;
            case INTERLOCK -> -0.02;
            case CLOSE -> partsNamed ? 0.75 * CLOSE : CLOSE;
            case MEDIUM -> MEDIUM;
            case ARMEXTENDED -> FAR;
        };
    }
}
