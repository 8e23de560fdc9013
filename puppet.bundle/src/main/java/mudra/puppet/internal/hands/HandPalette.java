package mudra.puppet.internal.hands;

import java.util.Optional;
import mudra.api.draw.ColorPair;
import mudra.api.draw.Solids;
import mudra.io.text.Colors;
import mudra.puppet.internal.fit.LineColors;

/** The colours that follow from a skin. Palms and nails are paler, most of all on dark skin, as they are in life. */
record HandPalette(Solids.Finish finish, int nail) {
    private static final int PALM_TINT = 0xFFFFC2A2;
    private static final int NAIL_TINT = 0xFFFFE4DC;
    private static final int BLACK = 0xFF000000;

    private static final double PALM_SHARE = 0.26;
    private static final double NAIL_SHARE = 0.48;

    /** Dark skin leaves ink little contrast, so its edges catch the light. Skin as bright as this has no sheen. */
    private static final double LIGHT_SKIN = 190;

    private static final double SHEEN_SHARE = 0.75;

    /** Ink is darkened until it is at most this share of the brightness of the skin's shadow. */
    private static final double BRIGHTEST_INK = 0.35;

    static HandPalette of(HandStyle style) {
        int lit = style.skin().first() | BLACK;
        int dark = style.skin().second() | BLACK;
        int palm = Colors.mix(lit, PALM_TINT, PALM_SHARE);
        int palmShadow = Colors.mix(dark, Colors.mix(PALM_TINT, BLACK, 0.22), PALM_SHARE);
        Optional<Integer> lightInk = LineColors.lightOn(lit);
        double shine = lightInk.isPresent() ? 0 : Math.max(0, 1 - LineColors.brightness(lit) / LIGHT_SKIN);
        int sheen = Colors.mix(lit, PALM_TINT, SHEEN_SHARE * shine);
        double excess =
                1 - BRIGHTEST_INK * LineColors.brightness(dark) / Math.max(1, LineColors.brightness(style.ink()));
        int ink = lightInk.orElse(Colors.mix(style.ink(), BLACK, Math.max(0, excess)));
        return new HandPalette(
                new Solids.Finish(
                        new ColorPair(lit, dark), new ColorPair(palm, palmShadow), sheen, ink, style.inkWidth()),
                Colors.mix(palm, NAIL_TINT, NAIL_SHARE));
    }
}
