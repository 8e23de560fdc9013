package mudra.render2d.internal;

import java.util.List;
import mudra.api.draw.Solids;
import org.jspecify.annotations.Nullable;

/** Colours solids by the tones that {@link SolidTones} has found, and paints their nails. */
final class CelShader {
    /** A far hand is a little darker than the shadow tone, by this much ink out of 256. */
    private static final int DIMMED_INK = 20;

    /** A patch's rim: its half width as a share of the ink's width, and how much ink it has. */
    private static final double RIM_WIDTH = 0.22;

    private static final double RIM_INK = 0.55;

    private static final int TONE_GAIN = 256 / 16;

    private final SolidGrid grid;
    private final Solids.Finish finish;
    private final int farColor;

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
        farColor = Argb.mix(finish.skin().second(), finish.ink(), DIMMED_INK);
        undersides = new Ramps[grid.lastId() + 1];
        farHands = new FarHand[undersides.length];
        List<FarHand> projected = hands.stream().map(hand -> hand.on(grid)).toList();
        for (int id = 1; id < undersides.length; id++) {
            int hand = grid.piece(id).hand;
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

    void shade() {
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
        int lit = Argb.mix(finish.skin().first(), finish.sheen(), tones / SolidTones.SHEEN * TONE_GAIN);
        int dark = Argb.mix(finish.skin().second(), finish.underside().second(), under);
        int shaded =
                Argb.mix(Argb.mix(lit, finish.underside().first(), under), dark, tones % SolidTones.SHEEN * TONE_GAIN);
        return Argb.mix(shaded, farColor, dimmed) | Argb.ALPHA;
    }

    private int toneColumn(int i) {
        return grid.tones[i - grid.width] + 2 * grid.tones[i] + grid.tones[i + grid.width];
    }

    private static int share(double amount) {
        return Math.max(0, Math.min(256, (int) (amount * 256)));
    }
}
