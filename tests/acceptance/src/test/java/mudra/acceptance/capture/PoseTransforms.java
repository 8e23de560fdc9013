package mudra.acceptance.capture;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import mudra.testkit.Needs;
import org.joml.Vector3d;

/** Does the arithmetic of the pose-format library's transforms on a MediaPipe recording of one person. */
final class PoseTransforms {
    /** The face mesh's pairs that Mudra reads, left and right. */
    private static final Map<Integer, Integer> FACE_PAIRS =
            Map.of(291, 61, 454, 234, 263, 33, 386, 159, 374, 145, 336, 107, 334, 105);

    private final ByteBuffer file;
    private final List<String> names = new ArrayList<>();
    private final FloatBuffer data;

    /** Points in all frames. Each has three coordinates, and their confidences follow all of those. */
    private final int count;

    PoseTransforms(String shared) throws IOException {
        file = ByteBuffer.wrap(Files.readAllBytes(Needs.shared(shared))).order(ByteOrder.LITTLE_ENDIAN);
        for (int groups = file.position(10).getShort(); groups > 0; groups--) {
            String group = text();
            text();
            int points = file.getShort();
            int drawing = 4 * file.getShort() + 6 * file.getShort();
            IntStream.range(0, points).forEach(point -> names.add(group + " " + text()));
            file.position(file.position() + drawing);
        }
        data = file.position(file.position() + (file.getFloat(0) > 0.15 ? 10 : 6))
                .asFloatBuffer();
        count = data.limit() / 4;
    }

    byte[] bytes() {
        return file.array().clone();
    }

    PoseTransforms size(int width, int height) {
        file.putShort(4, (short) width).putShort(6, (short) height);
        return this;
    }

    PoseTransforms withoutFace() {
        IntStream.range(0, count)
                .filter(point -> names.get(point % names.size()).startsWith("FACE"))
                .forEach(point -> data.put(3 * count + point, 0));
        return this;
    }

    PoseTransforms normalize() {
        Vector3d middle = new Vector3d();
        double width = 0;
        int frames = count / names.size();
        for (int frame = 0; frame < frames; frame++) {
            Vector3d left = point(frame * names.size() + names.indexOf("POSE_LANDMARKS LEFT_SHOULDER"));
            Vector3d right = point(frame * names.size() + names.indexOf("POSE_LANDMARKS RIGHT_SHOULDER"));
            width += left.distance(right) / frames;
            middle.fma(0.5 / frames, left.add(right));
        }
        double unit = width;
        IntStream.range(0, 3).forEach(axis -> change(seen(), axis, value -> (value - middle.get(axis)) / unit));
        return this;
    }

    /** As {@code normalize_pose_size}. */
    PoseTransforms resize(int side) {
        IntStream.range(0, 3).forEach(axis -> change(seen(), axis, value -> (value + 1.25) * side / 2.5));
        return size(side, side);
    }

    PoseTransforms focus() {
        int[] sides = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            DoubleSummaryStatistics range = statistics(seen(), axis, value -> value);
            change(seen(), axis, value -> value - range.getMin());
            sides[axis] = (int) Math.ceil(range.getMax() - range.getMin());
        }
        return size(sides[0], sides[1]);
    }

    PoseTransforms flip(int axis) {
        change(seen(), axis, value -> -value);
        return this;
    }

    /** As {@code mirror_horizontal}, which leaves the world landmarks alone. */
    PoseTransforms mirror() {
        float[] before = new float[data.limit()];
        data.get(0, before);
        for (int own = 0; own < names.size(); own++) {
            if (!names.get(own).contains("WORLD")) {
                int shift = names.indexOf(opposite(names.get(own))) - own;
                for (int point = own; point < count; point += names.size()) {
                    data.put(3 * point, before, 3 * (point + shift), 3);
                    data.put(3 * point, file.getShort(4) - data.get(3 * point));
                    data.put(3 * count + point, before[3 * count + point + shift]);
                }
            }
        }
        return this;
    }

    /** As {@code normalize_distribution}. */
    PoseTransforms standardise() {
        int[] seen = seen();
        for (int own = 0; own < names.size(); own++) {
            int index = own;
            int[] points = IntStream.of(seen)
                    .filter(point -> point % names.size() == index)
                    .toArray();
            for (int axis = 0; axis < 3; axis++) {
                double mean = statistics(points, axis, value -> value).getAverage();
                double variance = statistics(points, axis, value -> Math.pow(value - mean, 2))
                        .getAverage();
                change(points, axis, value -> (value - mean) / Math.sqrt(variance));
            }
        }
        return this;
    }

    private static String opposite(String name) {
        for (Map.Entry<Integer, Integer> pair : FACE_PAIRS.entrySet()) {
            List<String> both = List.of("FACE_LANDMARKS " + pair.getKey(), "FACE_LANDMARKS " + pair.getValue());
            if (both.contains(name)) {
                return both.get(1 - both.indexOf(name));
            }
        }
        return name.contains("LEFT") ? name.replace("LEFT", "RIGHT") : name.replace("RIGHT", "LEFT");
    }

    private int[] seen() {
        return IntStream.range(0, count)
                .filter(point -> data.get(3 * count + point) > 0)
                .toArray();
    }

    private Vector3d point(int index) {
        return new Vector3d(data.get(3 * index), data.get(3 * index + 1), data.get(3 * index + 2));
    }

    private DoubleSummaryStatistics statistics(int[] points, int axis, DoubleUnaryOperator measure) {
        return IntStream.of(points)
                .mapToDouble(point -> data.get(3 * point + axis))
                .map(measure)
                .summaryStatistics();
    }

    private void change(int[] points, int axis, DoubleUnaryOperator change) {
        for (int point : points) {
            data.put(3 * point + axis, (float) change.applyAsDouble(data.get(3 * point + axis)));
        }
    }

    private String text() {
        byte[] bytes = new byte[file.getShort()];
        file.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
