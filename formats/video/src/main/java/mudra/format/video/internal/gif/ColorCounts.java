package mudra.format.video.internal.gif;

import java.util.ArrayList;
import java.util.List;

/** How much each colour is seen, in a table of fixed size. Colours are 0xRRGGBB. */
final class ColorCounts {
    private static final int BITS = 17;

    /** Past this many colours, new ones are rounded to 5 bits a channel, which adds at most 2^15 more. */
    private static final int EXACT_COLORS = 1 << 15;

    private static final int TAKEN = 1 << 24;

    private final int[] keys = new int[1 << BITS];
    private final long[] weights = new long[1 << BITS];
    private final long[] flatPixels = new long[1 << BITS];
    private int size;

    /**
     * A colour that was seen.
     *
     * @param weight how much an error in it would show
     * @param flatPixels how many of its pixels lie inside a patch of it
     */
    record Count(int color, long weight, long flatPixels) {}

    void add(int color, int weight, int flat) {
        int at = find(color);
        // A patch may be a cel colour, so there is room for it to stay exact after the rest are rounded.
        if (keys[at] == 0 && size >= (flat > 0 ? keys.length / 2 + EXACT_COLORS / 2 : EXACT_COLORS)) {
            color = (color & 0xF8F8F8) | 0x040404;
            at = find(color);
        }
        if (keys[at] == 0) {
            keys[at] = color | TAKEN;
            size++;
        }
        weights[at] += weight;
        flatPixels[at] += flat;
    }

    List<Count> all() {
        List<Count> counts = new ArrayList<>(size);
        for (int at = 0; at < keys.length; at++) {
            if (keys[at] != 0) {
                counts.add(new Count(keys[at] & ~TAKEN, weights[at], flatPixels[at]));
            }
        }
        return counts;
    }

    private int find(int color) {
        int at = Palette.hash(color, BITS);
        while (keys[at] != 0 && keys[at] != (color | TAKEN)) {
            at = (at + 1) & (keys.length - 1);
        }
        return at;
    }
}
