package mudra.io.text;

import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.kinematics.Scalars;

/** Reads, mixes and writes colours, as straight 0xAARRGGBB. */
public final class Colors {
    /** Says how to write a colour, for messages. */
    public static final String HINT = "Write it as #RRGGBB or #RRGGBBAA, such as #F2C9A5.";

    private static final Pattern HEX = Pattern.compile("#?([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})");
    private static final Map<String, String> NAMED = Pairs.of("""
            none #00000000  transparent #00000000  white #fff  black #000  grey #808080  gray #808080  red #f00
            green #008000  lime #0f0  blue #00f  navy #000080  yellow #ff0  cyan #0ff  magenta #f0f
            """);

    private Colors() {}

    /** Reads {@code #RGB}, {@code #RRGGBB}, {@code #RRGGBBAA}, {@code none} or a basic CSS name. */
    public static OptionalInt parse(String text) {
        String folded = Text.fold(text);
        Matcher hex = HEX.matcher(NAMED.getOrDefault(folded, folded));
        if (!hex.matches()) {
            return OptionalInt.empty();
        }
        String digits = hex.group(1).length() == 3 ? hex.group(1).replaceAll("[0-9a-f]", "$0$0") : hex.group(1);
        int rgba = Integer.parseUnsignedInt(digits.length() == 6 ? digits + "ff" : digits, 16);
        return OptionalInt.of(Integer.rotateRight(rgba, 8));
    }

    /** Returns the opaque colour at a share of the way from one to another, which may lie beyond it. */
    public static int mix(int from, int to, double share) {
        int mixed = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            double value = (from >> shift & 255) * (1 - share) + (to >> shift & 255) * share;
            mixed |= (int) Math.round(Scalars.clamp(value, 0, 255)) << shift;
        }
        return mixed;
    }

    /** Writes a colour as {@code #RRGGBB}, without its alpha. */
    public static String hex(int color) {
        return String.format(Locale.ROOT, "#%06X", color & 0xFFFFFF);
    }

    /** Returns the light of an sRGB value from 0 to 1. */
    public static double linear(double value) {
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
