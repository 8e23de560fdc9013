package mudra.render2d.internal;

import java.util.Arrays;
import mudra.api.draw.Camera;
import mudra.api.draw.Solids;

/** The supersampled depth and id buffer of one window. Between uses all its arrays are clear. */
final class SolidGrid {
    /** The id where there is no surface. Others count from 1. */
    static final int EMPTY = 0;

    final RowRanges rows = new RowRanges();
    float[] depth = new float[0];

    /** The depth of the ink, where it is to show even if a mesh hides the surface under it. */
    float[] inkDepth = new float[0];

    int[] ids = new int[0];
    byte[] ink = new byte[0];
    byte[] tones = new byte[0];
    int[] colors = new int[0];
    int width;
    int height;

    /** Samples along a pixel's side: 1 or 2. */
    int samples;

    /** The samples around the window. The outer half stays empty, so that looking that far needs no bounds check. */
    int border;

    /** The samples that may be drawn on. */
    Window clip = new Window(0, 0, 0, 0);

    double samplesPerMetre;

    private final Camera camera;
    private Window window = new Window(0, 0, 0, 0);
    private CapsuleSurface[] pieces = new CapsuleSurface[64];
    private int lastId;

    SolidGrid(Camera camera) {
        this.camera = camera;
    }

    /** {@code reach} is how many samples away a later pass may look or draw. */
    void open(Window area, int samplesPerPixel, int reach) {
        window = area;
        samples = samplesPerPixel;
        samplesPerMetre = camera.pixelsPerMetre() * samples;
        border = 2 * reach;
        width = (area.right() - area.left()) * samples + 2 * border;
        height = (area.bottom() - area.top()) * samples + 2 * border;
        clip = new Window(reach, reach, width - reach, height - reach);
        rows.reset(height);
        int size = Math.multiplyExact(width, height);
        if (depth.length < size) {
            int room = Math.max(size, size + size / 4);
            depth = new float[room];
            inkDepth = new float[room];
            ids = new int[room];
            ink = new byte[room];
            tones = new byte[room];
            colors = new int[room];
            Arrays.fill(depth, Surface.NOTHING);
            Arrays.fill(inkDepth, Surface.NOTHING);
        }
    }

    Solids.Ramp project(Solids.Ramp ramp) {
        Solids.Ball origin = project(new Solids.Ball(0, 0, 0, 0));
        double x = ramp.x() / samplesPerMetre;
        double y = -ramp.y() / samplesPerMetre;
        return new Solids.Ramp(x, y, ramp.z() / samplesPerMetre, ramp.offset() - x * origin.x() - y * origin.y());
    }

    Cone project(Solids.Ball from, Solids.Ball to) {
        return new Cone(project(from), project(to));
    }

    Solids.Ball project(Solids.Ball ball) {
        return new Solids.Ball(
                (camera.column(ball.x()) - window.left()) * samples + border - 0.5,
                (camera.row(ball.y()) - window.top()) * samples + border - 0.5,
                ball.z() * samplesPerMetre,
                ball.radius() * samplesPerMetre);
    }

    float nearest(int sample) {
        return depth[sample] > inkDepth[sample] ? depth[sample] : inkDepth[sample];
    }

    /** Tells whether the box around two projected balls meets the grid. */
    boolean reaches(Solids.Ball a, Solids.Ball b) {
        return (a.x() + a.radius() > 0 || b.x() + b.radius() > 0)
                && (a.y() + a.radius() > 0 || b.y() + b.radius() > 0)
                && (a.x() - a.radius() < width || b.x() - b.radius() < width)
                && (a.y() - a.radius() < height || b.y() - b.radius() < height);
    }

    /** Returns the new surface's id. */
    int add(Surface surface, Solids.Capsule capsule) {
        if (++lastId == pieces.length) {
            pieces = Arrays.copyOf(pieces, 2 * lastId);
        }
        pieces[lastId] = new CapsuleSurface(surface, capsule);
        return lastId;
    }

    int lastId() {
        return lastId;
    }

    CapsuleSurface piece(int id) {
        return pieces[id];
    }

    boolean holdsBothHands() {
        return lastId > 1 && Arrays.stream(pieces, 2, lastId + 1).anyMatch(pieces[1]::meetsOtherHand);
    }

    /** {@code parts} has a bit for each part. */
    boolean shows(int sample, long parts) {
        return ids[sample] != EMPTY && (pieces[ids[sample]].part & parts) != 0;
    }

    void clear() {
        lastId = EMPTY;
        for (int y = 0; y < height; y++) {
            clear(y * width + rows.from(y), y * width + rows.to(y));
        }
    }

    private void clear(int from, int to) {
        Arrays.fill(depth, from, to, Surface.NOTHING);
        Arrays.fill(inkDepth, from, to, Surface.NOTHING);
        Arrays.fill(ids, from, to, EMPTY);
        Arrays.fill(ink, from, to, (byte) 0);
        Arrays.fill(tones, from, to, (byte) 0);
        Arrays.fill(colors, from, to, 0);
    }
}
