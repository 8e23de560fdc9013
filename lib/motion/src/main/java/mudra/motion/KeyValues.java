package mudra.motion;

import mudra.api.base.Side;
import mudra.api.clip.Key;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.io.text.Numbers;
import mudra.kinematics.ArmDimensions;
import mudra.kinematics.Palms;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Puts numbers into a key, within their dimensions' ranges and to the 6 decimals that clips keep. */
public record KeyValues(Paradigm paradigm, Key.Builder key) {
    public void put(String id, double value) {
        Dimension dimension = dimension(id);
        // The paradigm's own string is shared by all keys.
        key.value(dimension.id(), Numbers.round(dimension.clamp(value)));
    }

    public void putWrist(Side side, Vector3dc values) {
        ArmDimensions.wrist(side, values).forEach(this::put);
    }

    public void putSpread(Side side, double value) {
        put(ArmDimensions.spread(side), value);
    }

    /** Takes the rotation as clips store it, which is the left hand's. */
    public void putPalm(Side side, Quaterniondc stored) {
        ArmDimensions.palm(side, Palms.toValues(stored, new Vector3d())).forEach(this::put);
    }

    public void putAngle(String id, double radians) {
        put(id, Math.toDegrees(radians) / dimension(id).max());
    }

    private Dimension dimension(String id) {
        return paradigm.dimensions().get(paradigm.indexOf(id));
    }
}
