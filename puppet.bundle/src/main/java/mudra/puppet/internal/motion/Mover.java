package mudra.puppet.internal.motion;

import mudra.puppet.internal.fit.LoadedMesh;
import org.joml.Vector3d;

/** Poses one mesh. It keeps nothing from one frame to the next. */
interface Mover {
    /** Fills in x, y and z of each vertex, given the mesh as the wearable's own bones have bent it. */
    void place(Frame frame, LoadedMesh bent, float[] positions);

    default double opacity(Frame frame) {
        return 1;
    }

    /** Moves {@code slide} by how far the mesh's sliding layers go, in metres as drawn. */
    default void slide(Frame frame, Vector3d slide) {}

    /** Returns its place in the draw order, given the depth in its file. */
    default double order(Frame frame, double depth) {
        return depth;
    }
}
