package mudra.render2d.internal;

import java.util.List;
import java.util.stream.IntStream;
import mudra.api.draw.Solids;
import org.jspecify.annotations.Nullable;

/**
 * Colours solids with a lit tone and one shadow tone. The shadow is found in the depth buffer and not from normals, so
 * a palm made of many capsules shades as one shape, and a finger shades what lies under it.
 */
final class CelShader {
    /** The width of the shadow tone, in metres. */
    static final double SHADE_WIDTH = 0.006;

    /** The way that light travels in the picture: to the right and down. */
    static final double LIGHT_X = 0.72;

    static final double LIGHT_Y = 0.69;

    /** The far hand is shaded this far around the near one, in widths of the shadow tone, so that the two do not fuse. */
    static final double HALO = 2.4;

    /** A part that is this much nearer, in the same widths, has the shadow tone all round it. */
    private static final float OWN_STEP = 3.5f;

    /** A far hand is a little darker than the shadow tone, by this much ink out of 256. */
    private static final int DIMMED_INK = 20;

    /** How much nearer one part must be to shade another, in widths of the shadow tone. */
    private static final float LEAST_STEP = 0.8f;

    /** A patch's rim: its half width as a share of the ink's width, and how much ink it has. */
    private static final double RIM_WIDTH = 0.22;

    private static final double RIM_INK = 0.55;

    /** The tones are smoothed together, with weights that add up to 16, so each has five bits of the sum. */
    private static final byte SHADE = 1;

    private static final byte SHEEN = 32;
    private static final int TONE_GAIN = 256 / 16;

    private final SolidGrid grid;
    private final Solids.Finish finish;

    /** By id. */
    private final @Nullable Ramps[] undersides;

    private final FarHand[] farHands;

    /** A capsule's ramps in the grid's units, rising to 256. They are chained, as a loop over so few is slow to enter. */
    private record Ramps(
            float perColumn,
            float perRow,
            float perDepth,
            float offset,
            @Nullable Ramps rest) {}

    CelShader(SolidGrid grid, Solids.Finish finish, List<FarHand> hands) {
        this.grid = grid;
        this.finish = finish;
        undersides = new Ramps[grid.lastId() + 1];
        farHands = new FarHand[undersides.length];
        List<FarHand> projected = hands.stream().map(hand -> hand.on(grid)).toList();
        for (int id = 1; id < undersides.length; id++) {
            int hand = grid.piece(id).capsule.part() / Solids.PARTS_PER_HAND;
            farHands[id] = hand < projected.size() ? projected.get(hand) : FarHand.LIT;
            for (Solids.Ramp given : grid.piece(id).capsule.underside()) {
                Solids.Ramp ramp = grid.project(given);
                undersides[id] = new Ramps(
                        (float) (256 * ramp.x()),
                        (float) (256 * ramp.y()),
                        (float) (256 * ramp.z()),
                        (float) (256 * ramp.offset()),
                        undersides[id]);
            }
        }
    }

    /** {@code width} is that of the shadow tone, in samples. */
    void shade(double width) {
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
        for (int y = grid.clip.top(); y < grid.clip.bottom(); y++) {
            color(y);
        }
    }

    void patch(Solids.Patch patch, double inkWidth) {
        Cone shape = grid.project(patch.from(), patch.to());
        double rim = RIM_WIDTH * inkWidth;
        Strip strip = Strip.around(shape, rim + 0.5, grid.clip);
        for (int y = strip.top; y < strip.bottom; y++) {
            patchRow(patch, shape, rim, y, strip.from(y), strip.to(y));
        }
    }

    private void patchRow(Solids.Patch patch, Cone shape, double rim, int y, int from, int to) {
        for (int x = from, i = y * grid.width + from; x < to; x++, i++) {
            if (grid.shows(i, 1L << patch.part())) {
                double outside = shape.outsideInSpace(x, y, grid.depth[i]);
                if (outside < rim + 0.5) {
                    int filled = Argb.mix(grid.colors[i], patch.color() | Argb.ALPHA, share(0.5 - outside));
                    int ink = share(RIM_INK * Cone.unit(rim + 0.5 - Math.abs(outside)));
                    grid.colors[i] = Argb.mix(filled, finish.ink() | Argb.ALPHA, ink);
                }
            }
        }
    }

    /** {@code far} leads to the sample one width of the shadow tone further from the light. */
    private void findTones(int y, int far, float step) {
        boolean shines = finish.sheen() != finish.skin().first();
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

    private void color(int y) {
        int[] ids = grid.ids;
        int start = y * grid.width;
        int first = start + grid.rows.from(y);
        int end = start + grid.rows.to(y);
        int before = 0;
        int here = toneColumn(first);
        int lastMix = -1;
        int color = 0;
        for (int i = first; i < end; i++) {
            int after = toneColumn(i + 1);
            if (ids[i] != SolidGrid.EMPTY) {
                int tones = before + 2 * here + after;
                int under = underside(undersides[ids[i]], i - start, y, grid.depth[i]);
                FarHand hand = farHands[ids[i]];
                int dimmed = hand.amount() == 0 ? 0 : hand.at(i - start, y, grid.depth[i]);
                int mix = tones << 18 | dimmed << 9 | under;
                if (mix != lastMix) {
                    lastMix = mix;
                    color = color(tones, under, dimmed);
                }
                grid.colors[i] = color;
            }
            before = here;
            here = after;
        }
    }

    /** Returns how far the colours turn to the underside's, out of 256. */
    private static int underside(@Nullable Ramps ramps, float x, float y, float z) {
        int least = ramps == null ? 0 : 256;
        for (Ramps ramp = ramps; ramp != null && least > 0; ramp = ramp.rest) {
            least = Math.min(least, (int) (x * ramp.perColumn + y * ramp.perRow + z * ramp.perDepth + ramp.offset));
        }
        return Math.max(0, least);
    }

    private int color(int tones, int under, int dimmed) {
        int lit = Argb.mix(finish.skin().first(), finish.sheen(), tones / SHEEN * TONE_GAIN);
        int dark = Argb.mix(finish.skin().second(), finish.underside().second(), under);
        int shaded = Argb.mix(Argb.mix(lit, finish.underside().first(), under), dark, tones % SHEEN * TONE_GAIN);
        return Argb.mix(shaded, Argb.mix(finish.skin().second(), finish.ink(), DIMMED_INK), dimmed) | Argb.ALPHA;
    }

    private int toneColumn(int i) {
        return grid.tones[i - grid.width] + 2 * grid.tones[i] + grid.tones[i + grid.width];
    }

    private static int share(double amount) {
        return Math.max(0, Math.min(256, (int) (amount * 256)));
    }
}
