package mudra.notation.internal.manual;

import mudra.api.draw.Perspective;
import mudra.api.draw.View;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The default view's line of sight through one place. It is level at the face, and steepest before the waist. */
final class Sight {
    /** The reference body's face and chest are this far before its neck, in metres. */
    private static final double FRONT = 0.1;

    private static final Perspective PERSPECTIVE = Perspective.of(0, FRONT, 0, View.RAISED);

    /** The line is taken over about a hand's thickness, in metres. */
    private static final double DEPTH = 0.04;

    private final Vector3dc way;

    Sight(Vector3dc place) {
        Vector3d drift = drawn(place.add(0, 0, DEPTH, new Vector3d())).sub(drawn(place));
        way = new Vector3d(-drift.x, -drift.y, DEPTH * PERSPECTIVE.scale(place.z() + DEPTH)).normalize();
    }

    /** Returns where a place in the body frame is drawn. */
    static Vector3d drawn(Vector3dc place) {
        return PERSPECTIVE.project(new Vector3d(place));
    }

    /** Returns the way to the viewer, in the body frame. */
    Vector3dc way() {
        return way;
    }

    /** Returns the part of a vector that lies in the picture's plane. */
    Vector3d seen(Vector3dc vector) {
        return vector.fma(-vector.dot(way), way, new Vector3d());
    }
}
