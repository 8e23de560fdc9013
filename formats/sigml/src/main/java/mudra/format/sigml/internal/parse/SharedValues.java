package mudra.format.sigml.internal.parse;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mudra.notation.sign.Direction;
import mudra.notation.sign.Manner;
import mudra.notation.sign.Movement;

/** The values that both notations spell alike. */
final class SharedValues {
    private static final List<String> CLOCK = List.of("u", "ur", "r", "dr", "d", "dl", "l", "ul");

    private SharedValues() {}

    /** Returns the constant of a name, in any case and with or without underscores. */
    static <E extends Enum<E>> Optional<E> constant(Class<E> type, String name) {
        return Stream.of(type.getEnumConstants())
                .filter(each -> each.name().replace("_", "").equalsIgnoreCase(name.replace("_", "")))
                .findFirst();
    }

    /** Returns degrees clockwise from up, for letters such as "ur" or "uur". */
    static Optional<Double> clock(String letters) {
        if (CLOCK.contains(letters)) {
            return Optional.of(45.0 * CLOCK.indexOf(letters));
        }
        return Optional.ofNullable(Direction.of(letters))
                .filter(direction -> direction.out() == 0)
                .map(direction -> (Math.toDegrees(Math.atan2(direction.right(), direction.up())) + 360) % 360);
    }

    /** Returns the angle halfway along the shorter way round. */
    static double between(double degrees, double other) {
        return (degrees + Math.IEEEremainder(other - degrees, 360) / 2 + 360) % 360;
    }

    static Movement styled(Movement motion, Predicate<String> has, double speed) {
        Manner manner = new Manner(
                has.test("fast"), has.test("slow"), has.test("tense"), has.test("rest"), has.test("halt"), speed);
        return manner.equals(Manner.PLAIN) ? motion : new Movement.Styled(motion, manner);
    }

    /** Returns motions one after another as one motion. */
    static Movement sequence(List<Movement> motions, boolean fused) {
        return motions.isEmpty()
                ? new Movement.Still()
                : motions.size() == 1 ? motions.get(0) : new Movement.Sequence(List.copyOf(motions), fused);
    }

    /** Returns simultaneous motions as one motion. */
    static Movement parallel(List<Movement> motions) {
        return motions.size() < 2 ? sequence(motions, false) : new Movement.Parallel(List.copyOf(motions));
    }
}
