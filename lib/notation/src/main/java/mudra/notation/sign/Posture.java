package mudra.notation.sign;

import org.jspecify.annotations.Nullable;

/**
 * What is said of the hands at one moment. Any part may be unsaid.
 *
 * @param location with a relation, where the pair of hands is
 */
public record Posture(
        Sided<HandConfiguration> shape,
        Sided<Fingers> fingers,
        Sided<Palm> palm,
        Sided<Location> location,
        @Nullable HandRelation relation) {
    public static final Posture EMPTY = new Posture(Sided.none(), Sided.none(), Sided.none(), Sided.none(), null);

    public boolean isEmpty() {
        return shape.isEmpty() && fingers.isEmpty() && palm.isEmpty() && location.isEmpty() && relation == null;
    }
}
