package mudra.format.gltf.internal.export;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.format.gltf.internal.model.Humanoid;
import mudra.format.gltf.internal.model.Nodes;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds a forearm's twist bones, and shares its twist among them. */
final class TwistBones {
    private static final Pattern TWIST = Pattern.compile("(?i)twist|roll|捩|(fore|lower|low)_?arm");
    private static final Pattern FOREARM_TWIST =
            Pattern.compile("(?is)^(?=.*(twist|roll))(?=.*((fore|lower|low)_?arm|wrist))");

    /** A bone further from the forearm's axis, in forearm lengths, is something else: a sleeve, or a pole target. */
    private static final double OFF_AXIS = 0.15;

    private TwistBones() {}

    /**
     * Returns the share of the twist for the forearm's node and each twist bone. A bone carries the skin from its own
     * joint to the next one, and takes the twist of the middle of that stretch.
     */
    static Map<Integer, Double> shares(Humanoid humanoid, Side side) {
        Nodes nodes = humanoid.nodes();
        int upper = humanoid.node(Bone.upperArm(side)).orElseThrow();
        int forearm = humanoid.node(Bone.lowerArm(side)).orElseThrow();
        int hand = humanoid.node(Bone.hand(side)).orElseThrow();
        Vector3dc elbow = humanoid.skeleton().position(Bone.lowerArm(side));
        Vector3dc bone = humanoid.skeleton().offset(Bone.hand(side));
        Map<Integer, Double> along = new LinkedHashMap<>(Map.of(forearm, 0.0));
        for (int node = 0; node < nodes.count(); node++) {
            String name = nodes.name(node);
            boolean twists = nodes.carries(forearm, node)
                    ? nodes.carries(node, hand) || TWIST.matcher(name).find()
                    : nodes.carries(upper, node) && FOREARM_TWIST.matcher(name).find();
            if (!twists || nodes.carries(hand, node) || nodes.json(node).has("mesh") || isEnd(name)) {
                continue;
            }
            if (humanoid.figure().world(node).determinant3x3() == 0) {
                // Scaled to nothing, it has no rotation to give.
                continue;
            }
            Vector3d place =
                    humanoid.figure().world(node).getTranslation(new Vector3d()).sub(elbow);
            double share = place.dot(bone) / bone.lengthSquared();
            if (place.fma(-share, bone).length() < OFF_AXIS * bone.length() && Math.abs(share - 0.5) < 0.5 + OFF_AXIS) {
                along.putIfAbsent(node, Scalars.clamp(share, 0, 1));
            }
        }
        List<Map.Entry<Integer, Double>> order =
                along.entrySet().stream().sorted(Map.Entry.comparingByValue()).toList();
        Map<Integer, Double> shares = new LinkedHashMap<>();
        for (int i = 0; i < order.size(); i++) {
            double next = i + 1 < order.size() ? order.get(i + 1).getValue() : 1;
            shares.put(order.get(i).getKey(), (order.get(i).getValue() + next) / 2);
        }
        return shares;
    }

    /** Exporters add a node at the tail of a last bone. It carries no skin. */
    private static boolean isEnd(String name) {
        return name.toLowerCase(Locale.ROOT).matches(".*[^a-z](end|leaf)([^a-z].*)?");
    }
}
