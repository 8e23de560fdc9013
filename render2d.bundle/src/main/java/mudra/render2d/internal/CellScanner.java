package mudra.render2d.internal;

import java.util.stream.LongStream;
import mudra.api.draw.Camera;

/**
 * Cuts a mesh's {@link Cells} into spans of pixels. A pixel belongs to a cell if its centre is inside, or on a top or left
 * edge. Two cells compute a shared edge from the same numbers in the same order, so there is no gap and no overlap.
 */
final class CellScanner {
    /** Twice the area, in pixels, that each corner of a convex cell has with its neighbours. */
    private static final double LEAST_TURN = 1.0 / 1024;

    /** For each count up to a word's, the bits of that many pixels at its right end. */
    private static final long[] TAILS = LongStream.rangeClosed(0, Long.SIZE)
            .map(count -> count == 0 ? 0 : -1L << -count)
            .toArray();

    /** The words of a row in which the current cell may have pixels: the first, and the one past the last. */
    int firstWord;

    int endWord;

    /** The rows in which the current cell may have pixels, likewise. */
    int top;

    int bottom;

    /** The row of each span that {@link #cut} has found, and the bits of its pixels. */
    final int[] spanRows;

    final long[] spanBits;

    private final Camera camera;

    /** The column just past a row's last word. */
    private final int right;

    /** The vertices in pixels, whole at the pixels' centres. x counts leftwards from {@link #right}. */
    private double[] xs = new double[0];

    private double[] ys = new double[0];

    /** For each vertex, the first column and row of the window that are not before it. */
    private int[] columns = new int[0];

    private int[] rows = new int[0];

    /** The current cell's corners. */
    private final int[] ring = new int[4];

    /** The place in the ring of a corner at the top. */
    private int summit;

    /** Twice the area of the first three corners, with a sign. */
    private double area;

    CellScanner(Camera camera) {
        this.camera = camera;
        right = FrameBuffer.words(camera.width()) * Long.SIZE;
        spanRows = new int[camera.height()];
        spanBits = new long[camera.height()];
    }

    /** Takes the vertices of a mesh. Returns the part of an area in which it may have pixels. */
    Window load(float[] positions, int count, Window area) {
        if (xs.length < count) {
            xs = new double[count];
            ys = new double[count];
            columns = new int[count];
            rows = new int[count];
        }
        int left = area.right();
        int first = area.bottom();
        int end = 0;
        int last = 0;
        for (int i = 0; i < count; i++) {
            double x = camera.column(positions[3 * i]) - 0.5;
            xs[i] = right - x;
            ys[i] = camera.row(positions[3 * i + 1]) - 0.5;
            columns[i] = Math.max(area.left(), Window.ceiling(x, area.right()));
            rows[i] = Math.max(area.top(), Window.ceiling(ys[i], area.bottom()));
            left = Math.min(left, columns[i]);
            end = Math.max(end, columns[i]);
            first = Math.min(first, rows[i]);
            last = Math.max(last, rows[i]);
        }
        return new Window(left, first, end, last);
    }

    /** Makes a cell the current one. Returns false if it cannot hold a pixel. */
    boolean select(int a, int b, int c, int d) {
        int from = Math.min(Math.min(columns[a], columns[b]), Math.min(columns[c], columns[d]));
        int to = Math.max(Math.max(columns[a], columns[b]), Math.max(columns[c], columns[d]));
        int highest = Math.min(Math.min(4 * rows[a], 4 * rows[b] + 1), Math.min(4 * rows[c] + 2, 4 * rows[d] + 3));
        top = highest >> 2;
        summit = highest & 3;
        bottom = Math.max(Math.max(rows[a], rows[b]), Math.max(rows[c], rows[d]));
        firstWord = from / Long.SIZE;
        endWord = FrameBuffer.words(to);
        ring[0] = a;
        ring[1] = b;
        ring[2] = c;
        ring[3] = d;
        area = turn(a, b, c);
        return top != bottom && from != to;
    }

    /** Tells whether the current cell can be {@link #cut}: it is a triangle with an area, or has four convex corners. */
    boolean isConvex() {
        int a = ring[0];
        int c = ring[2];
        int d = ring[3];
        if (area == 0 || !Double.isFinite(area)) {
            return false;
        }
        double other = turn(a, c, d);
        double atA = turn(d, a, ring[1]);
        double atC = area + other - atA;
        double least = LEAST_TURN * Math.abs(area);
        return c == d
                || (Math.abs(area) > LEAST_TURN && other * area > least && atA * area > least && atC * area > least);
    }

    private double turn(int a, int b, int c) {
        return (xs[b] - xs[a]) * (ys[c] - ys[a]) - (xs[c] - xs[a]) * (ys[b] - ys[a]);
    }

    /** Finds the current cell's pixels that a canvas does not hide, in one word of each row. Returns how many spans. */
    int cut(FrameBuffer canvas, int word) {
        long[] hidden = canvas.hidden[word];
        int beyond = right - (word + 1) * Long.SIZE;
        int row = top;
        // The two sides go opposite ways round the ring. Each is on an edge that ends at a place in it, and in a row.
        int one = summit;
        int oneEnd = row;
        double oneX = 0;
        double oneSlope = 0;
        int other = summit;
        int otherEnd = row;
        double otherX = 0;
        double otherSlope = 0;
        int count = 0;
        do {
            if (row == oneEnd) {
                one += rows[ring[(one + 1) & 3]] > row ? 1 : rows[ring[(one + 2) & 3]] > row ? 2 : 3;
                int start = ring[(one - 1) & 3];
                oneEnd = rows[ring[one & 3]];
                oneSlope = slope(start, ring[one & 3]);
                oneX = xs[start] + (row - ys[start]) * oneSlope;
            }
            if (row == otherEnd) {
                other -= rows[ring[(other - 1) & 3]] > row ? 1 : rows[ring[(other - 2) & 3]] > row ? 2 : 3;
                int start = ring[(other + 1) & 3];
                otherEnd = rows[ring[other & 3]];
                otherSlope = slope(start, ring[other & 3]);
                otherX = xs[start] + (row - ys[start]) * otherSlope;
            }
            long bits = (rightOf(oneX, beyond) ^ rightOf(otherX, beyond)) & ~hidden[row];
            spanRows[count] = row;
            spanBits[count] = bits;
            // Keeps a span that has pixels. A branch here could not be predicted.
            count += (int) ((bits | -bits) >>> 63);
            oneX += oneSlope;
            otherX += otherSlope;
        } while (++row != bottom);
        return count;
    }

    /** Returns the bits of the pixels on or right of an edge, in a word that has so many columns beyond it. */
    private static long rightOf(double x, int beyond) {
        return TAILS[Math.min(Long.SIZE, Math.max(beyond, (int) x) - beyond)];
    }

    private double slope(int upper, int lower) {
        return (xs[lower] - xs[upper]) / (ys[lower] - ys[upper]);
    }

    /**
     * Fits a plane over the current cell's first triangle to one of the {@code stride} values that each vertex has.
     * Returns by how much it misses the value at the fourth corner.
     */
    double fit(Plane plane, float[] values, int stride, int offset) {
        int a = ring[0];
        int b = ring[1];
        int c = ring[2];
        int d = ring[3];
        double perArea = 1 / area;
        double atA = values[stride * a + offset];
        double toB = values[stride * b + offset] - atA;
        double toC = values[stride * c + offset] - atA;
        plane.perColumn = (toC * (ys[b] - ys[a]) - toB * (ys[c] - ys[a])) * perArea;
        plane.perRow = (toC * (xs[b] - xs[a]) - toB * (xs[c] - xs[a])) * perArea;
        plane.atOrigin = atA - plane.perColumn * (right - xs[a]) - plane.perRow * ys[a];
        double atD = atA + plane.perColumn * (xs[a] - xs[d]) + plane.perRow * (ys[d] - ys[a]);
        return c == d ? 0 : Math.abs(values[stride * d + offset] - atD);
    }
}
