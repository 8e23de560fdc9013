package mudra.format.capture.internal.file;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.Side;
import org.joml.Vector3d;

/** One person's landmarks, in the file's own units: x to the picture's right, y down and z away from the camera. */
public final class Recording {
    /** Floats for each point: x, y, z and confidence. */
    static final int STRIDE = 4;

    private final int width;
    private final int height;
    private final double fps;
    private final List<float[]> frames;

    Recording(Header header, double fps, List<float[]> frames) {
        this.width = Math.max(1, header.width());
        this.height = Math.max(1, header.height());
        this.fps = fps;
        this.frames = frames;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public double fps() {
        return fps;
    }

    public int frames() {
        return frames.size();
    }

    /** Returns the tracker's confidence in a {@link Landmark} slot: 0 if the point is missing or no number. */
    public double confidence(int frame, int slot) {
        return frames.get(frame)[slot * STRIDE + 3];
    }

    /** Tells whether all these slots were seen. */
    public boolean has(int frame, int... slots) {
        for (int slot : slots) {
            if (confidence(frame, slot) == 0) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether each point was scaled by itself to a mean of 0 and a variance of 1, which leaves no body. */
    boolean isStandardised() {
        return Side.BOTH.stream()
                        .flatMap(side -> Stream.of(Landmark.SHOULDER.slot(side), Landmark.handSlot(side, 0)))
                        .filter(this::isStandardised)
                        .count()
                > 1;
    }

    private boolean isStandardised(int slot) {
        return IntStream.range(0, 2).allMatch(axis -> {
            double[] values = frames.stream()
                    .filter(frame -> frame[slot * STRIDE + 3] > 0)
                    .mapToDouble(frame -> frame[slot * STRIDE + axis])
                    .toArray();
            double mean = Arrays.stream(values).average().orElse(1);
            double square =
                    Arrays.stream(values).map(value -> value * value).average().orElse(0);
            return Math.abs(mean) < 0.01 && Math.abs(square - 1) < 0.01;
        });
    }

    public Vector3d point(int frame, int slot) {
        float[] values = frames.get(frame);
        return new Vector3d(values[slot * STRIDE], values[slot * STRIDE + 1], values[slot * STRIDE + 2]);
    }
}
