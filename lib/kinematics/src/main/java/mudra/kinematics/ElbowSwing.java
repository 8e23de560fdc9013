package mudra.kinematics;

import mudra.api.base.Side;
import mudra.api.paradigm.Settings;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The way that an elbow points for an {@code a_spread}. Vectors are in the body frame. One thread uses it at a time. */
public final class ElbowSwing {
    private final int sign;
    private final double least;
    private final double span;
    private final Quaterniond turn = new Quaterniond();

    /** Reads the {@code arm} group of a paradigm's settings. */
    public ElbowSwing(Settings arm, Side side) {
        sign = side.sign();
        double[] degrees = arm.numbers("elbowSwing");
        least = Math.toRadians(degrees[0]);
        span = Math.toRadians(degrees[1] - degrees[0]);
    }

    /** Puts into {@code dest} the unit vector from the shoulder–wrist line, a unit vector, towards the elbow. */
    public Vector3d direction(Vector3dc line, double spread, Vector3d dest) {
        return frame(line, 1, spread, turn).transform(0, -1, 0, dest);
    }

    /**
     * Puts into {@code dest} the turn that takes +z along a line, and −y to its {@link #direction}. It is not normalised.
     * "Down" is carried from straight ahead to the line by the shortest arc, so only straight backwards is singular.
     *
     * @param length of the line
     */
    Quaterniond frame(Vector3dc line, double length, double spread, Quaterniond dest) {
        double aside = line.x() * line.x() + line.y() * line.y();
        if (line.z() >= 0) {
            dest.set(-line.y(), line.x(), 0, length + line.z());
        } else if (aside > 1e-18 * length * length) {
            // The same, without the loss of digits in a difference.
            dest.set(-line.y(), line.x(), 0, aside / (length - line.z()));
        } else {
            dest.set(0, 1, 0, 0);
        }
        double half = sign * (least + span * spread) / 2;
        double sin = Math.sin(half);
        return dest.mul(0, 0, sin, Math.cos(half));
    }

    /** Returns the spread that gives an elbow's hinge this axis, even outside 0 to 1. The line has length 1. */
    double spreadOfHinge(Vector3dc line, Vector3d hinge) {
        frame(line, 1, 0.5, turn).transformInverse(hinge);
        return 0.5 + sign * Math.atan2(hinge.y, hinge.x) / span;
    }
}
