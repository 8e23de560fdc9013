package mudra.format.artwork.internal.read;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import mudra.io.text.Text;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;

/** The blend modes that can be baked, by the rules of W3C's Compositing and Blending. Colours run from 0 to 1. */
enum Blend {
    NORMAL("norm src-over", (b, s) -> s),
    MULTIPLY("mul", (b, s) -> b * s),
    SCREEN("scrn", (b, s) -> b + s - b * s),
    OVERLAY("over", (b, s) -> hardLight(s, b)),
    DARKEN("dark", Math::min),
    LIGHTEN("lite", Math::max),
    COLOR_DODGE("div", Blend::dodge),
    COLOR_BURN("idiv", Blend::burn),
    HARD_LIGHT("hlit", Blend::hardLight),
    SOFT_LIGHT(
            "slit",
            (b, s) -> s <= 0.5
                    ? b - (1 - 2 * s) * b * (1 - b)
                    : b + (2 * s - 1) * ((b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b)) - b)),
    DIFFERENCE("diff", (b, s) -> Math.abs(b - s)),
    EXCLUSION("smud", (b, s) -> b + s - 2 * b * s),
    PLUS("lddg add linear-dodge plus-lighter", (b, s) -> Math.min(1, b + s)),
    LINEAR_BURN("lbrn", (b, s) -> Math.max(0, b + s - 1)),
    LINEAR_LIGHT("llit", (b, s) -> Scalars.clamp(b + 2 * s - 1, 0, 1)),
    SUBTRACT("fsub", (b, s) -> Math.max(0, b - s)),
    DIVIDE("fdiv", (b, s) -> dodge(b, 1 - s)),
    VIVID_LIGHT("vlit", (b, s) -> s <= 0.5 ? burn(b, 2 * s) : dodge(b, 2 * s - 1)),
    PIN_LIGHT("plit", (b, s) -> s <= 0.5 ? Math.min(b, 2 * s) : Math.max(b, 2 * s - 1)),
    HARD_MIX("hmix", (b, s) -> b + s >= 1 && b > 0 ? 1 : 0),
    HUE(Hsl::hue, "hue"),
    SATURATION(Hsl::saturation, "sat"),
    COLOR(Hsl::colour, "colr"),
    LUMINOSITY((b, s) -> Hsl.colour(s, b), "lum"),
    DARKER_COLOR((b, s) -> Hsl.luminosity(s) < Hsl.luminosity(b) ? s : b, "dkcl"),
    LIGHTER_COLOR((b, s) -> Hsl.luminosity(s) > Hsl.luminosity(b) ? s : b, "lgcl"),
    SRC_ATOP("src-atop", (b, s) -> s),
    DST_IN("dst-in", (b, s) -> b),
    DST_OUT("erase", (b, s) -> b);

    private final String aliases;

    @SuppressWarnings("ImmutableEnumChecker")
    private final BinaryOperator<Vector3d> rule;

    Blend(String aliases, DoubleBinaryOperator each) {
        this(
                (b, s) -> new Vector3d(
                        each.applyAsDouble(b.x, s.x), each.applyAsDouble(b.y, s.y), each.applyAsDouble(b.z, s.z)),
                aliases);
    }

    Blend(BinaryOperator<Vector3d> rule, String aliases) {
        this.aliases = " " + aliases + " ";
        this.rule = rule;
    }

    /** Takes the name in CSS, OpenRaster or PSD. */
    static Optional<Blend> named(String name) {
        String plain = Text.fold(name).replaceFirst("^(svg|krita):", "").strip().replaceAll("[ _]", "-");
        return Arrays.stream(values())
                .filter(blend -> blend.label().equals(plain) || blend.aliases.contains(" " + plain + " "))
                .findFirst();
    }

    String label() {
        return Text.fold(name()).replace('_', '-');
    }

    /** Lays one pixel on another. {@code atop} keeps the lower one's alpha. */
    int apply(int below, int above, double opacity, boolean atop) {
        double source = (above >>> 24) / 255.0 * opacity;
        if (this == DST_IN || this == DST_OUT) {
            return faded(below, this == DST_IN ? source : 1 - source);
        }
        if (source == 0) {
            return below;
        }
        boolean keepsAlpha = atop || this == SRC_ATOP;
        if (!keepsAlpha && (below >>> 24 == 0 || (this == NORMAL && source == 1))) {
            return faded(above, opacity);
        }
        double back = keepsAlpha ? 1 : (below >>> 24) / 255.0;
        double alpha = source + back * (1 - source);
        int result = keepsAlpha ? below & 0xFF000000 : (int) Math.round(alpha * 255) << 24;
        Vector3d b = channels(below);
        Vector3d s = channels(above);
        Vector3d blended = rule.apply(b, s);
        for (int i = 0; i < 3; i++) {
            double mixed = (1 - back) * s.get(i) + back * blended.get(i);
            result |= (int) Math.round(255 * (source * mixed + (1 - source) * back * b.get(i)) / alpha) << (16 - 8 * i);
        }
        return result;
    }

    private static Vector3d channels(int pixel) {
        return new Vector3d((pixel >> 16 & 255) / 255.0, (pixel >> 8 & 255) / 255.0, (pixel & 255) / 255.0);
    }

    private static double dodge(double b, double s) {
        return b == 0 ? 0 : Math.min(1, b / (1 - s));
    }

    private static double burn(double b, double s) {
        return b == 1 ? 1 : 1 - Math.min(1, (1 - b) / s);
    }

    static int faded(int pixel, double share) {
        return (int) Math.round((pixel >>> 24) * share) << 24 | (pixel & 0xFFFFFF);
    }

    private static double hardLight(double b, double s) {
        return s <= 0.5 ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s);
    }
}
