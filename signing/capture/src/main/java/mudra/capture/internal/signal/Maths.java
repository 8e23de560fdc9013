package mudra.capture.internal.signal;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import mudra.kinematics.Scalars;
import org.joml.Vector3dc;

/** Small functions that the reader's steps share. */
public final class Maths {
    private Maths() {}

    /** Moves a value towards 0 by {@code zone}, and no further than 0. */
    public static double beyond(double value, double zone) {
        return value - Scalars.clamp(value, -zone, zone);
    }

    /** Returns the value below which a share of the finite values lie, or NaN if there are none. */
    public static double quantile(DoubleStream values, double share) {
        double[] sorted = values.filter(Double::isFinite).toArray();
        Arrays.sort(sorted);
        return sorted.length == 0 ? Double.NaN : sorted[(int) Math.round(share * (sorted.length - 1))];
    }

    public static double median(DoubleStream values) {
        return quantile(values, 0.5);
    }

    /** Returns the distance in the picture, without depth. */
    public static double flatDistance(Vector3dc a, Vector3dc b) {
        double x = a.x() - b.x();
        double y = a.y() - b.y();
        return Math.sqrt(x * x + y * y);
    }
}
