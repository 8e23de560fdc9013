package mudra.format.gltf.internal.export;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/** One animated property of a node: so many floats a frame. */
final class AnimationChannel {
    /** A smaller change is rounding. */
    private static final float STILL = 1e-6f;

    final int node;
    private final int width;
    private final float[] values;

    AnimationChannel(int node, int frames, int width) {
        this.node = node;
        this.width = width;
        values = new float[frames * width];
    }

    void set(int frame, int component, double value) {
        values[frame * width + component] = (float) value;
    }

    void set(int frame, Vector3dc vector) {
        for (int i = 0; i < 3; i++) {
            set(frame, i, vector.get(i));
        }
    }

    /** Takes the sign nearer to the frame before: some players blend quaternions component by component. */
    void set(int frame, Quaterniondc turn) {
        double[] q = {turn.x(), turn.y(), turn.z(), turn.w()};
        double along = 0;
        for (int i = 0; i < 4; i++) {
            along += q[i] * (frame > 0 ? values[(frame - 1) * 4 + i] : i == 3 ? 1 : 0);
        }
        double scale = Math.copySign(1 / Math.sqrt(turn.lengthSquared()), along);
        for (int i = 0; i < 4; i++) {
            set(frame, i, q[i] * scale);
        }
    }

    boolean isStill() {
        return staysAt(component -> values[component]);
    }

    boolean staysAt(IntToDoubleFunction components) {
        return IntStream.range(0, values.length)
                .allMatch(i -> Math.abs(values[i] - components.applyAsDouble(i % width))
                        <= STILL * Math.max(1, Math.abs(values[i])));
    }

    /** Returns the values of the first frames. */
    float[] values(int frames) {
        return Arrays.copyOf(values, frames * width);
    }
}
