package mudra.capture.internal.hand;

import java.util.stream.IntStream;
import mudra.capture.internal.signal.Maths;
import org.joml.Vector3dc;

/**
 * A hand in one frame: 21 points with a confidence each, 0 for one that is missing. They are in metres from between the
 * shoulders, with x to the signer's left, y up and z to the camera. Depth counts from the wrist.
 */
public final class Sighting {
    private final Vector3dc[] points;
    private final double[] confidence;

    public Sighting(Vector3dc[] points, double[] confidence) {
        this.points = points.clone();
        this.confidence = confidence.clone();
    }

    public Vector3dc point(int index) {
        return points[index];
    }

    public double confidence(int index) {
        return confidence[index];
    }

    /** Returns how far the hand reaches from its wrist in the picture. */
    public double extent() {
        return IntStream.range(0, points.length)
                .filter(point -> confidence[point] > 0)
                .mapToDouble(point -> Maths.flatDistance(points[point], points[0]))
                .max()
                .orElse(0);
    }

    /** Returns the median distance in the picture between the same points of two hands. */
    public double distance(Sighting other) {
        return Maths.median(IntStream.range(0, points.length)
                .filter(point -> confidence[point] > 0 && other.confidence[point] > 0)
                .mapToDouble(point -> Maths.flatDistance(points[point], other.points[point])));
    }
}
