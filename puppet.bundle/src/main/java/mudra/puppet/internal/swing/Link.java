package mudra.puppet.internal.swing;

import mudra.puppet.internal.format.Loop;
import mudra.puppet.internal.format.OwnBone;
import mudra.puppet.internal.format.Wearable;
import org.joml.Matrix3x2d;

/**
 * A wearable's own bone in an outfit.
 *
 * @param parent an earlier link's index, or -1
 */
record Link(Wearable wearable, OwnBone bone, int parent) {
    /** Returns how it moves the drawing, but for its own spring, given how the earlier links do. */
    Matrix3x2d carried(Matrix3x2d[] earlier, double periods) {
        Matrix3x2d transform = parent < 0 ? new Matrix3x2d() : new Matrix3x2d(earlier[parent]);
        Loop loop = bone.loop();
        if (loop != null) {
            loop.apply(periods, bone.pivot(), transform);
        }
        return transform;
    }

    /** Returns how many periods of its loop a time in seconds is. */
    double periods(double time) {
        Loop loop = bone.loop();
        return loop == null ? 0 : time / loop.period();
    }

    /** Turns a transform about the pivot, by as much as the link's bend exceeds its parent's. */
    Matrix3x2d bent(Matrix3x2d carried, double[] bends, int index) {
        return bone.spring() == null
                ? carried
                : carried.rotateAbout(
                        bends[index] - parentBend(bends),
                        bone.pivot().x(),
                        bone.pivot().y());
    }

    double parentBend(double[] bends) {
        return parent < 0 ? 0 : bends[parent];
    }
}
