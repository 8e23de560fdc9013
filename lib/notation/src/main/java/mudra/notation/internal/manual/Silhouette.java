package mudra.notation.internal.manual;

import java.util.Arrays;
import java.util.List;
import mudra.kinematics.Scalars;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How much of a handshape shows from each side. Views are measured when first needed, and blended between. */
final class Silhouette {
    /** Views lie this many steps apart in half a turn, both about the fingers and towards them. */
    private static final int STEPS = 10;

    /** The area is counted on a square of 64 cells each way, of this size in metres. */
    private static final double CELL = 0.004;

    /** The square is centred this far from the wrist towards the fingers, in metres. */
    private static final double MIDDLE = 0.085;

    /** Balls are drawn at least this large, in metres, so that they leave no gaps along a finger. */
    private static final double LEAST_RADIUS = 0.011;

    private final List<HandForm.Ball> balls;
    private final int[][] areas = new int[STEPS + 1][STEPS + 1];
    private final double largest;

    Silhouette(List<HandForm.Ball> balls) {
        this.balls = balls;
        largest = Arrays.stream(new int[] {0, 2, 5, 8})
                .map(column -> area(STEPS / 2, column))
                .max()
                .orElseThrow();
    }

    /** Returns the area that is seen along a unit vector in the palm's axes, as a share of that from the best side. */
    double shown(Vector3dc way) {
        // A shape has one outline from opposite sides.
        double flip = way.x() < 0 ? -1 : 1;
        double row = Math.acos(Scalars.clamp(flip * way.y(), -1, 1)) / Math.PI * STEPS;
        double column = Math.atan2(Math.abs(way.x()), flip * way.z()) / Math.PI * STEPS;
        int top = Math.min(STEPS - 1, (int) row);
        int left = Math.min(STEPS - 1, (int) column);
        return Scalars.lerp(
                        Scalars.lerp(area(top, left), area(top, left + 1), column - left),
                        Scalars.lerp(area(top + 1, left), area(top + 1, left + 1), column - left),
                        row - top)
                / largest;
    }

    private int area(int row, int column) {
        if (areas[row][column] == 0) {
            areas[row][column] = count(
                    new Matrix3d().rotateX(Math.PI / 2 - Math.PI * row / STEPS).rotateY(-Math.PI * column / STEPS));
        }
        return areas[row][column];
    }

    /** {@code toPicture} turns the line of sight onto z. */
    private int count(Matrix3d toPicture) {
        long[] lines = new long[Long.SIZE];
        Vector3d centre = new Vector3d();
        for (HandForm.Ball ball : balls) {
            ball.centre().sub(0, MIDDLE, 0, centre).mul(toPicture).div(CELL).add(32, 32, 0);
            double radius = Math.max(LEAST_RADIUS, ball.radius()) / CELL;
            int last = Math.min(Long.SIZE - 1, (int) (centre.y + radius));
            for (int y = Math.max(0, (int) Math.ceil(centre.y - radius)); y <= last; y++) {
                double half = Math.sqrt(Math.max(0, radius * radius - (y - centre.y) * (y - centre.y)));
                long from = Math.round(Scalars.clamp(centre.x - half, 0, Long.SIZE - 1));
                long to = Math.round(Scalars.clamp(centre.x + half, 0, Long.SIZE - 1));
                lines[y] |= (1L << to) - (1L << from);
            }
        }
        return Arrays.stream(lines).mapToInt(Silhouette::span).sum();
    }

    /** Returns a row's width. The hole of a ring and the room between two fingers count, since they show the shape too. */
    private static int span(long line) {
        return Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(line) - Long.numberOfTrailingZeros(line));
    }
}
