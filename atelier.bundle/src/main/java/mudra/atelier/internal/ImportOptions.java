package mudra.atelier.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import mudra.api.base.MudraException;
import mudra.api.puppet.Look;
import mudra.io.text.Numbers;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/**
 * The options of an import.
 *
 * @param layer the one layer or group to take, or empty
 * @param offset in metres, to the avatar's left and up
 */
record ImportOptions(String layer, String body, double size, List<Double> offset) {
    private static final List<String> NAMES = List.of("layer", "body", "size", "offset");

    static ImportOptions of(Map<String, String> given, Slot slot) {
        for (String name : given.keySet()) {
            if (!NAMES.contains(name)) {
                throw new MudraException(
                        "", "an import has no option " + Text.quote(name), Spelling.suggest(name, NAMES));
            }
        }
        if (slot.isBody() && (given.containsKey("size") || given.containsKey("offset"))) {
            throw new MudraException(
                    "", "size and offset fit an item to a body", "Give a body's scale in a mapping file.");
        }
        List<Double> offset = Arrays.stream(given.getOrDefault("offset", "0,0").split(",", -1))
                .map(part -> number("offset", part, -2, 2))
                .toList();
        if (offset.size() != 2) {
            throw new MudraException(
                    "", "offset takes two numbers", "Write metres to the avatar's left and up, such as 0,0.02.");
        }
        return new ImportOptions(
                given.getOrDefault("layer", ""),
                given.getOrDefault("body", Look.DEFAULT.body()),
                number("size", given.getOrDefault("size", "1"), 0.05, 20),
                offset);
    }

    private static double number(String name, String text, double least, double most) {
        double value = Numbers.parse(text).orElse(Double.NaN);
        if (!(value >= least && value <= most)) {
            throw new MudraException(
                    "",
                    name + " cannot be " + Text.quote(text),
                    "Give a number from " + Numbers.format(least) + " to " + Numbers.format(most) + ".");
        }
        return value;
    }
}
