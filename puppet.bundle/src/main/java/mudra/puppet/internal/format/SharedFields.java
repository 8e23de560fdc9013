package mudra.puppet.internal.format;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import mudra.api.draw.ColorPair;
import mudra.io.json.JsonValue;
import mudra.io.text.Numbers;
import mudra.io.text.Problems;
import mudra.io.text.Text;

/** Small values that looks, bodies and items share. */
final class SharedFields {
    private SharedFields() {}

    static double within(JsonValue value, String name, double least, double most) {
        double number = value.number();
        if (number < least || number > most) {
            throw value.error(
                    name + " cannot be " + Numbers.format(number),
                    "Give a number from " + Numbers.format(least) + " to " + Numbers.format(most) + ".");
        }
        return number;
    }

    /** Reads a number field that may be absent. */
    static double within(JsonValue owner, String field, double least, double most, double absent) {
        return owner.find(field).map(value -> within(value, field, least, most)).orElse(absent);
    }

    /** Reads a width and a height, or one number for both, as shares of some other size. */
    static double[] size(JsonValue value, String name) {
        List<JsonValue> both =
                value.isArray() ? exactly(2, value, "a width and a height, or one number") : List.of(value, value);
        return both.stream().mapToDouble(part -> within(part, name, 0.05, 20)).toArray();
    }

    /** Returns the entries of a list that must have just so many. */
    static List<JsonValue> exactly(int count, JsonValue list, String what) {
        if (list.items().size() != count) {
            throw list.error("this list has " + list.items().size() + " entries, not " + count, "Give " + what + ".");
        }
        return list.items();
    }

    static Map<String, ColorPair> colors(JsonValue root, Problems problems) {
        Map<String, ColorPair> colors = new HashMap<>();
        eachField(root, "colors", problems, (name, value) -> colors.put(Text.fold(name), value.colorPair()));
        return colors;
    }

    /** Reads a list of names that may be absent, in lower case. */
    static Set<String> names(JsonValue root, String field, Problems problems) {
        Set<String> names = new LinkedHashSet<>();
        eachItem(root, field, problems, value -> names.add(Text.fold(value.text())));
        return names;
    }

    /** Reads every field of an object that may be absent, and keeps the problems of each. */
    static void eachField(JsonValue owner, String field, Problems problems, BiConsumer<String, JsonValue> reader) {
        problems.attempt(() ->
                owner.fields(field).forEach((name, value) -> problems.attempt(() -> reader.accept(name, value))));
    }

    static void eachItem(JsonValue owner, String field, Problems problems, Consumer<JsonValue> reader) {
        problems.attempt(() -> owner.items(field).forEach(value -> problems.attempt(() -> reader.accept(value))));
    }
}
