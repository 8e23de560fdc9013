package mudra.format.gltf.internal.model;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import mudra.api.rig.Bone;
import org.joml.Vector3d;

/** All of a model's surfaces as one mesh, in the T-pose and the avatar's frame. */
public final class SkinnedMesh {
    /** How many bones may move one vertex. A slot that is not used has the weight 0. */
    public static final int INFLUENCES = 4;

    // The reader fills these in.
    final float[] positions;
    final byte[] bones;
    final float[] weights;
    final BitSet accessories = new BitSet();
    int[] triangles = new int[0];

    /** Each vertex's squared movement, for the features that have morphs. */
    final Map<FacePart, float[]> movements = new EnumMap<>(FacePart.class);

    SkinnedMesh(int vertices) {
        positions = new float[3 * vertices];
        bones = new byte[INFLUENCES * vertices];
        weights = new float[INFLUENCES * vertices];
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    /** Puts a vertex's position into {@code dest}, and returns it. */
    public Vector3d position(int vertex, Vector3d dest) {
        return dest.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    public int triangleCount() {
        return triangles.length / 3;
    }

    /** Returns the vertex at corner 0, 1 or 2 of a triangle. */
    public int corner(int triangle, int corner) {
        return triangles[3 * triangle + corner];
    }

    /** Returns a bone that moves a vertex; slot 0 has the strongest. Other nodes count as the bone that carries them. */
    public Bone bone(int vertex, int slot) {
        return Bone.ALL.get(bones[INFLUENCES * vertex + slot]);
    }

    /** Returns the weight of {@link #bone}. A vertex's weights add up to 1. */
    public double weight(int vertex, int slot) {
        return weights[INFLUENCES * vertex + slot];
    }

    /** Returns the weight that some bones have on a vertex. */
    public double weight(int vertex, Predicate<Bone> among) {
        double sum = 0;
        for (int slot = 0; slot < INFLUENCES; slot++) {
            sum += among.test(bone(vertex, slot)) ? weight(vertex, slot) : 0;
        }
        return sum;
    }

    /** Returns the centre of a feature, if morphs show it, with its right half mirrored about an x onto its left. */
    public Optional<Vector3d> feature(FacePart feature, double middle) {
        float[] moved = movements.getOrDefault(feature, new float[0]);
        Vector3d sum = new Vector3d();
        Vector3d at = new Vector3d();
        double total = 0;
        for (int vertex = 0; vertex < moved.length; vertex++) {
            position(vertex, at);
            at.x = middle + Math.abs(at.x - middle);
            sum.fma(moved[vertex], at);
            total += moved[vertex];
        }
        return total > 0 ? Optional.of(sum.div(total)) : Optional.empty();
    }

    /** Tells whether a vertex is of hair, a hat, glasses, a tail or the like, by its mesh, material or joint. */
    public boolean isAccessory(int vertex) {
        return accessories.get(vertex);
    }
}
