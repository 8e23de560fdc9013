package mudra.puppet.internal.motion;

import java.util.function.Consumer;
import org.joml.Vector3d;

/**
 * The expression of one mesh on the head. It works where the wearable is drawn, before the look's changes, so those can
 * never undo it: a larger eye still closes.
 */
interface FaceFeature {
    FaceFeature STILL = frame -> vertex -> {};

    /** Returns what moves a vertex's x and y in this frame, in metres as drawn. A mirror image is given unmirrored. */
    Consumer<Vector3d> at(Frame frame);

    default double opacity(Frame frame) {
        return 1;
    }

    /** See {@link Mover#slide}. */
    default void slide(Frame frame, Vector3d slide) {}
}
