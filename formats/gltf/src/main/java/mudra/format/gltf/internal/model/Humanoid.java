package mudra.format.gltf.internal.model;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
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
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/**
 * A model whose humanoid bones are known, as it stands in its file and straightened into the T-pose. A VRM that rests in
 * a T-pose keeps it exactly, since players take that rest pose as the normalised one. For use by one thread.
 *
 * @param figure the nodes in the avatar's frame, in the T-pose
 * @param toAvatar the rotation and uniform scale from the file's space to the avatar's frame
 * @param skeleton the T-pose's joints; each is its node's place, but for a missing neck, which is put at the head
 * @param remarks what was assumed while reading, for the calibration report
 */
public record Humanoid(GltfFile file, PosedNodes figure, Matrix4dc toAvatar, Skeleton skeleton, List<String> remarks) {
    /** Reads a model, or throws a {@link MudraException} that names what is damaged or missing. */
    public static Humanoid read(ModelFile model, Limits limits, Notes notes) {
        GltfFile file = GltfFile.read(model.source(), limits);
        IntStream.range(0, file.count("buffers")).forEach(file::buffer);
        Nodes nodes = new Nodes(file);
        Map<Bone, Integer> bones = BoneMap.find(file, nodes, model.bones(), limits, notes);
        PosedNodes figure = new PosedNodes(file, nodes, bones);
        List<String> remarks = new ArrayList<>();
        BindPose.restoreTrunk(figure);
        Matrix4d toAvatar = ModelPlacement.toAvatar(file, figure, remarks);
        figure.transform(toAvatar);
        Side.BOTH.forEach(side -> requirePalm(file, figure, side));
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
        return new Humanoid(file, figure, toAvatar, new Skeleton(joints), remarks);
    }

    public OptionalInt node(Bone bone) {
        return figure.has(bone) ? OptionalInt.of(figure.node(bone)) : OptionalInt.empty();
    }

    /** Returns the nodes as the file has them, in its own space. */
    public Nodes nodes() {
        return figure.nodes();
    }

    public SkinnedMeshReader meshes() {
        return new SkinnedMeshReader(file, figure);
    }

    private static void requirePalm(GltfFile file, PosedNodes figure, Side side) {
        Bone knuckle = Bone.finger(side, Finger.MIDDLE, 0);
        if (figure.has(knuckle) && figure.between(Bone.hand(side), knuckle).length() < 1e-6) {
            throw new MudraException(
                    file.name(),
                    "the bone " + knuckle.vrmName() + " starts at the wrist, so the hand has no direction",
                    "Move it to the knuckle, or map another bone to it.");
        }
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
}
