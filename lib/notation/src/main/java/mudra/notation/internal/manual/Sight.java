package mudra.notation.internal.manual;

import mudra.api.draw.Perspective;
import mudra.api.draw.View;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The default view's line of sight through one place. It is level at the face, and steepest before the waist. */
final class Sight {
    /** The reference body's face and chest are this far before its neck, in metres. */
    private static final double FRONT = 0.1;

    private static final Perspective PERSPECTIVE = perspective(new Vector3d());

    private final Vector3dc way;

    Sight(Vector3dc place) {
        way = PERSPECTIVE.sight(place);
    }

    /** Returns where a place in the body frame is drawn. */
    static Vector3d drawn(Vector3dc place) {
        return PERSPECTIVE.project(new Vector3d(place));
    }

    /** Returns the default view in the avatar's frame, given the neck's place there. */
    static Perspective perspective(Vector3dc neck) {
        return Perspective.of(neck.y(), neck.z() + FRONT, 0, View.RAISED);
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
