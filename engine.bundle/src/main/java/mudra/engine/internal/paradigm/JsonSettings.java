package mudra.engine.internal.paradigm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mudra.api.base.MudraException;
import mudra.api.paradigm.Settings;
import mudra.io.json.JsonValue;
import mudra.io.text.Spelling;

/**
 * Settings read straight from a definition's JSON, so that a wrong one is reported at its line.
 *
 * @param entries for each name, a value, or the groups that add up to it
 * @param prefix the path of this group, with a slash after each step
 * @param tuned numbers that replace those of the definition, by their whole paths
 */
record JsonSettings(String place, Map<String, List<JsonValue>> entries, String prefix, Map<String, Double> tuned)
        implements Settings {
    /** Lays groups over one another. Groups of one name merge, and any other value hides those before it. */
    static JsonSettings of(String place, List<JsonValue> layers) {
        Map<String, List<JsonValue>> entries = new LinkedHashMap<>();
        for (JsonValue layer : layers) {
            List<String> inherited = List.copyOf(entries.keySet());
            layer.fields().forEach((written, value) -> {
                String name = Spelling.match(written, inherited).orElse(written);
                List<JsonValue> stack = entries.computeIfAbsent(name, absent -> new ArrayList<>());
                stack.removeIf(earlier -> !earlier.isObject() || !value.isObject());
                stack.add(value);
            });
        }
        return new JsonSettings(place, entries, "", Map.of());
    }

    JsonSettings tuned(String path, Map<String, Double> numbers) {
        return new JsonSettings(place, entries, path, numbers);
    }

    @Override
    public List<String> names() {
        return List.copyOf(entries.keySet());
    }

    @Override
    public Settings group(String name) {
        return of(entry(name).place(), stack(name)).tuned(prefix + name + "/", tuned);
    }

    @Override
    public double number(String name) {
        return tuned.getOrDefault(prefix + name, entry(name).number());
    }

    @Override
    public double[] numbers(String name) {
        double[] list = entry(name).numbers();
        Arrays.setAll(list, index -> tuned.getOrDefault(prefix + name + "/" + index, list[index]));
        return list;
    }

    @Override
    public String word(String name) {
        return entry(name).text();
    }

    @Override
    public List<String> words(String name) {
        return entry(name).texts();
    }

    private JsonValue entry(String name) {
        List<JsonValue> stack = stack(name);
        return stack.get(stack.size() - 1);
    }

    private List<JsonValue> stack(String name) {
        List<JsonValue> stack = entries.get(name);
        if (stack == null) {
            throw new MudraException(
                    place, "the setting \"" + name + "\" is missing", "Add it to the paradigm's definition.");
        }
        return stack;
    }
}
