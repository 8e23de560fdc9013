package mudra.format.gltf.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Which nodes move each vertex of one primitive, and how much. A vertex's weights add up to 1. */
final class Influences {
    private static final int PER_SET = 4;
    private static final int MOST_SETS = 4;

    private final List<Integer> nodes;
    private final List<Matrix4dc> matrices;
    private final int slots;
    private final int[] joints;
    private final float[] weights;

    private Influences(List<Integer> nodes, List<Matrix4dc> matrices, int slots, int vertices) {
        this.nodes = nodes;
        this.matrices = matrices;
        this.slots = slots;
        joints = new int[slots * vertices];
        weights = new float[slots * vertices];
    }

    static Influences rigid(PosedNodes figure, int node, int vertices) {
        Influences rigid = new Influences(List.of(node), List.of(figure.world(node)), 1, vertices);
        Arrays.fill(rigid.weights, 1);
        return rigid;
    }

    static Influences skinned(
            GltfFile file, PosedNodes figure, Nodes.Skin skin, JsonNode primitive, int vertices, String place) {
        JsonNode attributes = primitive.path("attributes");
        int sets = (int) IntStream.range(0, MOST_SETS)
                .takeWhile(set -> attributes.has("JOINTS_" + set))
                .count();
        List<Matrix4dc> matrices = skin.joints().stream()
                .<Matrix4dc>map(node ->
                        figure.world(node).mul(skin.inverseBinds().getOrDefault(node, new Matrix4d()), new Matrix4d()))
                .toList();
        Influences all = new Influences(skin.joints(), matrices, PER_SET * sets, vertices);
        for (int set = 0; set < sets; set++) {
            int[] joints = file.ints(file.index("accessors", attributes.path("JOINTS_" + set), place), PER_SET);
            float[] weights = file.floats(file.index("accessors", attributes.path("WEIGHTS_" + set), place), PER_SET);
            if (joints.length != PER_SET * vertices || weights.length != joints.length) {
                throw file.damaged(place, "its positions, joints and weights differ in number");
            }
            for (int i = 0; i < joints.length; i++) {
                if (matrices.isEmpty() || (weights[i] > 0 && (joints[i] < 0 || joints[i] >= matrices.size()))) {
                    throw file.damaged(place, "a vertex names joint " + joints[i] + " of " + matrices.size());
                }
                int at = i / PER_SET * all.slots + set * PER_SET + i % PER_SET;
                all.joints[at] = weights[i] > 0 ? joints[i] : 0;
                all.weights[at] = Math.max(0, weights[i]);
            }
        }
        IntStream.range(0, vertices).forEach(all::normalise);
        return all;
    }

    int slots() {
        return slots;
    }

    double weight(int vertex, int slot) {
        return weights[slots * vertex + slot];
    }

    int node(int vertex, int slot) {
        return nodes.get(joints[slots * vertex + slot]);
    }

    /** Returns the matrix from the primitive's space to the figure's. */
    Matrix4dc matrix(int vertex, int slot) {
        return matrices.get(joints[slots * vertex + slot]);
    }

    /** A vertex without weights follows the skin's first joint. */
    private void normalise(int vertex) {
        double total = 0;
        for (int slot = 0; slot < slots; slot++) {
            total += weight(vertex, slot);
        }
        for (int slot = 0; slot < slots; slot++) {
            weights[slots * vertex + slot] = total > 0 ? (float) (weight(vertex, slot) / total) : slot == 0 ? 1 : 0;
        }
    }
}
