package mudra.format.pose.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Side;
import mudra.api.base.Source;
import mudra.api.capture.Landmark;
import mudra.api.capture.Recording;
import mudra.io.text.FrameList;
import mudra.io.text.Numbers;

/** Parses a {@code .pose} file as a stream, and keeps only the landmarks that the reader uses. */
final class PoseFile {
    private static final double LOWEST_FPS = 0.1;
    private static final double HIGHEST_FPS = 1000;

    /** No picture is this large: such a coordinate is damage. */
    private static final double FARTHEST = 1e7;

    private static final long COUNT_WRAPS_AT = 1 << 16;

    private final Source source;
    private final ByteInput in;
    private final Limits limits;
    private final Notes notes;
    private final Header header;
    private final Layout layout;
    private final SignerPicker picker = new SignerPicker();
    private final List<float[]> frames = new ArrayList<>();
    private final BitSet brokenFrames = new BitSet();

    private PoseFile(Source source, ByteInput in, Limits limits, Notes notes) throws IOException {
        this.source = source;
        this.in = in;
        this.limits = limits;
        this.notes = notes;
        header = Header.read(in);
        layout = new Layout(header);
    }

    static Recording read(Source source, Limits limits, Notes notes) {
        if (source.size() > limits.binaryBytes()) {
            throw new MudraException(
                    source.name(),
                    "the recording is larger than the limit of " + (limits.binaryBytes() >> 20) + " MiB",
                    "Split it, or reduce its face points.");
        }
        try (ByteInput in = new ByteInput(source)) {
            return new PoseFile(source, in, limits, notes).body();
        } catch (IOException e) {
            throw MudraException.ofIo(source.name(), "read", e);
        }
    }

    private Recording body() throws IOException {
        if (!layout.isUsable()) {
            throw new MudraException(
                    source.name(),
                    "the recording has neither shoulders nor a hand under names that Mudra knows",
                    "Export MediaPipe Holistic, OpenPose or COCO-WholeBody landmarks.");
        }
        long at = in.offset();
        boolean wide = header.version() == 2;
        double fps = wide ? in.decimal("the frame rate") : in.unsignedShort("the frame rate");
        if (!(fps >= LOWEST_FPS && fps <= HIGHEST_FPS)) {
            throw in.damaged(at, "the frame rate is " + Numbers.format(fps) + ", not between 0.1 and 1000");
        }
        long count = wide ? in.unsignedInt("the frame count") : in.unsignedShort("the frame count");
        if (header.version() == 0) {
            checkLength(count, fps);
            readListed((int) count);
        } else {
            readBlocks(count, fps);
        }
        if (picker.mostPeople() > 1) {
            notes.add(source.name(), "it shows up to " + picker.mostPeople() + " people; the largest is read");
        }
        if (!brokenFrames.isEmpty()) {
            notes.add(
                    source.name(),
                    "points that are NaN or infinite count as not seen, in " + FrameList.of(brokenFrames));
        }
        if (isStandardised()) {
            throw new MudraException(
                    source.name(),
                    "each point was rescaled by itself, as normalize_distribution does, so the body's shape is lost",
                    "Give the recording as it was tracked, or undo that with unnormalize_distribution.");
        }
        return new Recording(header.width(), header.height(), fps, frames);
    }

    /** Version 0.0 lists the people of each frame, with each point's confidence after its coordinates. */
    private void readListed(int count) throws IOException {
        int[] starts = new int[header.points() + 1];
        int point = 0;
        for (Header.Group group : header.groups()) {
            for (int i = 0; i < group.points().size(); i++, point++) {
                starts[point + 1] = starts[point] + (group.axes() + 1) * Float.BYTES;
            }
        }
        for (int frame = 0; frame < count; frame++) {
            String what = "frame " + frame + " of " + count;
            for (int people = in.unsignedShort(what); people > 0; people--) {
                in.skip(Short.BYTES, what);
                ByteBuffer data = in.bytes(starts[header.points()], what);
                offer(index -> {
                    int end = starts[index + 1] - Float.BYTES;
                    return point(data, starts[index], (end - starts[index]) / Float.BYTES, data.getFloat(end));
                });
            }
            frames.add(picker.take());
        }
        noteLeftOver(in);
    }

    /** Later versions hold all coordinates, and then all confidences. */
    private void readBlocks(long declared, double fps) throws IOException {
        int people = in.unsignedShort("the number of people");
        if (people == 0) {
            throw in.damaged(in.offset() - Short.BYTES, "the recording holds no person");
        }
        int pointBytes = header.axes() * Float.BYTES;
        long count = frameCount(declared, (long) people * header.points() * (pointBytes + Float.BYTES));
        checkLength(count, fps);
        try (ByteInput second = new ByteInput(source)) {
            second.skip(in.offset() + count * people * header.points() * pointBytes, "the coordinates");
            for (int frame = 0; frame < count; frame++) {
                for (int person = 0; person < people; person++) {
                    ByteBuffer data = in.bytes(header.points() * pointBytes, "the coordinates");
                    ByteBuffer sure = second.bytes(header.points() * Float.BYTES, "the confidences");
                    offer(index -> point(data, index * pointBytes, header.axes(), sure.getFloat(index * Float.BYTES)));
                }
                frames.add(picker.take());
            }
            noteLeftOver(second);
        }
    }

    /** Version 0.1 has 16 bits for the count, so a long recording's length is known only from its size. */
    private long frameCount(long declared, long frameBytes) {
        long held = in.remaining() / frameBytes;
        if (held < declared) {
            throw in.cutOff("after the data for " + held + " of its " + declared + " frames");
        }
        if (header.version() != 1 || held == declared) {
            return declared;
        }
        if (in.remaining() % frameBytes != 0) {
            throw in.cutOff("or damaged: its size fits no whole number of frames");
        }
        if (held % COUNT_WRAPS_AT != declared) {
            notes.add(source.name(), "the header counts " + declared + " frames, but " + held + " are there and read");
        }
        return held;
    }

    private void checkLength(long count, double fps) {
        if (count == 0) {
            throw in.damaged(in.offset(), "the recording has no frames");
        }
        if (count > limits.frames() || count / fps > limits.seconds()) {
            throw new MudraException(
                    in.place(in.offset()),
                    "the recording is longer than the limit of " + limits.frames() + " frames or "
                            + Numbers.format(limits.seconds()) + " seconds",
                    "Split it into shorter files.");
        }
    }

    /** Tells whether each point was scaled by itself to a mean of 0 and a variance of 1, which leaves no body. */
    private boolean isStandardised() {
        return Side.BOTH.stream()
                        .flatMap(side -> Stream.of(Landmark.SHOULDER.slot(side), Landmark.handSlot(side, 0)))
                        .filter(this::isStandardised)
                        .count()
                > 1;
    }

    private boolean isStandardised(int slot) {
        return IntStream.range(0, 2).allMatch(axis -> {
            double[] values = frames.stream()
                    .filter(frame -> frame[slot * Recording.STRIDE + 3] > 0)
                    .mapToDouble(frame -> frame[slot * Recording.STRIDE + axis])
                    .toArray();
            double mean = Arrays.stream(values).average().orElse(1);
            double square =
                    Arrays.stream(values).map(value -> value * value).average().orElse(0);
            return Math.abs(mean) < 0.01 && Math.abs(square - 1) < 0.01;
        });
    }

    private void noteLeftOver(ByteInput end) {
        if (end.remaining() > 0) {
            notes.add(end.place(end.offset()), end.remaining() + " bytes after the last frame are ignored");
        }
    }

    private static float[] point(ByteBuffer data, int at, int axes, float confidence) {
        float z = axes > 2 ? data.getFloat(at + 2 * Float.BYTES) : 0;
        return new float[] {data.getFloat(at), data.getFloat(at + Float.BYTES), z, confidence};
    }

    private void offer(IntFunction<float[]> points) {
        float[] person = new float[Landmark.SLOTS * Recording.STRIDE];
        for (int slot = 0; slot < Landmark.SLOTS; slot++) {
            if (layout.point(slot) < 0) {
                continue;
            }
            float[] point = points.apply(layout.point(slot));
            double size = Math.abs(point[0]) + Math.abs(point[1]) + Math.abs(point[2]) + Math.abs(point[3]);
            if (!(size < FARTHEST)) {
                brokenFrames.set(frames.size());
            } else if (point[3] > 0 && (point[0] != 0 || point[1] != 0)) {
                point[3] = Math.min(1, point[3]);
                System.arraycopy(point, 0, person, slot * Recording.STRIDE, Recording.STRIDE);
            }
        }
        picker.offer(person);
    }
}
