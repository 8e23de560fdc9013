package mudra.notation.internal.manual;

import mudra.api.base.Side;
import mudra.notation.sign.HandRelation;
import mudra.notation.sign.Location;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Sets the two hands to each other as a relation says, and the pair at its location. */
record PairPlacer(Body body, ContactPlacer contacts, BodyPoints sites) {
    /** Hands this near each other still stand as they were joined, in metres. */
    private static final double STILL_JOINED = 0.02;

    Hands place(Hands hands, HandRelation pair, @Nullable Location location, ActiveHands active, boolean together) {
        HandRelation last = hands.joined();
        if (pair.dominant() == null && pair.nonDominant() == null && last != null) {
            pair = new HandRelation(last.dominant(), last.nonDominant(), pair.contact());
        }
        boolean byArm = pair.dominant() != null && pair.dominant().part().onArm();
        boolean leftMoves = (!together && !active.has(Side.RIGHT)) || (together && byArm);
        ContactPlacer.Joined joined = leftMoves
                ? contacts.join(hands, Side.LEFT, pair.nonDominant(), pair.dominant(), pair.contact())
                : contacts.join(hands, Side.RIGHT, pair.dominant(), pair.nonDominant(), pair.contact());
        Side mover = leftMoves ? Side.LEFT : Side.RIGHT;
        Hands result = joined.hands().joinedAs(pair);
        Hand still = result.of(mover.other());
        if (location != null && !PosturePlacer.isOnArm(location)) {
            SkinPoint spot = sites.find(location, Side.RIGHT, false);
            if (!BodyPoints.isLateral(location.site())) {
                // Two hands that meet before the eyes or the brows do so between them.
                spot = spot.shifted(new Vector3d(-sites.position(spot).x, 0, 0));
            }
            String anchor = spot.point();
            result = result.moved(sites.position(spot).sub(joined.meeting()));
            result = result.map(hand -> hand.placedBy(anchor, hand.side() == mover ? hand.touch() : null));
            result = PosturePlacer.isAtBody(location) ? backOff(result, spot, location, mover.other()) : result;
        } else if (together) {
            // Both hands come half of the way.
            result = result.with(still.placedBy(still.anchor(), null))
                    .moved(hands.of(mover)
                            .wrist()
                            .sub(result.of(mover).wrist(), new Vector3d())
                            .mul(0.5));
        }
        // A forearm does not move as its hand does.
        PlacedContact touch = result.of(mover).touch();
        return touch == null ? result : result.with(result.of(mover).moved(body.gap(touch, result)));
    }

    /** Moves a pair of hands out of the body, until their nearest part is at a spot. */
    private Hands backOff(Hands hands, SkinPoint spot, Location location, Side free) {
        Vector3d inward = spot.normalOr(Axes.OUT).negate(new Vector3d());
        double own = new HandPoints(body, hands.of(free)).extent(inward);
        double deepest = Math.max(own, new HandPoints(body, hands.of(free.other())).extent(inward));
        Hands clear = hands.moved(inward.mul(sites.position(spot).dot(inward) - deepest, new Vector3d()));
        if (!ContactPlacer.touches(location.contact())) {
            return clear;
        }
        Hand hand = clear.of(free);
        String by = new HandPoints(body, hand).leading(inward, false).point();
        PlacedContact touch =
                new PlacedContact(by, spot.point(), body.point(by, hand).sub(body.point(spot.point())), true);
        return clear.with(hand.placedBy(spot.point(), touch));
    }

    boolean isJoined(Hands hands) {
        PlacedContact touch = hands.right().touch();
        return hands.joined() != null
                && touch != null
                && body.isOnArm(touch.target(), Side.LEFT)
                && body.gap(touch, hands).length() < STILL_JOINED;
    }
}
