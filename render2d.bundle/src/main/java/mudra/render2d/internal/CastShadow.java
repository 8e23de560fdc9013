package mudra.render2d.internal;

import java.util.Arrays;
import java.util.List;
import mudra.api.draw.Camera;
import mudra.api.draw.Solids;

/** The soft shadow that solids cast on meshes, on a coarse grid of nodes. */
final class CastShadow {
    /** Half the width of the shadow's soft edge, in metres. */
    private static final double SOFTNESS = 0.009;

    /** How far the shadow moves: at least, for each metre in front of the shadow plane, and at most. */
    private static final double LEAST_SHIFT = 0.008;

    private static final double SHIFT_PER_METRE = 0.075;
    private static final double MOST_SHIFT = 0.04;

    /** The shadow fades in over this gap between a mesh and the solid in front of it, in metres. */
    private static final float FADE_GAP = 0.01f;

    /** What full shadow takes from green and blue, and from red, out of 255. Less from red keeps skin warm. */
    private static final int DARKENING = 58;

    private static final int RED_DARKENING = 44;
    private static final int RED = 0x00FF0000;

    /** Nodes lie this share of {@link #SOFTNESS} apart, but no closer than two pixels. */
    private static final double SPACING = 0.55;

    private static final int FULL = 256;
    private static final int FRACTION_BITS = 16;

    /** The strength across the soft edge, from outside to inside. */
    private static final int[] EDGE = new int[FULL + 1];

    static {
        for (int i = 0; i <= FULL; i++) {
            EDGE[i] = (int) (FULL * Cone.smoothstep(0, FULL, i));
        }
    }

    private final Camera camera;

    /** Nodes to a pixel, in fixed point. */
    private final int step;

    private final double nodesPerPixel;
    private final double nodesPerMetre;
    private final int width;
    private final Window nodes;
    private final int[] strength;

    /** The depth of the nearest solid that shades a node, in metres. */
    private final float[] casterZ;

    /** For the cell to the right of and below a node, the depth behind which the shadow has not faded at all. */
    private final float[] unfadedZ;

    /** The nodes that may have shadow. */
    private final RowRanges rows = new RowRanges();

    /** For each row of cells, the columns of pixels whose cell has shadow at a corner. */
    private final PixelBits shaded;

    CastShadow(Camera camera) {
        this.camera = camera;
        double spacing = Math.max(2, Math.min(64, SOFTNESS * camera.pixelsPerMetre() * SPACING));
        step = (int) ((1 << FRACTION_BITS) / spacing);
        nodesPerPixel = step / (double) (1 << FRACTION_BITS);
        nodesPerMetre = camera.pixelsPerMetre() * nodesPerPixel;
        width = node(camera.width()) + 2;
        nodes = new Window(0, 0, width, node(camera.height()) + 2);
        strength = new int[width * nodes.bottom()];
        casterZ = new float[strength.length];
        unfadedZ = new float[strength.length];
        shaded = new PixelBits(camera.width(), nodes.bottom());
        Arrays.fill(casterZ, Surface.NOTHING);
        rows.reset(nodes.bottom());
    }

    void cast(List<Solids.Capsule> capsules, List<Solids.Web> webs, double plane) {
        clear();
        SeenBalls seen = new SeenBalls();
        capsules.forEach(capsule -> cast(capsule.from(), capsule.to(), capsule.open(), plane, seen));
        webs.forEach(web -> {
            // At this softness, one more capsule across the middle fills a web.
            if (!web.edge().open()) {
                cast(middle(web.edge().from(), web.edge().to()), web.corner(), false, plane, seen);
            }
        });
        measureCells();
    }

    /** Returns a bit for each of 64 pixels that may be darkened. */
    long touched(int row, int left) {
        return shaded.word(node(row), left);
    }

    /** Returns a premultiplied colour of a mesh at a depth, as the shadow leaves it. */
    int darken(int color, int column, int row, float z) {
        int node = node(row) * width + node(column);
        int a = strength[node];
        int b = strength[node + 1];
        int c = strength[node + width];
        int d = strength[node + width + 1];
        if ((a | b | c | d) == 0) {
            return color;
        }
        if (!(z < unfadedZ[node])) {
            a = faded(node, z);
            b = faded(node + 1, z);
            c = faded(node + width, z);
            d = faded(node + width + 1, z);
        }
        int across = ((column * step) >> (FRACTION_BITS - 8)) & 0xFF;
        int down = ((row * step) >> (FRACTION_BITS - 8)) & 0xFF;
        int upper = (a << 8) + (b - a) * across;
        int lower = (c << 8) + (d - c) * across;
        int amount = ((upper << 8) + (lower - upper) * down) >> 16;
        int red = ((color & RED) >> 8) * (256 - ((amount * RED_DARKENING) >> 8));
        return (color & Argb.ALPHA) | (red & RED) | (Argb.scale(color, 255 - ((amount * DARKENING) >> 8)) & 0xFFFF);
    }

    private int node(int pixel) {
        return (pixel * step) >> FRACTION_BITS;
    }

    private int faded(int node, float z) {
        return Math.max(0, Math.min(strength[node], (int) (strength[node] * (casterZ[node] - z) * (1 / FADE_GAP))));
    }

    private void clear() {
        for (int y = 0; y < nodes.bottom(); y++) {
            Arrays.fill(strength, y * width + rows.from(y), y * width + rows.to(y), 0);
            Arrays.fill(casterZ, y * width + rows.from(y), y * width + rows.to(y), Surface.NOTHING);
        }
        rows.reset(nodes.bottom());
        shaded.clear();
    }

    private void measureCells() {
        for (int y = 0; y < nodes.bottom() - 1; y++) {
            rows.include(y, rows.from(y + 1), rows.to(y + 1));
            measureCells(y, Math.max(0, rows.from(y) - 1), Math.min(width - 1, rows.to(y)));
        }
    }

    private void measureCells(int y, int from, int to) {
        for (int x = from, node = y * width + from; x < to; x++, node++) {
            if ((strength[node] | strength[node + 1] | strength[node + width] | strength[node + width + 1]) != 0) {
                float upper = furthest(node, furthest(node + 1, Float.MAX_VALUE));
                unfadedZ[node] = furthest(node + width, furthest(node + width + 1, upper)) - FADE_GAP;
                shaded.add(y, firstPixel(x), Math.min(camera.width(), firstPixel(x + 1)));
            }
        }
    }

    private int firstPixel(int node) {
        return ((node << FRACTION_BITS) + step - 1) / step;
    }

    private float furthest(int node, float z) {
        return strength[node] > 0 && casterZ[node] < z ? casterZ[node] : z;
    }

    private void cast(Solids.Ball from, Solids.Ball to, boolean open, double plane, SeenBalls seen) {
        Cone cone = new Cone(project(from, plane), project(to, plane));
        // An open capsule's shadow fades along it, so its balls must not count as already drawn.
        Strip strip = Strip.around(
                cone, SOFTNESS * nodesPerMetre, open || seen.add(cone.from), open || seen.add(cone.to), nodes);
        for (int y = strip.top; y < strip.bottom; y++) {
            castRow(cone, open, y, strip.from(y), strip.to(y));
        }
    }

    private void castRow(Cone cone, boolean open, int y, int from, int to) {
        double perNode = FULL / (2 * SOFTNESS * nodesPerMetre);
        rows.include(y, from, to);
        double row = y;
        int node = y * width + from;
        for (double column = from, end = to; column < end; column++, node++) {
            double t = cone.along(column, row);
            int inward = (int) (FULL / 2.0 - cone.outside(column, row, t) * perNode);
            if (inward > 0) {
                int amount = EDGE[Math.min(FULL, inward)];
                strength[node] = Math.max(strength[node], open ? (int) (amount * t) : amount);
                float z = (float) (cone.z + t * cone.dz);
                if (z > casterZ[node]) {
                    casterZ[node] = z;
                }
            }
        }
    }

    private static Solids.Ball middle(Solids.Ball a, Solids.Ball b) {
        return new Solids.Ball(
                (a.x() + b.x()) / 2, (a.y() + b.y()) / 2, (a.z() + b.z()) / 2, (a.radius() + b.radius()) / 2);
    }

    /** Leaves z in metres, which the outline does not depend on. */
    private Solids.Ball project(Solids.Ball ball, double plane) {
        double moved = Math.min(MOST_SHIFT, LEAST_SHIFT + SHIFT_PER_METRE * Math.max(0, ball.z() - plane));
        return new Solids.Ball(
                (camera.column(ball.x() + moved * SolidTones.LIGHT_X) - 0.5) * nodesPerPixel,
                (camera.row(ball.y() - moved * SolidTones.LIGHT_Y) - 0.5) * nodesPerPixel,
                ball.z(),
                ball.radius() * nodesPerMetre);
    }
}
