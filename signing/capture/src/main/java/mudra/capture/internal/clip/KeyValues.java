package mudra.capture.internal.clip;

import mudra.api.base.Side;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.io.text.Numbers;
import org.joml.Vector3dc;

/** Puts numbers into a key, within their dimensions' ranges and to the 6 decimals that clips keep. */
record KeyValues(Paradigm paradigm, Key.Builder key) {

    KeyValues(Paradigm paradigm, double time) {
        this(paradigm, Key.at(time).ease(Ease.LINEAR));
    }

    void put(String id, double value) {
        Dimension dimension = dimension(id);
        // The paradigm's own string is shared by all keys.
        key.value(dimension.id(), Numbers.round(dimension.clamp(value)));
    }

    /** Puts three dimensions whose ids differ in a last x, y or z before the side. */
    void put(String stem, Side side, Vector3dc values) {
        put(side.id(stem + "x"), values.x());
        put(side.id(stem + "y"), values.y());
        put(side.id(stem + "z"), values.z());
    }

    void putAngle(String id, double radians) {
        put(id, Math.toDegrees(radians) / dimension(id).max());
    }

    private Dimension dimension(String id) {
        return paradigm.dimensions().get(paradigm.indexOf(id));
    }
}
