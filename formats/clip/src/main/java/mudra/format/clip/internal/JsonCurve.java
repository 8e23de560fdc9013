package mudra.format.clip.internal;

import java.util.Optional;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.io.json.JsonValue;
import mudra.io.text.Numbers;
import mudra.kinematics.Curve;
import mudra.kinematics.ReferenceHand;
import org.joml.Vector3d;

/** Reads one side of a key's {@code path}. Sizes are written in hand lengths. */
record JsonCurve(Side side) {
    private static final double HAND = ReferenceHand.LENGTH;
    private static final int MOST_TURNS = 100;
    private static final double LARGEST = 10;

    /** An arc with no size bulges by this share of its length, and by no less than {@link #LEAST_ARC} metres. */
    private static final double ARC_SHARE = 0.3;

    private static final double LEAST_ARC = 0.2 * HAND;

    static Curve read(JsonValue path, Side side) {
        JsonCurve reader = new JsonCurve(side);
        path.allowOnly("arc", "circle", "wave", "zigzag");
        return Stream.of(
                        path.find("arc").map(reader::arc),
                        path.find("circle").map(reader::circle),
                        path.find("wave").map(wave -> reader.swings(wave, false)),
                        path.find("zigzag").map(zigzag -> reader.swings(zigzag, true)))
                .flatMap(Optional::stream)
                .reduce(Curve::plus)
                .orElseThrow(() -> path.error("the path has no shape", "Give an arc, a circle, a wave or a zigzag."));
    }

    /** Reads a count from 1 to {@link #MOST_TURNS}. */
    static int count(JsonValue object, String field, int absent) {
        double count = object.number(field, absent);
        if (count < 1 || count > MOST_TURNS || count != Math.rint(count)) {
            throw object.get(field)
                    .error(
                            field + " cannot be " + Numbers.format(count),
                            "Give a whole number from 1 to " + MOST_TURNS + ".");
        }
        return (int) count;
    }

    private Curve arc(JsonValue arc) {
        Optional<Double> size = arc.isObject()
                ? arc.allowOnly("towards", "size").find("size").map(JsonCurve::metres)
                : Optional.empty();
        return Curve.arc(towards(arc), length -> size.orElse(Math.max(LEAST_ARC, ARC_SHARE * length)));
    }

    private Curve swings(JsonValue swings, boolean sharp) {
        double size = 0.15 * HAND;
        int cycles = 2;
        if (swings.isObject()) {
            size = swings.allowOnly("towards", "size", "cycles")
                    .find("size")
                    .map(JsonCurve::metres)
                    .orElse(size);
            cycles = count(swings, "cycles", cycles);
        }
        return sharp ? Curve.zigzag(towards(swings), size, cycles) : Curve.wave(towards(swings), size, cycles);
    }

    private Curve circle(JsonValue circle) {
        circle.allowOnly("first", "then", "size", "turns");
        Optional<Vector3d> givenFirst = circle.find("first").map(name -> JsonSides.direction(name, side));
        Optional<Vector3d> givenThen = circle.find("then").map(name -> JsonSides.direction(name, side));
        Vector3d up = new Vector3d(0, 1, 0);
        Vector3d out = new Vector3d(side.sign(), 0, 0);
        Vector3d first = givenFirst.orElse(givenThen.filter(way -> way.x != 0).isPresent() ? up : out);
        Vector3d then = givenThen.orElse(first.y == 0 ? up : out);
        JsonSides.requireApart(first, then, circle, "first and then");
        then.fma(-then.dot(first), first).normalize();

        double along = 0.6 * HAND;
        double across = along;
        if (circle.find("size").isPresent()) {
            JsonValue size = circle.get("size");
            if (size.isArray()) {
                size.numbers(2);
            }
            along = metres(size.isArray() ? size.items().get(0) : size);
            across = metres(size.isArray() ? size.items().get(1) : size);
        }
        return Curve.circle(then.mul(across / 2), first.mul(along / 2), count(circle, "turns", 1));
    }

    private Vector3d towards(JsonValue shape) {
        return JsonSides.direction(shape.isObject() ? shape.get("towards") : shape, side);
    }

    private static double metres(JsonValue size) {
        if (size.number() <= 0 || size.number() > LARGEST) {
            throw size.error(
                    "a path's size cannot be " + Numbers.format(size.number()),
                    "Give it in hand lengths, above 0 and up to " + Numbers.format(LARGEST) + ".");
        }
        return size.number() * HAND;
    }
}
