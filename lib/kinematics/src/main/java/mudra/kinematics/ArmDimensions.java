package mudra.kinematics;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mudra.api.base.Side;
import org.joml.Vector3dc;

/** The ids of the dimensions that place a wrist, swing its elbow, turn its palm and move its shoulder. */
public final class ArmDimensions {
    private ArmDimensions() {}

    /** Returns the ids of the wrist's x, y and z. */
    public static List<String> wrist(Side side) {
        return List.of(side.id("a_hand_x"), side.id("a_hand_y"), side.id("a_hand_z"));
    }

    /** Returns a wrist's values by their ids. */
    public static Map<String, Double> wrist(Side side, Vector3dc values) {
        return byId(wrist(side), values);
    }

    /** Returns the ids of the x, y and z of the palm's stored rotation. */
    public static List<String> palm(Side side) {
        return List.of(side.id("w_qx"), side.id("w_qy"), side.id("w_qz"));
    }

    /** Returns a palm's values by their ids. */
    public static Map<String, Double> palm(Side side, Vector3dc values) {
        return byId(palm(side), values);
    }

    /** Returns the id of the elbow's swing. */
    public static String spread(Side side) {
        return side.id("a_spread");
    }

    /** Returns the ids of the shoulder's rise and its swing forward, which paradigms before 2.2 lack. */
    public static List<String> shoulder(Side side) {
        return List.of(side.id("c_raise"), side.id("c_forward"));
    }

    private static Map<String, Double> byId(List<String> ids, Vector3dc values) {
        Map<String, Double> byId = new LinkedHashMap<>();
        for (int axis = 0; axis < ids.size(); axis++) {
            byId.put(ids.get(axis), values.get(axis));
        }
        return byId;
    }
}
