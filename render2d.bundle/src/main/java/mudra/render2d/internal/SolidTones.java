package mudra.render2d.internal;

import java.util.stream.IntStream;

/**
 * Marks the samples of solids that are in shadow or have a sheen. The shadow is found in the depth buffer and not from normals, so
 * a palm made of many capsules shades as one shape, and a finger shades what lies under it.
 */
final class SolidTones {
    /** The width of the shadow tone, in metres. */
    static final double SHADE_WIDTH = 0.006;

    /** The way that light travels in the picture: to the right and down. */
    static final double LIGHT_X = 0.72;

    static final double LIGHT_Y = 0.69;

    /** The far hand is shaded this far around the near one, in widths of the shadow tone, so that the two do not fuse. */
    static final double HALO = 2.4;

    /** A part that is this much nearer, in the same widths, has the shadow tone all round it. */
    private static final float OWN_STEP = 3.5f;

    /** How much nearer one part must be to shade another, in widths of the shadow tone. */
    private static final float LEAST_STEP = 0.8f;

    /** The tones are smoothed together, with weights that add up to 16, so each has five bits of the sum. */
    private static final byte SHADE = 1;

    static final byte SHEEN = 32;

    private final SolidGrid grid;
    private final boolean shines;

    SolidTones(SolidGrid grid, boolean shines) {
        this.grid = grid;
        this.shines = shines;
    }

    /** {@code width} is that of the shadow tone, in samples. */
    void find(double width) {
        int far = offset(width, LIGHT_X, LIGHT_Y);
        int across = offset(width, 1, 0);
        int down = offset(width, 0, 1);
        for (int y = grid.clip.top(); y < grid.clip.bottom(); y++) {
            findTones(y, far, (float) width * LEAST_STEP);
            shadeAroundNearParts(y, across, down, (float) width * OWN_STEP);
        }
        if (grid.holdsBothHands()) {
            int[] around = IntStream.range(0, 8)
                    .map(eighth -> offset(HALO * width, Math.cos(eighth * Math.PI / 4), Math.sin(eighth * Math.PI / 4)))
                    .toArray();
            for (int y = grid.clip.top(); y < grid.clip.bottom(); y++) {
                shadeAroundNearHand(y, around, (float) width);
            }
        }
    }

    /** {@code far} leads to the sample one width of the shadow tone further from the light. */
    private void findTones(int y, int far, float step) {
        float[] depth = grid.depth;
        int[] ids = grid.ids;
        int start = y * grid.width;
        for (int i = start + grid.rows.from(y), end = start + grid.rows.to(y); i < end; i++) {
            int id = ids[i];
            if (id == SolidGrid.EMPTY) {
                continue;
            }
            int after = ids[i + far];
            int before = ids[i - far];
            if (after != id && apart(id, after, i - start, y) && depth[i + far] < depth[i] + step) {
                grid.tones[i] = SHADE;
            } else if (before != id && apart(id, before, i - start, y)) {
                grid.tones[i] = depth[i - far] > depth[i] + step ? SHADE : shines ? SHEEN : 0;
            }
        }
    }

    /** A finger that comes towards the viewer then stands out from the fist behind it. */
    private void shadeAroundNearParts(int y, int across, int down, float step) {
        float[] depth = grid.depth;
        for (int i = y * grid.width + grid.rows.from(y), end = y * grid.width + grid.rows.to(y); i < end; i++) {
            float near = depth[i] + step;
            if (grid.ids[i] != SolidGrid.EMPTY
                    && (depth[i - across] > near
                            || depth[i + across] > near
                            || depth[i - down] > near
                            || depth[i + down] > near)) {
                grid.tones[i] = SHADE;
            }
        }
    }

    private void shadeAroundNearHand(int y, int[] around, float step) {
        int[] ids = grid.ids;
        for (int i = y * grid.width + grid.rows.from(y), end = y * grid.width + grid.rows.to(y); i < end; i++) {
            for (int k = 0; k < around.length && ids[i] != SolidGrid.EMPTY && grid.tones[i] != SHADE; k++) {
                int near = i + around[k];
                if (grid.depth[near] > grid.depth[i] + step
                        && grid.piece(ids[i]).meetsOtherHand(grid.piece(ids[near]))) {
                    grid.tones[i] = SHADE;
                }
            }
        }
    }

    /** Returns the step in the grid's arrays that leads some samples along a unit vector. */
    private int offset(double samples, double x, double y) {
        return (int) Math.round(samples * y) * grid.width + (int) Math.round(samples * x);
    }

    private boolean apart(int id, int other, int x, int y) {
        CapsuleSurface piece = grid.piece(id);
        if (other != SolidGrid.EMPTY) {
            return !piece.joins(grid.piece(other));
        }
        return !piece.open || piece.surface.rim(x, y).along(x, y) > 0;
    }
}
