package mudra.format.gltf.internal.model;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.ModelFile;
import mudra.api.rig.RigPoint;
import mudra.api.rig.Skeleton;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/**
 * A model whose humanoid bones are known, as it stands in its file and straightened into the T-pose. A VRM that rests in
 * a T-pose keeps it exactly, since players take that rest pose as the normalised one. For use by one thread.
 */
public final class Humanoid {
    private final GltfFile file;
    private final Nodes nodes;
    private final PosedNodes figure;
    private final Matrix4dc toAvatar;
    private final Skeleton skeleton;
    private final SkinnedMeshReader meshes;
    private final List<String> remarks = new ArrayList<>();
    private Optional<SkinnedMesh> mesh = Optional.empty();
    private boolean meshRead;

    private Humanoid(GltfFile file, Nodes nodes, Map<Bone, Integer> bones) {
        this.file = file;
        this.nodes = nodes;
        figure = new PosedNodes(file, nodes, bones);
        BindPose.restoreTrunk(figure);
        toAvatar = ModelPlacement.toAvatar(file, figure, remarks);
        figure.transform(toAvatar);
        Side.BOTH.forEach(this::requirePalm);
        List<TPose> arms =
                Side.BOTH.stream().map(side -> new TPose(figure, side)).toList();
        if (!BoneMap.isVrm(file) || !arms.stream().allMatch(TPose::isHeld)) {
            BindPose.restoreArms(figure);
            arms.forEach(TPose::straighten);
        }
        Map<Bone, Vector3dc> joints = new EnumMap<>(Bone.class);
        bones.keySet().forEach(bone -> joints.put(bone, figure.at(bone)));
        if (!joints.values().stream().allMatch(Vector3dc::isFinite)) {
            throw file.damaged("nodes", "the bones' matrices are too large or too flat to pose");
        }
        if (joints.putIfAbsent(Bone.NECK, figure.at(Bone.HEAD)) == null) {
            remarks.add("the model has no neck bone, so the head's joint stands in for it");
        }
        skeleton = new Skeleton(joints);
        meshes = new SkinnedMeshReader(file, figure);
    }

    /** Reads a model, or throws a {@link MudraException} that names what is damaged or missing. */
    public static Humanoid read(ModelFile model, Limits limits, Notes notes) {
        GltfFile file = GltfFile.read(model.source(), limits);
        IntStream.range(0, file.count("buffers")).forEach(file::buffer);
        Nodes nodes = new Nodes(file);
        return new Humanoid(file, nodes, BoneMap.find(file, nodes, model.bones(), limits, notes));
    }

    public GltfFile file() {
        return file;
    }

    /** Returns the T-pose's joints. Each is its node's place, but for a missing neck, which is put at the head. */
    public Skeleton skeleton() {
        return skeleton;
    }

    public OptionalInt node(Bone bone) {
        return figure.has(bone) ? OptionalInt.of(figure.node(bone)) : OptionalInt.empty();
    }

    public int nodeCount() {
        return nodes.count();
    }

    /** Returns a node's parent in the file, or −1 for a root. */
    public int parent(int node) {
        return nodes.parent(node);
    }

    /** Returns the nodes above one, nearest first. */
    public Set<Integer> ancestors(int node) {
        Set<Integer> above = new LinkedHashSet<>();
        for (int parent = parent(node); parent >= 0; parent = parent(parent)) {
            above.add(parent);
        }
        return above;
    }

    /**
     * Returns the node that moves this one, or −1. That is its parent, except for a bone that the file hangs outside
     * the bone above it, as Rigify does; such a bone follows only if it is given translations too.
     */
    public int carrier(int node) {
        return figure.carrier(node);
    }

    /** Returns a node's matrix in the file's space, as the file has it. */
    public Matrix4dc restWorld(int node) {
        return nodes.world(node);
    }

    /** Returns the rotation and uniform scale from the file's space to the avatar's frame. */
    public Matrix4dc toAvatar() {
        return toAvatar;
    }

    /** Returns a node's matrix in the avatar's frame, in the T-pose. */
    public Matrix4dc tPoseWorld(int node) {
        return figure.world(node);
    }

    /** Returns the body's surface, unless it is absent or compressed in a way that cannot be read. */
    public Optional<SkinnedMesh> mesh() {
        if (!meshRead) {
            mesh = meshes.read();
            meshRead = true;
        }
        return mesh;
    }

    public boolean isCompressed() {
        return meshes.isCompressed();
    }

    private void requirePalm(Side side) {
        Bone knuckle = Bone.finger(side, Finger.MIDDLE, 0);
        if (figure.has(knuckle) && figure.between(Bone.hand(side), knuckle).length() < 1e-6) {
            throw new MudraException(
                    file.name(),
                    "the bone " + knuckle.vrmName() + " starts at the wrist, so the hand has no direction",
                    "Move it to the knuckle, or map another bone to it.");
        }
    }

    /** Returns the height of the model's top in the avatar's frame, by the bounds that its file states. */
    public OptionalDouble statedTop() {
        return meshes.statedTop();
    }

    /** Returns the tip of each digit that has at least two bones: its end node, or else an estimate. */
    public List<RigPoint> fingertips(Side side) {
        TPose arm = new TPose(figure, side);
        List<RigPoint> tips = new ArrayList<>();
        for (Finger finger : Finger.ALL) {
            List<Bone> digit = arm.digit(finger);
            if (digit.size() > 1) {
                tips.add(skeleton.point(
                        side.id(finger.id() + "_tip"),
                        digit.get(digit.size() - 1),
                        arm.tip(finger),
                        arm.endNode(finger).isEmpty()));
            }
        }
        return tips;
    }

    /** Returns what was assumed while reading, for the calibration report. */
    public List<String> remarks() {
        return List.copyOf(remarks);
    }
}
