package mudra.notation.internal.manual;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import mudra.api.base.Side;
import mudra.api.rig.Finger;
import mudra.kinematics.PalmArc;
import mudra.kinematics.Palms;
import mudra.kinematics.Scalars;
import mudra.notation.sign.Location;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One hand at one moment, on the reference body and in its body frame.
 *
 * @param shape finger values, by their sided ids
 * @param anchor the point of the head or trunk that it was placed by; empty for a hand at rest
 * @param touch stays when the hand moves off, and counts again whenever the hand is back
 */
record Hand(
        Side side,
        StatedHand written,
        Map<String, Double> shape,
        Quaterniondc turn,
        Vector3dc wrist,
        String anchor,
        @Nullable PlacedContact touch) {

    boolean rests() {
        return anchor.isEmpty();
    }

    /** Tells whether it was last sent to a part of the face. */
    boolean isAtFace() {
        Location location = written.location();
        return location != null && BodyPoints.isFacial(location.site().part());
    }

    Hand moved(Vector3dc by) {
        return new Hand(side, written, shape, turn, wrist.add(by, new Vector3d()), anchor, touch);
    }

    Hand turned(Quaterniondc to) {
        return new Hand(side, written, shape, to, wrist, anchor, touch);
    }

    Hand shaped(Map<String, Double> to) {
        return new Hand(side, written, to, turn, wrist, anchor, touch);
    }

    Hand placedBy(String point, @Nullable PlacedContact by) {
        return new Hand(side, written, shape, turn, wrist, point, by);
    }

    Hand noted(StatedHand as) {
        return new Hand(side, as, shape, turn, wrist, anchor, touch);
    }

    /** Tells whether two moments look alike. */
    boolean isLike(Hand other) {
        return wrist.distance(other.wrist) < 1e-3
                && Math.abs(turn.dot(other.turn)) > 1 - 1e-5
                && shape.entrySet().stream()
                        .allMatch(value -> Math.abs(value.getValue() - other.value(value.getKey())) < 1e-3);
    }

    /** Adds a share of the change from one hand to another, so that changes made at one time add up. */
    Hand plus(Hand from, Hand to, double share, PalmArc arc) {
        if (from.equals(to)) {
            return this;
        }
        Quaterniond turning = Palms.mirror(side, arc.between(from.stored(), to.stored(), share, new Quaterniond()))
                .mul(from.turn.conjugate(new Quaterniond()));
        Map<String, Double> values = shape;
        if (!from.shape.equals(to.shape)) {
            values = new LinkedHashMap<>(shape);
            values.replaceAll((id, value) -> value + share * (to.value(id) - from.value(id)));
        }
        boolean arrived = share > 0.5;
        boolean placedAnew = !from.anchor.equals(to.anchor) || !Objects.equals(from.touch, to.touch);
        Hand placed = placedAnew && (to.rests() ? share >= 1 : arrived || (rests() && share > 0)) ? to : this;
        return new Hand(
                side,
                arrived && !from.written.equals(to.written) ? to.written : written,
                values,
                turning.mul(turn).normalize(),
                to.wrist.sub(from.wrist, new Vector3d()).mul(share).add(wrist),
                placed.anchor,
                placed.touch);
    }

    /** Returns the turn as a clip stores it. */
    Quaterniond stored() {
        return Palms.mirror(side, new Quaterniond(turn));
    }

    /** Returns 1 for a finger that is stretched out, and 0 for one that is curled. */
    double straightness(Finger finger) {
        return Scalars.smoothstep(0.7, 0.4, value(side.id("g_" + finger.id() + "_curl")));
    }

    double value(String id) {
        return shape.getOrDefault(id, 0.0);
    }
}
