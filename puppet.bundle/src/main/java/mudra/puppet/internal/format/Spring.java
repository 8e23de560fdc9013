package mudra.puppet.internal.format;

import mudra.io.json.JsonValue;

/**
 * How a bone swings.
 *
 * @param frequency of its free swing, in radians a second
 * @param damping as a share of the damping that just stops it from overshooting
 * @param gravity the share of its parent's tilt that it undoes by hanging
 * @param limit the furthest that it turns from where it would lie with no springs, in radians
 */
public record Spring(double frequency, double damping, double gravity, double limit) {
    /** Swings a second at a stiffness of 0 and of 1. */
    private static final double SLOWEST = 0.5;

    private static final double FASTEST = 6;

    static Spring read(JsonValue spring) {
        spring.allowOnly("stiffness", "damping", "gravity", "limit");
        return new Spring(
                2 * Math.PI * (SLOWEST + (FASTEST - SLOWEST) * SharedFields.within(spring, "stiffness", 0, 1, 0.2)),
                SharedFields.within(spring, "damping", 0.05, 1, 0.3),
                SharedFields.within(spring, "gravity", 0, 1, 0.6),
                Math.toRadians(SharedFields.within(spring, "limit", 0, 90, 20)));
    }
}
