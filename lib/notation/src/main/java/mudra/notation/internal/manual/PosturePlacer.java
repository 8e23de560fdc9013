package mudra.notation.internal.manual;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import mudra.api.base.Side;
import mudra.notation.sign.BodySite;
import mudra.notation.sign.Direction;
import mudra.notation.sign.Fingers;
import mudra.notation.sign.HandRelation;
import mudra.notation.sign.Location;
import mudra.notation.sign.Palm;
import mudra.notation.sign.Posture;
import mudra.notation.sign.Proximity;
import mudra.notation.sign.Sided;
import mudra.notation.sign.Symmetry;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Puts the hands into a posture. What the posture leaves unsaid stays as it is. */
final class PosturePlacer {
    private static final Location NEUTRAL = new Location(BodySite.of(BodySite.Part.NEUTRALSPACE), null, null, false);

    /** The middle of a hand is held this many metres outside an eye or a brow, as it would else hide the whole face. */
    private static final double OUTER_CORNER = 0.04;

    private static final Set<BodySite.Part> EYE_AND_BROW = Set.of(BodySite.Part.EYES, BodySite.Part.EYEBROWS);

    private final Body body;
    private final Consumer<String> notes;
    private final Shaper shaper;
    private final ContactPlacer contacts;
    private final BodyPoints sites;
    private final PairPlacer pairing;

    PosturePlacer(Body body, Shaper shaper, Consumer<String> notes) {
        this.body = body;
        this.notes = notes;
        this.shaper = shaper;
        contacts = new ContactPlacer(body);
        sites = new BodyPoints(body);
        pairing = new PairPlacer(body, contacts, sites);
    }

    Hands place(Hands before, Posture posture, ActiveHands active) {
        HandRelation pair = posture.relation();
        boolean partsNamed = pair != null && (pair.dominant() != null || pair.nonDominant() != null);
        Predicate<Side> signs = side -> active.has(side) || Shaper.names(posture, side) || partsNamed;
        Hands hands = before.map(hand -> signs.test(hand.side()) ? shaper.shape(hand, posture, active) : hand);
        List<Side> rising = Side.BOTH.stream()
                .filter(side -> signs.test(side) && before.of(side).rests())
                .toList();
        if (!rising.isEmpty()) {
            hands = rising.size() == 2 ? sideBySide(hands, NEUTRAL) : locate(hands, rising.get(0), NEUTRAL, false);
        }
        boolean together = active.both() || rising.size() == 2;
        Location shared = shared(posture);
        if (pair != null && (hands.left().rests() || hands.right().rests())) {
            // With one hand, a bare distance is the distance to its location.
            Side side = active.sides().get(0);
            Location last = shared == null ? hands.of(side).written().location() : shared;
            return last == null ? hands : locate(hands, side, withContact(last, pair.contact()), false);
        }
        if (pair == null && shared != null && active.both() && pairing.isJoined(before) && !isOnArm(shared)) {
            pair = before.joined();
        }
        if (pair != null) {
            return pairing.place(locateEach(hands, posture), pair, shared, active, together);
        }
        if (rising.size() == 2 && !active.both() && isOnOtherArm(posture.location())) {
            hands = waiting(hands, active.has(Side.RIGHT) ? Side.LEFT : Side.RIGHT);
        }
        if (shared == null) {
            return locateEach(hands, posture);
        }
        if (isOnArm(shared) || !together || (!active.both() && isAtBody(shared))) {
            return locate(hands, active.has(Side.RIGHT) ? Side.RIGHT : Side.LEFT, shared, false);
        }
        boolean apart = BodyPoints.isLateral(shared.site())
                && (active.mirrorsLeftRight() || BodyPoints.sideOf(shared.site()) == null);
        return apart && active.both()
                ? locate(locate(hands, Side.RIGHT, shared, false), Side.LEFT, shared, active.mirrorsLeftRight())
                : sideBySide(hands, shared);
    }

    /** Returns the location that the hands share. Two that are each sent to one place in space would lie in each other. */
    private static @Nullable Location shared(Posture posture) {
        Sided<Location> each = posture.location();
        Location right = each.dominant();
        boolean same = right != null
                && right.equals(each.nonDominant())
                && posture.relation() == null
                && !isOnArm(right)
                && !BodyPoints.isLateral(right.site());
        return each.split() && !same ? null : right;
    }

    /** A hand that is acted on waits before the chest, and not at its own side. */
    Hands waiting(Hands hands, Side side) {
        return locate(hands, side, withContact(NEUTRAL, Proximity.CLOSE), false);
    }

    static boolean isOnOtherArm(Sided<Location> location) {
        Location first = location.dominant();
        return first != null && isOnArm(first) && (!location.split() || location.nonDominant() == null);
    }

    /** Brings one hand to a location. */
    Hands locate(Hands hands, Side side, Location location, boolean mirrored) {
        hands = hands.with(hands.of(side).noted(hands.of(side).written().at(location)));
        if (isOnArm(location)) {
            Hands offered = offer(hands, side.other(), location.site());
            return contacts.join(offered, side, location.by(), location.site(), location.contact())
                    .hands();
        }
        if (location.behind()
                || location.site().side() == BodySite.Side.BACK
                || location.site().side() == BodySite.Side.DORSAL) {
            notes.accept("a location behind the body is played at its side or front");
        }
        Hand hand = hands.of(side);
        HandPoints parts = new HandPoints(body, hand);
        SkinPoint spot = sites.find(location, side, mirrored);
        Vector3d inward = spot.normalOr(Axes.OUT).negate(new Vector3d());
        BodySite.Part part = location.site().part();
        boolean touches = ContactPlacer.touches(location.contact()) && part != BodySite.Part.NEUTRALSPACE;
        boolean facial = BodyPoints.isFacial(part);
        SkinPoint by;
        if (location.by() != null && location.by().part().onHand()) {
            by = parts.find(location.by());
        } else if (facial || (touches && part == BodySite.Part.NECK)) {
            by = parts.atFace(inward, touches, part.compareTo(BodySite.Part.LIPS) >= 0 && part != BodySite.Part.NECK);
        } else {
            by = touches ? parts.leading(inward, true) : parts.middle();
        }
        Vector3d offset = new Vector3d(spot.offset()).sub(touches ? by.skin(inward) : by.offset());
        boolean beforeEye = !touches && EYE_AND_BROW.contains(part) && inward.z < 0;
        if (beforeEye && location.by() == null && by.radius() > 0) {
            offset.x += Math.signum(body.point(spot.point()).x) * OUTER_CORNER;
        }
        hand = hand.moved(body.point(spot.point()).add(offset).sub(body.point(by.point(), hand)));
        if (facial && !touches) {
            // The gap is that of the nearest part, so a hand that points at the face does not enter it.
            double ahead = new HandPoints(body, hand).extent(inward)
                    - sites.position(spot).dot(inward);
            hand = hand.moved(inward.mul(-Math.max(0, ahead - 0.04)));
        }
        return hands.with(hand.placedBy(
                spot.point(), touches ? new PlacedContact(by.point(), spot.point(), offset, true) : null));
    }

    private Hands locateEach(Hands hands, Posture posture) {
        Sided<Location> each = posture.location();
        Location left = each.nonDominant();
        Location right = each.split() ? each.dominant() : null;
        // A hand that is placed on the other goes last.
        boolean leftLast = left != null && isOnArm(left) && (right == null || !isOnArm(right));
        for (Side side : leftLast ? List.of(Side.RIGHT, Side.LEFT) : Side.BOTH) {
            Location location = side == Side.LEFT ? left : right;
            hands = location == null ? hands : locate(hands, side, location, false);
        }
        return hands;
    }

    /** Raises a resting arm across the body, for the other hand to touch. An upper arm is in reach as it hangs. */
    private Hands offer(Hands hands, Side side, BodySite site) {
        Hand hand = hands.of(side);
        if (!hand.rests() || site.part() == BodySite.Part.UPPERARM) {
            return hands;
        }
        Direction across = Objects.requireNonNull(Direction.unit(side.sign(), 0, 1));
        boolean inner = Set.of(BodySite.Part.PALM, BodySite.Part.WRISTPULSE, BodySite.Part.ELBOWINSIDE)
                .contains(site.part());
        Posture flat = new Posture(
                Sided.none(),
                Sided.of(new Fingers(across, false)),
                Sided.of(new Palm(inner ? 0 : 180, false, null)),
                Sided.none(),
                null);
        Hands raised = hands.with(
                shaper.shape(hand, flat, ActiveHands.of(Symmetry.NONE).only(side)));
        return waiting(raised, side);
    }

    /** Sets both hands about a location, level and with a gap between them. */
    private Hands sideBySide(Hands hands, Location location) {
        for (Side side : Side.BOTH) {
            hands = locate(hands, side, location, false);
        }
        double gap = ContactPlacer.touches(location.contact())
                ? 0.02
                : isAtBody(location) || location.contact() == Proximity.CLOSE
                        ? ContactPlacer.CLOSE
                        : ContactPlacer.MEDIUM;
        double middle = (sites.position(sites.find(location, Side.LEFT, false)).x
                        + sites.position(sites.find(location, Side.RIGHT, false)).x)
                / 2;
        return hands.joinedAs(null).map(hand -> {
            int sign = hand.side().sign();
            double inner = -body.reachInward(hand);
            Vector3d out = new Vector3d(sign * Math.max(0, sign * middle + gap / 2 - inner), 0, 0);
            PlacedContact touch = hand.touch();
            return hand.moved(out)
                    .placedBy(
                            hand.anchor(),
                            touch == null
                                    ? null
                                    : new PlacedContact(
                                            touch.mover(),
                                            touch.target(),
                                            touch.offset().add(out, new Vector3d()),
                                            true));
        });
    }

    static boolean isOnArm(Location location) {
        return location.site().part().onArm() || location.site().part().onHand();
    }

    static boolean isAtBody(Location location) {
        return ContactPlacer.touches(location.contact())
                || BodyPoints.isFacial(location.site().part());
    }

    static Location withContact(Location location, @Nullable Proximity contact) {
        return new Location(location.site(), contact, location.by(), location.behind());
    }
}
