package mudra.format.gltf.internal.model;

import mudra.api.base.Side;
import mudra.api.rig.Bone;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Undoes a pose that a model was saved in, by turning its joints back to how its skin was bound. */
final class BindPose {
    /** The trunk keeps a smaller difference, which is how its maker wants it to stand. */
    private static final double STANCE = Math.toRadians(8);

    private static final double COLLAR_STANCE = Math.toRadians(20);
    private static final double ROUNDING = Math.toRadians(0.5);

    /** Matrices that put a joint further than this share of its bone from the node's place are of another skeleton. */
    private static final double SAME_JOINT = 0.25;

    private BindPose() {}

    static void restoreTrunk(PosedNodes figure) {
        for (int node : figure.nodes().path(figure.node(Bone.HEAD))) {
            if (figure.nodes().depth(node) > figure.nodes().depth(figure.node(Bone.HIPS))) {
                restore(figure, node, STANCE);
            }
        }
        Side.BOTH.stream()
                .map(Bone::shoulder)
                .filter(figure::has)
                .forEach(collar -> restore(figure, figure.node(collar), COLLAR_STANCE));
    }

    static void restoreArms(PosedNodes figure) {
        for (Side side : Side.BOTH) {
            figure.from(figure.node(Bone.upperArm(side))).forEach(node -> restore(figure, node, ROUNDING));
        }
    }

    private static void restore(PosedNodes figure, int node, double tolerance) {
        int parent = figure.carrier(node);
        for (Nodes.Skin skin : figure.nodes().skins()) {
            Matrix4dc own = skin.inverseBinds().get(node);
            Matrix4dc above = skin.inverseBinds().get(parent);
            if (own != null && above != null) {
                Matrix4d bound = figure.world(parent).mul(above, new Matrix4d()).mul(own.invert(new Matrix4d()));
                Quaterniond turn = bound.mul(figure.world(node).invert(new Matrix4d()), new Matrix4d())
                        .getUnnormalizedRotation(new Quaterniond())
                        .normalize();
                double miss = bound.getTranslation(new Vector3d()).distance(figure.at(node));
                if (miss <= SAME_JOINT * figure.at(node).distance(figure.at(parent))
                        && Math.abs(turn.w) < Math.cos(tolerance / 2)) {
                    figure.turn(node, turn);
                }
                return;
            }
        }
    }
}
