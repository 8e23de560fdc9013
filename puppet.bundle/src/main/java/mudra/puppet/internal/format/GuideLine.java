package mudra.puppet.internal.format;

import java.util.List;
import java.util.stream.IntStream;
import mudra.io.json.JsonValue;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;

/** A line that artwork is drawn along, such as the edge of a lid: a height for each x, in metres. */
public final class GuideLine {
    private final double[] xs;
    private final double[] ys;

    private GuideLine(List<Vector3d> points) {
        xs = points.stream().mapToDouble(point -> point.x).toArray();
        ys = points.stream().mapToDouble(point -> point.y).toArray();
    }

    static GuideLine read(JsonValue value, DrawingFrame canvas) {
        List<Vector3d> points = value.items().stream().map(canvas::place).toList();
        if (points.size() < 2
                || IntStream.range(1, points.size()).anyMatch(i -> points.get(i).x - points.get(i - 1).x < 1e-6)) {
            throw value.error(
                    "a line needs two or more places, each to the right of the one before",
                    "List them from left to right in the drawing.");
        }
        return new GuideLine(points);
    }

    public double start() {
        return xs[0];
    }

    public double end() {
        return xs[xs.length - 1];
    }

    public double width() {
        return end() - start();
    }

    public double middle() {
        return (start() + end()) / 2;
    }

    /** Returns its height. Beyond an end it stays level. */
    public double y(double x) {
        int next = 1;
        while (next < xs.length - 1 && xs[next] < x) {
            next++;
        }
        if (x <= xs[next - 1] || x >= xs[next]) {
            return x < xs[next] ? ys[next - 1] : ys[next];
        }
        double share = (x - xs[next - 1]) / (xs[next] - xs[next - 1]);
        return ys[next - 1] + share * (ys[next] - ys[next - 1]);
    }

    /** Returns the height of the straight line between its ends. */
    public double chord(double x) {
        return ys[0] + (ys[ys.length - 1] - ys[0]) * Scalars.clamp((x - start()) / width(), 0, 1);
    }
}
