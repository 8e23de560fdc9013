package mudra.puppet.internal.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import mudra.io.json.JsonValue;
import org.joml.Matrix3x2d;
import org.joml.Vector2dc;

/**
 * A bone's own animation, which repeats for ever.
 *
 * @param period in seconds
 * @param phase the share of the period at which it starts
 */
public record Loop(double period, double phase, List<Key> keys) {
    /** At a share of the period: a turn in radians, anticlockwise, and an offset in metres. */
    record Key(double at, double turn, double x, double y, double width, double height) {}

    static Loop read(JsonValue loop, DrawingFrame canvas) {
        List<JsonValue> values =
                loop.allowOnly("period", "phase", "keys").get("keys").items();
        if (values.size() < 2) {
            throw loop.error("the loop has fewer than 2 keys", "Give the places between which it moves.");
        }
        List<Key> keys = new ArrayList<>();
        for (JsonValue value : values) {
            Key key = key(value, (double) keys.size() / values.size(), canvas);
            if (key.at >= 1 || (!keys.isEmpty() && key.at <= keys.get(keys.size() - 1).at)) {
                throw value.error(
                        "each key's \"at\" must be above the last one's, and under 1",
                        "Put the keys in order. The loop returns to its first key by itself.");
            }
            keys.add(key);
        }
        return new Loop(
                SharedFields.within(loop.get("period"), "period", 0.05, 3600),
                SharedFields.within(loop, "phase", 0, 1, 0),
                List.copyOf(keys));
    }

    private static Key key(JsonValue key, double evenly, DrawingFrame canvas) {
        key.allowOnly("at", "turn", "offset", "scale");
        double[] offset = key.find("offset")
                .map(value -> SharedFields.exactly(2, value, "x and y").stream()
                        .mapToDouble(part -> canvas.length(part, "offset"))
                        .toArray())
                .orElse(new double[2]);
        double[] scale = key.find("scale")
                .map(value -> SharedFields.size(value, "scale"))
                .orElse(new double[] {1, 1});
        return new Key(
                SharedFields.within(key, "at", 0, 1, evenly),
                -Math.toRadians(SharedFields.within(key, "turn", -360, 360, 0)),
                offset[0],
                -offset[1],
                scale[0],
                scale[1]);
    }

    Loop mirrored() {
        return new Loop(
                period,
                phase,
                keys.stream()
                        .map(key -> new Key(key.at, -key.turn, -key.x, key.y, key.width, key.height))
                        .toList());
    }

    /** Adds to a transform what the loop does about a pivot, so many periods after the film's start. */
    public void apply(double periods, Vector2dc pivot, Matrix3x2d transform) {
        double share = periods + phase - Math.floor(periods + phase);
        transform
                .translate(pivot.x() + value(share, Key::x), pivot.y() + value(share, Key::y))
                .rotate(value(share, Key::turn))
                .scale(value(share, Key::width), value(share, Key::height))
                .translate(-pivot.x(), -pivot.y());
    }

    /** A cubic through the keys that never overshoots them. */
    private double value(double share, ToDoubleFunction<Key> channel) {
        int from = -1;
        while (at(from + 1) <= share) {
            from++;
        }
        double span = at(from + 1) - at(from);
        double t = (share - at(from)) / span;
        double bend = (1 - t) * tangent(from, channel) - t * tangent(from + 1, channel);
        return channel.applyAsDouble(keyAt(from))
                + span * (slope(from, channel) * t * t * (3 - 2 * t) + bend * t * (1 - t));
    }

    private double tangent(int key, ToDoubleFunction<Key> channel) {
        double before = slope(key - 1, channel);
        double after = slope(key, channel);
        return before * after > 0 ? 2 * before * after / (before + after) : 0;
    }

    private double slope(int from, ToDoubleFunction<Key> channel) {
        return (channel.applyAsDouble(keyAt(from + 1)) - channel.applyAsDouble(keyAt(from)))
                / (at(from + 1) - at(from));
    }

    private Key keyAt(int index) {
        return keys.get(Math.floorMod(index, keys.size()));
    }

    private double at(int index) {
        return keyAt(index).at + Math.floorDiv(index, keys.size());
    }
}
