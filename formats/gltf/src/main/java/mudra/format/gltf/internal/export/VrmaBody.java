package mudra.format.gltf.internal.export;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Skeleton;
import mudra.format.gltf.internal.model.Humanoid;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The humanoid of a VRM animation. A player takes every turn from the VRM's own rest pose, which is seldom quite our
 * straightened one. So for a VRM the skeleton is that rest pose, and each turn includes the straightening.
 */
final class VrmaBody {
    private static final List<Bone> LEFT_LEG = List.of(Bone.LEFT_UPPER_LEG, Bone.LEFT_LOWER_LEG, Bone.LEFT_FOOT);
    private static final List<Bone> RIGHT_LEG = List.of(Bone.RIGHT_UPPER_LEG, Bone.RIGHT_LOWER_LEG, Bone.RIGHT_FOOT);

    private final Map<Bone, Vector3dc> rest = new EnumMap<>(Bone.class);
    private final Map<Bone, Quaterniondc> straightening = new EnumMap<>(Bone.class);
    private final Map<Bone, ForearmTwist> twists = new EnumMap<>(Bone.class);
    private final Map<Bone, Double> twistShares = new EnumMap<>(Bone.class);
    private final Quaterniond fromAvatar = new Quaterniond();

    VrmaBody(Skeleton skeleton) {
        Bone.ALL.stream().filter(skeleton::has).forEach(bone -> rest.put(bone, skeleton.position(bone)));
        // The format requires these, though a puppet or a bust has no use for them.
        rest.putIfAbsent(Bone.SPINE, skeleton.position(Bone.SPINE));
        rest.putIfAbsent(Bone.HEAD, skeleton.position(Bone.HEAD));
        for (Side side : Side.BOTH) {
            List<Bone> leg = side == Side.LEFT ? LEFT_LEG : RIGHT_LEG;
            Vector3dc hips = skeleton.position(Bone.HIPS);
            double x = (hips.x() + skeleton.position(Bone.upperArm(side)).x()) / 2;
            for (int i = 0; i < leg.size(); i++) {
                rest.putIfAbsent(leg.get(i), new Vector3d(x, hips.y() * (0.95 - 0.43 * i), hips.z()));
            }
            twists.put(Bone.lowerArm(side), new ForearmTwist(skeleton, side));
            // Eyes belong to the look-at node.
            rest.remove(Bone.eye(side));
        }
    }

    /** Takes a VRM's own rest pose. */
    void restAs(Humanoid vrm, boolean facesBack) {
        Matrix4d fromModel = new Matrix4d().rotateY(facesBack ? Math.PI : 0);
        vrm.toAvatar()
                .invert(new Matrix4d())
                .mulLocal(fromModel)
                .getUnnormalizedRotation(fromAvatar)
                .normalize();
        if (vrm.node(Bone.NECK).isEmpty()) {
            rest.remove(Bone.NECK);
        }
        for (Bone bone : List.copyOf(rest.keySet())) {
            vrm.node(bone).ifPresent(node -> {
                Matrix4d own = fromModel.mul(vrm.nodes().world(node), new Matrix4d());
                rest.put(bone, own.getTranslation(new Vector3d()));
                straightening.put(
                        bone,
                        own.invert()
                                .mulLocal(vrm.figure().world(node))
                                .getUnnormalizedRotation(new Quaterniond())
                                .normalize());
            });
        }
        JsonNode nodes = vrm.file().json().path("nodes");
        for (Side side : Side.BOTH) {
            // A twist bone that follows the hand by the model's own constraint needs the twist left at the wrist.
            int hand = vrm.node(Bone.hand(side)).orElseThrow();
            for (JsonNode node : nodes) {
                if (node.at("/extensions/VRMC_node_constraint/constraint/roll/source")
                                .asInt(-1)
                        == hand) {
                    twistShares.put(Bone.lowerArm(side), 0.0);
                }
            }
        }
    }

    List<ExportJoint> joints() {
        return ExportJoint.of(new Skeleton(rest));
    }

    /** Returns each bone's turn from this skeleton's rest pose. Frames must come in order. */
    Function<Bone, Quaterniondc> turns(Pose pose) {
        twists.values().forEach(twist -> twist.follow(pose));
        return bone -> {
            ForearmTwist twist = twists.get(bone);
            Quaterniondc turn = twist == null
                    ? pose.rotation(bone)
                    : twist.turn(pose, twistShares.getOrDefault(bone, ForearmTwist.LONE_SHARE));
            return new Quaterniond(fromAvatar).mul(turn).mul(straightening.getOrDefault(bone, new Quaterniond()));
        };
    }
}
