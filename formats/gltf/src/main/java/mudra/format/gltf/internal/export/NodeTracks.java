package mudra.format.gltf.internal.export;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.format.gltf.internal.model.Humanoid;
import mudra.format.gltf.internal.model.Nodes;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Moves a model's own nodes to where a pose has its bones. Each is placed in the avatar's frame and then expressed in
 * its parent's, so that bone rolls, scaled parents and bones that are not nested as usual need no special case.
 */
final class NodeTracks {
    private static final double ROUNDING = 1e-6;

    private final Humanoid humanoid;
    private final Nodes nodes;
    private final VrmFace vrm;
    private final Map<Bone, ForearmTwist> twists = new EnumMap<>(Bone.class);
    private final Map<Integer, Driven> driven = new HashMap<>();
    /** The driven nodes and all above them, parents first, each with its matrix in the current frame. */
    private final Map<Integer, Matrix4d> worlds = new LinkedHashMap<>();

    /** A node that follows a bone; on a forearm, with a share of its twist. */
    private record Driven(
            Bone bone, double twistShare, Vector3dc scale, AnimationChannel rotation, AnimationChannel translation) {}

    NodeTracks(Humanoid humanoid, Glb glb, VrmFace vrm, Animation animation) {
        this.humanoid = humanoid;
        nodes = humanoid.nodes();
        this.vrm = vrm;
        for (Side side : Side.BOTH) {
            twists.put(Bone.lowerArm(side), new ForearmTwist(humanoid.skeleton(), side));
            TwistBones.shares(humanoid, side)
                    .forEach((node, share) -> drive(node, Bone.lowerArm(side), share, glb, animation));
        }
        Map<Integer, Bone> bones = new LinkedHashMap<>();
        Bone.ALL.forEach(bone -> humanoid.node(bone).ifPresent(node -> bones.put(node, bone)));
        bones.forEach((node, bone) -> drive(node, bone, 1, glb, animation));
        for (int node = 0; node < nodes.count(); node++) {
            if (isStraightened(node)) {
                int carrier = node;
                while (carrier >= 0 && !bones.containsKey(carrier)) {
                    carrier = humanoid.figure().carrier(carrier);
                }
                drive(node, bones.getOrDefault(carrier, Bone.HIPS), ForearmTwist.LONE_SHARE, glb, animation);
            }
        }
    }

    /** Tells whether a node, such as a palm bone, lies in its parent otherwise in the T-pose than in the file. */
    private boolean isStraightened(int node) {
        int parent = nodes.parent(node);
        if (parent < 0) {
            return false;
        }
        Matrix4d carried = humanoid.figure().world(parent).mul(nodes.local(node), new Matrix4d());
        return carried.isFinite() && !carried.equals(humanoid.figure().world(node), ROUNDING);
    }

    private void drive(int node, Bone bone, double twistShare, Glb glb, Animation animation) {
        if (driven.containsKey(node)) {
            return;
        }
        ObjectNode json = glb.node(node);
        if (json.has("matrix")) {
            splitMatrix(json, nodes.local(node));
        }
        JsonNode scale = json.path("scale");
        driven.put(
                node,
                new Driven(
                        bone,
                        twistShare,
                        new Vector3d(
                                scale.path(0).asDouble(1),
                                scale.path(1).asDouble(1),
                                scale.path(2).asDouble(1)),
                        animation.rotation(node),
                        animation.translation(node)));
        nodes.path(node).forEach(link -> worlds.putIfAbsent(link, new Matrix4d()));
    }

    /** An animated node may not have a matrix, so it gets the same transform in three parts. */
    private static void splitMatrix(ObjectNode node, Matrix4d matrix) {
        node.remove("matrix");
        Vector3d scale = matrix.getScale(new Vector3d());
        scale.x *= Math.signum(matrix.determinant3x3());
        Quaterniond turn = rotation(matrix, scale);
        Glb.put(node, "translation", matrix.getTranslation(new Vector3d()));
        node.putArray("rotation").add(turn.x).add(turn.y).add(turn.z).add(turn.w);
        Glb.put(node, "scale", scale);
    }

    private static Quaterniond rotation(Matrix4dc matrix, Vector3dc scale) {
        return matrix.scale(1 / scale.x(), 1 / scale.y(), 1 / scale.z(), new Matrix4d())
                .getUnnormalizedRotation(new Quaterniond())
                .normalize();
    }

    void set(int frame, Pose pose) {
        twists.values().forEach(twist -> twist.follow(pose));
        worlds.forEach((node, world) -> {
            int parent = nodes.parent(node);
            Matrix4dc above = parent < 0 ? humanoid.toAvatar() : Objects.requireNonNull(worlds.get(parent));
            Driven own = driven.get(node);
            if (own == null) {
                above.mul(nodes.local(node), world);
                return;
            }
            Matrix4d local = above.invert(new Matrix4d()).mul(placed(node, own, pose));
            Vector3d translation = local.getTranslation(new Vector3d());
            Quaterniond rotation = rotation(local, own.scale());
            own.translation().set(frame, translation);
            own.rotation().set(frame, rotation);
            // What a player will make of it, which differs below a parent that is scaled unevenly.
            above.mul(new Matrix4d().translationRotateScale(translation, rotation, own.scale()), world);
        });
    }

    private Matrix4d placed(int node, Driven own, Pose pose) {
        return new Matrix4d()
                .translation(pose.position(own.bone()))
                .rotate(turn(own, pose))
                .translate(humanoid.skeleton().position(own.bone()).negate(new Vector3d()))
                .mul(humanoid.figure().world(node));
    }

    private Quaterniondc turn(Driven own, Pose pose) {
        ForearmTwist twist = twists.get(own.bone());
        if (twist != null) {
            return twist.turn(pose, own.twistShare());
        }
        for (Side side : Side.BOTH) {
            if (own.bone() == Bone.eye(side)) {
                return vrm.gaze.eyeTurn(side, pose.localRotation(own.bone())).premul(pose.rotation(Bone.HEAD));
            }
        }
        return pose.rotation(own.bone());
    }
}
