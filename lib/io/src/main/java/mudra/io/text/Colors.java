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
    private static final Map<String, Integer> NAMED = Map.ofEntries(
            Map.entry("none", 0),
            Map.entry("transparent", 0),
            Map.entry("white", 0xFFFFFFFF),
            Map.entry("black", 0xFF000000),
            Map.entry("grey", 0xFF808080),
            Map.entry("gray", 0xFF808080),
            Map.entry("red", 0xFFFF0000),
            Map.entry("green", 0xFF008000),
            Map.entry("lime", 0xFF00FF00),
            Map.entry("blue", 0xFF0000FF),
            Map.entry("navy", 0xFF000080),
            Map.entry("yellow", 0xFFFFFF00),
            Map.entry("cyan", 0xFF00FFFF),
            Map.entry("magenta", 0xFFFF00FF));

    private Colors() {}

    /** Reads {@code #RGB}, {@code #RRGGBB}, {@code #RRGGBBAA}, {@code none} or a basic CSS name. */
    public static OptionalInt parse(String text) {
        String folded = Text.fold(text);
        Integer named = NAMED.get(folded);
        if (named != null) {
            return OptionalInt.of(named);
        }
        Matcher hex = HEX.matcher(folded);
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
}
