package mudra.puppet.internal.fit;

import java.util.Optional;
import mudra.api.draw.ColorPair;
import mudra.io.text.Colors;

/** The colour of outlines on a fill that is too dark for dark ink. */
public final class LineColors {
    /** Ink that artists draw in lies strictly between these. */
    static final ColorPair DARK_INKS = new ColorPair(0xFF484848, 0xFF000000);

    /** Under this brightness, of 255, a fill leaves black a contrast of less than about 2 to 1. */
    private static final double DARK = 54;

    /** The brightness of a light line. */
    private static final double LIGHT = 125;

    private LineColors() {}

    /** Returns a lighter tone of a dark fill, and nothing for any other. */
    public static Optional<Integer> lightOn(int fill) {
        if (brightness(fill) >= DARK) {
            return Optional.empty();
        }
        // A little grey first, so that black has a tone too.
        int base = Colors.mix(fill, 0xFF808080, 0.1);
        double gain = LIGHT / brightness(base);
        int line = 0xFF;
        for (int shift = 16; shift >= 0; shift -= 8) {
            line = line << 8 | (int) Math.min(255, gain * (base >> shift & 0xFF));
        }
        return Optional.of(line);
    }

    public static double brightness(int color) {
        return 0.299 * (color >> 16 & 0xFF) + 0.587 * (color >> 8 & 0xFF) + 0.114 * (color & 0xFF);
    }
}
