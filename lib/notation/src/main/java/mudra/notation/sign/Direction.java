package mudra.notation.sign;

import org.jspecify.annotations.Nullable;

/** A unit vector as a right-handed signer writes it: to their right, up, and out from the body. */
public record Direction(double right, double up, double out) {
    /** The sum of the letters r, l, u, d, o and i, as in "uol"; null if they name no direction. */
    public static @Nullable Direction of(String letters) {
        if (!letters.matches("[rludoi]+")) {
            return null;
        }
        return unit(count(letters, 'r', 'l'), count(letters, 'u', 'd'), count(letters, 'o', 'i'));
    }

    /** Halfway to another direction; this one if they are opposite. */
    public Direction between(Direction other) {
        Direction half = unit(right + other.right, up + other.up, out + other.out);
        return half == null ? this : half;
    }

    private static double count(String letters, char plus, char minus) {
        return letters.chars().map(c -> c == plus ? 1 : c == minus ? -1 : 0).sum();
    }

    private static @Nullable Direction unit(double right, double up, double out) {
        double length = Math.sqrt(right * right + up * up + out * out);
        return length < 1e-9 ? null : new Direction(right / length, up / length, out / length);
    }
}
