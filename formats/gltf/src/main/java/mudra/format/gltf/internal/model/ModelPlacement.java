package mudra.format.gltf.internal.model;

import java.util.List;
import mudra.api.rig.Bone;
import mudra.io.text.Numbers;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds how a model is turned and scaled in its file. The origin stays, so that positions match other programs'. */
final class ModelPlacement {
    /** A trunk leans less than this from the axis that its maker took as up. */
    private static final double LEAN = Math.toRadians(25);

    /** Axes that differ by less are the same one, seen through a relaxed stance. */
    private static final double SAME_AXIS = Math.toRadians(5);

    /** Arm lengths beyond which the file's unit is not the metre. */
    private static final double SHORTEST_ARM = 0.02;

    private static final double LONGEST_ARM = 6;
    private static final double LONGEST_ARM_IN_CENTIMETRES = 150;

    private ModelPlacement() {}

    /** Returns the matrix from the file's space to the avatar's frame. */
    static Matrix4d toAvatar(GltfFile file, PosedNodes figure, List<String> notes) {
        Vector3d spine = figure.between(Bone.HIPS, figure.has(Bone.NECK) ? Bone.NECK : Bone.HEAD);
        Vector3d shoulders = figure.between(Bone.RIGHT_UPPER_ARM, Bone.LEFT_UPPER_ARM);
        if (!(spine.cross(shoulders, new Vector3d()).length() > 0)) {
            throw file.damaged("nodes", "the trunk has no size: its hips, neck and shoulders are in one place or line");
        }
        int hips = figure.node(Bone.HIPS);
        int root = figure.carrier(hips);
        Matrix4d fileAxes = new Matrix4d();
        // The axes in which the mesh was made, as the hips carry them.
        Matrix4dc made = figure.nodes()
                .inverseBind(hips)
                .<Matrix4dc>map(inverse -> figure.world(hips).mul(inverse, new Matrix4d()))
                .orElse(root == Nodes.NONE ? fileAxes : figure.world(root));
        Vector3d up = snap(snap(spine, made, LEAN), fileAxes, SAME_AXIS);
        Vector3d left = snap(snap(shoulders, made, SAME_AXIS), fileAxes, SAME_AXIS / 5);
        Vector3d forward = left.cross(up, new Vector3d()).normalize();
        Matrix3d turn = new Matrix3d(up.cross(forward, new Vector3d()), up, forward).transpose();
        Matrix4d toAvatar = new Matrix4d().set(turn).scale(metresPerUnit(figure, notes));
        if (!toAvatar.isFinite()) {
            throw file.damaged("nodes", "the trunk has no shape: its shoulders lie along its spine");
        }
        return toAvatar;
    }

    /** Returns the axis of a frame that is within an angle of a direction, or else the direction. */
    private static Vector3d snap(Vector3dc direction, Matrix4dc frame, double within) {
        Vector3d unit = direction.normalize(new Vector3d());
        for (int column = 0; column < 3; column++) {
            Vector3d axis = frame.getColumn(column, new Vector3d()).normalize();
            if (Math.abs(axis.dot(unit)) > Math.cos(within)) {
                return axis.mul(Math.signum(axis.dot(unit)));
            }
        }
        return unit;
    }

    private static double metresPerUnit(PosedNodes figure, List<String> notes) {
        double arm = figure.between(Bone.RIGHT_UPPER_ARM, Bone.RIGHT_LOWER_ARM).length()
                + figure.between(Bone.RIGHT_LOWER_ARM, Bone.RIGHT_HAND).length();
        if (arm == 0 || (arm >= SHORTEST_ARM && arm <= LONGEST_ARM)) {
            return 1;
        }
        boolean centimetres = arm > LONGEST_ARM && arm <= LONGEST_ARM_IN_CENTIMETRES;
        double scale = centimetres ? 0.01 : arm > LONGEST_ARM ? 0.001 : 100;
        notes.add("an arm is " + Numbers.format(arm) + " units long, so the model was "
                + (scale > 1 ? "scaled up 100 times" : "read as " + (centimetres ? "centimetres" : "millimetres")));
        return scale;
    }
}
