package mudra.io.text;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.api.base.FrameRate;

/** Reads frame rates as people write them. */
public final class Rates {
    public static final String WANTED = "a frame rate above 0 and up to 1000, such as 25 or 30000/1001";

    private static final double HIGHEST_RATE = 1000;

    /** Rates such as 29.97 are everyday names for these multiples of 1000/1001. */
    private static final Map<String, String> NTSC =
            Map.of("23.976", "24000/1001", "29.97", "30000/1001", "59.94", "60000/1001");

    private Rates() {}

    public static Optional<FrameRate> parse(String text) {
        String plain = NTSC.getOrDefault(Text.trim(text).replace(',', '.'), Text.trim(text));
        Matcher fraction = Pattern.compile("([1-9]\\d{0,6})/([1-9]\\d{0,6})").matcher(plain);
        double decimal = Numbers.parse(plain).orElse(0);
        if (fraction.matches()) {
            FrameRate rate = new FrameRate(Integer.parseInt(fraction.group(1)), Integer.parseInt(fraction.group(2)));
            if (rate.perSecond() <= HIGHEST_RATE) {
                return Optional.of(rate);
            }
        } else if (decimal >= 0.001 && decimal <= HIGHEST_RATE) {
            return Optional.of(new FrameRate((int) Math.round(decimal * 1000), 1000));
        }
        return Optional.empty();
    }
}
