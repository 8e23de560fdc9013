package mudra.puppet.internal.format;

import mudra.io.json.JsonValue;
import org.joml.Vector3d;

/**
 * How a drawing lies in the avatar's frame. Its y runs downwards.
 *
 * @param scale the drawing's units in a metre
 * @param originX the place in the drawing that is on the floor, on the midline, with {@code originY}
 */
public record DrawingFrame(double scale, double originX, double originY) {
    /** No part of a body lies further from its origin, in metres. */
    public static final double FURTHEST = 100;

    static DrawingFrame read(JsonValue root, DrawingFrame absent) {
        double[] origin = root.find("origin")
                .map(value -> value.numbers(2))
                .orElse(new double[] {absent.originX, absent.originY});
        return new DrawingFrame(
                root.find("scale")
                        .map(value -> SharedFields.within(value, "scale", 1, 1e6))
                        .orElse(absent.scale),
                origin[0],
                origin[1]);
    }

    public double x(double across) {
        return (across - originX) / scale;
    }

    public double y(double down) {
        return (originY - down) / scale;
    }

    /** Reads a place as metres, with z at 0. */
    Vector3d place(JsonValue value) {
        double[] at = value.numbers(2);
        Vector3d place = new Vector3d(x(at[0]), y(at[1]), 0);
        if (place.length() > FURTHEST) {
            throw value.error(
                    "this place is more than " + (int) FURTHEST + " m from the origin",
                    "Check it, the scale and the origin.");
        }
        return place;
    }

    /** Reads a signed length as metres. */
    double length(JsonValue owner, String field, double absent) {
        return owner.find(field).map(value -> length(value, field)).orElse(absent);
    }

    double length(JsonValue value, String name) {
        return SharedFields.within(value, name, -FURTHEST * scale, FURTHEST * scale) / scale;
    }

    /** Reads a length from half a millimetre to five metres, as metres. */
    double size(JsonValue value, String name) {
        return SharedFields.within(value, name, scale / 2000, scale * 5) / scale;
    }
}
