package mudra.engine.internal.paradigm;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import mudra.api.base.Side;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Part;
import mudra.io.json.JsonValue;
import mudra.io.text.Text;
import org.jspecify.annotations.Nullable;

/** Expands a definition's groups into dimensions: a sided row gives one for each side. */
final class DimensionTable {
    private static final Pattern ID = Pattern.compile("[a-z][a-z0-9_]*");

    private DimensionTable() {}

    static List<Dimension> read(List<JsonValue> groups) {
        Map<String, Dimension> dimensions = new LinkedHashMap<>();
        for (JsonValue group : groups) {
            group.allowOnly("id", "kind", "partPerSide", "affect", "dimensions");
            checkKind(group, dimensions.values());
            for (JsonValue row : group.get("dimensions").items()) {
                row.allowOnly("id", "sided", "definition", "low", "high", "range", "max", "default", "negatedInMirror");
                List<Dimension> expanded = row.bool("sided", false)
                        ? Side.BOTH.stream()
                                .map(side -> dimension(group, row, side))
                                .toList()
                        : List.of(dimension(group, row, null));
                for (Dimension dimension : expanded) {
                    if (dimensions.put(dimension.id(), dimension) != null) {
                        throw row.error(
                                "the dimension " + dimension.id() + " is defined twice",
                                "An id is never reused: give this one another.");
                    }
                }
            }
        }
        return List.copyOf(dimensions.values());
    }

    /** The arm and the palm have a fixed layout, which sampling relies on. */
    private static void checkKind(JsonValue group, Collection<Dimension> earlier) {
        String name = group.get("id").text();
        if (earlier.stream()
                .anyMatch(other -> other.group().equals(name) && other.part().kind() != Part.Kind.VALUES)) {
            throw group.error(
                    "the group " + name + " cannot be added to", "Give the new dimensions a group of their own.");
        }
        if (kind(group) != Part.Kind.VALUES && !kind(group).name().equalsIgnoreCase(name)) {
            throw group.error("only the groups arm and palm have those kinds", "Leave out \"kind\".");
        }
    }

    private static Part.Kind kind(JsonValue group) {
        return group.find("kind").map(kind -> kind.choice(Part.Kind.class)).orElse(Part.Kind.VALUES);
    }

    private static Dimension dimension(JsonValue group, JsonValue row, @Nullable Side side) {
        String name = group.get("id").text();
        String stem = row.get("id").text();
        if (!ID.matcher(stem).matches()) {
            throw row.error(
                    "the id " + Text.quote(stem) + " is not in lower case",
                    "Use small letters, digits and underscores.");
        }
        double[] range = row.find("range").map(value -> value.numbers(2)).orElse(new double[] {-1, 1});
        if ((range[0] != -1 && range[0] != 0) || range[1] != 1) {
            throw row.error(
                    "the range of " + stem + " is neither [-1, 1] nor [0, 1]",
                    "Use one of them, and put the scale in \"max\".");
        }
        double usual = row.number("default", 0);
        if (usual < range[0] || usual > 1) {
            throw row.error("the default of " + stem + " is outside its range", "Give it before \"max\" scales it.");
        }
        Part part = new Part(side != null && group.bool("partPerSide", false) ? side.id(name) : name, kind(group));
        return new Dimension(
                side == null ? stem : side.id(stem),
                name,
                part,
                side,
                row.get("definition").text(),
                row.get("low").text(),
                row.get("high").text(),
                range[0],
                row.number("max", 1),
                group.bool("affect", false),
                usual,
                row.bool("negatedInMirror", false));
    }
}
