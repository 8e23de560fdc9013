package mudra.kinematics;

/** Bounds and blends of single numbers. */
public final class Scalars {
    private Scalars() {}

    /** Returns the number from {@code least} to {@code most} that is nearest a value. NaN stays NaN. */
    public static double clamp(double value, double least, double most) {
        // Math.min and Math.max take much longer, to tell the two zeros apart.
        double capped = value > most ? most : value;
        return capped <= least ? least : capped;
    }

    /** Returns the number at a share of the way from one to another, which may lie beyond them. */
    public static double lerp(double from, double to, double share) {
        return from + (to - from) * share;
    }

    /** Rises smoothly from 0 at {@code from} to 1 at {@code to}, which may be the smaller, and is level beyond them. */
    public static double smoothstep(double from, double to, double value) {
        double share = clamp((value - from) / (to - from), 0, 1);
        return share * share * (3 - 2 * share);
    }

    /** Returns the square of how far a value is over a limit, and 0 for one that is not. */
    public static double over(double value, double limit) {
        double excess = Math.max(0, value - limit);
        return excess * excess;
    }
}
