package mudra.format.clip.internal;

import java.util.EnumMap;
import java.util.Map;
import mudra.api.base.Side;
import mudra.io.json.JsonValue;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import mudra.kinematics.Directions;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Reads what a key gives for each side. */
final class JsonSides {
    private JsonSides() {}

    /** Reads an object of {@code l}, {@code r} and {@code both}. A side's own entry wins over {@code both}. */
    static Map<Side, JsonValue> of(JsonValue object, String owner) {
        Map<Side, JsonValue> sides = new EnumMap<>(Side.class);
        object.fields().forEach((name, value) -> {
            switch (Text.fold(name)) {
                case "l", "left" -> sides.put(Side.LEFT, value);
                case "r", "right" -> sides.put(Side.RIGHT, value);
                case "both" -> Side.BOTH.forEach(side -> sides.putIfAbsent(side, value));
                default -> throw value.error(owner + "'s side cannot be " + Text.quote(name), "Write l, r or both.");
            }
        });
        return sides;
    }

    /** Reads the name of a direction as one side means it. */
    static Vector3d direction(JsonValue name, Side side) {
        return Directions.named(Text.fold(name.text()), side)
                .orElseThrow(() -> name.error(
                        "unknown direction " + Text.quote(name.text()),
                        Spelling.suggest(name.text(), Directions.names()) + " Write one of "
                                + String.join(", ", Directions.SIMPLE)
                                + ", or two at right angles joined by a hyphen."));
    }

    /** Refuses two unit vectors that lie along one line. */
    static void requireApart(Vector3dc first, Vector3dc second, JsonValue where, String names) {
        if (Math.abs(first.dot(second)) > 0.99) {
            throw where.error(names + " lie along one line", "Give two directions at right angles.");
        }
    }
}
