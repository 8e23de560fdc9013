package mudra.render2d.internal;

import java.util.ArrayList;
import java.util.List;
import mudra.api.draw.Camera;
import mudra.api.draw.Solids;

/**
 * The solids of one frame as pixels with a depth. What meshes put behind them is gathered here, and what they put in
 * front goes to the picture, so the order of the meshes need not agree with their z.
 */
final class SolidLayer {
    /** Under this width of ink, in pixels, the grid has four samples to a pixel, to hide the steps of a silhouette. */
    private static final double LEAST_INK_SAMPLES = 1.5;

    /** Thinner ink, in pixels, would leave the fingers of a small picture unreadable. */
    private static final double THINNEST_INK = 0.9;

    /** Caps the width of ink and of the shadow tone in samples, and so the grid's border, under any zoom. */
    private static final double WIDEST_MARK = 48;

    private final Camera camera;
    private final SolidGrid grid;
    private final CastShadow shadow;
    private final Seams seams;
    private final SolidPixels solid;

    /** By word and then by row: in how many rows above that one the word has a solid or a shadow. */
    private final int[][] touchedAbove;

    SolidLayer(Camera camera) {
        this.camera = camera;
        grid = new SolidGrid(camera);
        shadow = new CastShadow(camera);
        solid = new SolidPixels(camera.width(), camera.height());
        seams = new Seams(solid);
        touchedAbove = new int[FrameBuffer.words(camera.width())][camera.height() + 1];
    }

    void draw(Solids solids) {
        List<Solids.Capsule> capsules = solids.capsules().stream()
                .filter(capsule -> isSound(capsule.from()) && isSound(capsule.to()))
                .toList();
        List<Solids.Web> webs = solids.webs();
        shadow.cast(capsules, webs, solids.shadowPlane());
        double inkPixels = Math.max(THINNEST_INK, solids.finish().inkWidth() * camera.pixelsPerMetre());
        int samples = inkPixels < LEAST_INK_SAMPLES ? 2 : 1;
        double inkWidth = Math.min(WIDEST_MARK, inkPixels * samples);
        double shadeWidth = Math.min(WIDEST_MARK, SolidTones.SHADE_WIDTH * camera.pixelsPerMetre() * samples);
        seams.setInk(solids.finish().ink() | Argb.ALPHA, Inker.INNER_WIDTH * inkWidth / samples);
        List<FarHand> hands = FarHand.both(capsules);
        List<Window> windows = new ArrayList<>();
        // A long loop here would make the compiler build this method, and all that it calls, a second time.
        capsules.forEach(capsule -> Window.around(capsule, camera, Inker.BETWEEN_HANDS * inkWidth / samples / 2 + 2)
                .mergeInto(windows));
        for (Window window : windows) {
            grid.open(window, samples, (int) Math.max(inkWidth, SolidTones.HALO * shadeWidth) + 2);
            SolidScanner scanner = new SolidScanner(grid);
            webs.forEach(scanner::draw);
            capsules.forEach(scanner::draw);
            new SolidTones(
                            grid,
                            solids.finish().sheen() != solids.finish().skin().first())
                    .find(shadeWidth);
            CelShader shader = new CelShader(grid, solids.finish(), hands);
            shader.shade();
            solids.patches().forEach(patch -> shader.patch(patch, inkWidth));
            Inker inker = new Inker(grid, inkWidth);
            inker.outline();
            solids.creases().forEach(inker::crease);
            solid.resolve(grid, window, solids.finish().ink() | Argb.ALPHA);
            grid.clear();
        }
        for (int word = 0; word < touchedAbove.length; word++) {
            countTouched(touchedAbove[word], word * Long.SIZE);
        }
    }

    private void countTouched(int[] above, int left) {
        for (int row = 0; row < above.length - 1; row++) {
            above[row + 1] = above[row] + (touched(row, left, true) == 0 ? 0 : 1);
        }
    }

    /** Tells whether a solid or a shadow lies in the rows and words of a scanner's cell. */
    boolean mayTouch(CellScanner cell) {
        int word = cell.firstWord;
        while (touchedAbove[word][cell.top] == touchedAbove[word][cell.bottom]) {
            if (++word == cell.endWord) {
                return false;
            }
        }
        return true;
    }

    /** Returns a bit for each of 64 pixels that needs {@link #interleave}. {@code left} is a multiple of 64. */
    long touched(int row, int left, boolean shadowed) {
        return solid.drawn.word(row, left) | (shadowed ? shadow.touched(row, left) : 0);
    }

    /** Returns those of some pixels at which a mesh lies well behind an opaque solid, and so need not be sampled. */
    long hides(int row, int left, long bits, Plane plane) {
        int start = row * solid.width + left;
        double clear = plane.at(left, row) + Seams.REACH;
        long hidden = 0;
        for (long rest = bits & solid.drawn.word(row, left); rest != 0; rest &= rest - 1) {
            int x = Long.numberOfTrailingZeros(rest);
            if (solid.depth[start + x] > clear + x * plane.perColumn && Argb.isOpaque(solid.colors[start + x])) {
                hidden |= 1L << x;
            }
        }
        return hidden;
    }

    /** Puts a mesh's colour under a pixel of the picture, or under the solids if they are in front of it. */
    void interleave(int[] pixels, int row, int column, int color, Plane plane, boolean shadowed) {
        int i = row * solid.width + column;
        double z = plane.at(column, row);
        int fragment = shadowed ? shadow.darken(color, column, row, (float) z) : color;
        int[] target = pixels;
        if (solid.colors[i] != 0) {
            target = solid.depth[i] > z ? solid.colors : pixels;
            int seam = seams.cover(i, z, plane);
            if (seam != 0) {
                fragment = seams.inked(fragment, seam);
                if (solid.depth[i] > z) {
                    solid.colors[i] = seams.inked(solid.colors[i], seam * (color >>> 24) / 255);
                }
            }
        }
        target[i] = target[i] == 0 ? fragment : Argb.over(target[i], fragment);
    }

    /** Puts the solids, and what lies behind them, under a canvas's pixels, and leaves this layer clear. */
    void moveUnder(FrameBuffer canvas) {
        solid.moveUnder(canvas);
    }

    private static boolean isSound(Solids.Ball ball) {
        return ball.radius() > 0 && Double.isFinite(ball.x() + ball.y() + ball.z() + ball.radius());
    }
}
