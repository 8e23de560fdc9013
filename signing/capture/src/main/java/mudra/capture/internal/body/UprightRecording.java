package mudra.capture.internal.body;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.capture.Landmark;
import mudra.api.capture.Recording;
import mudra.capture.internal.signal.Maths;
import mudra.capture.internal.signal.Series;
import org.joml.Vector3d;

/**
 * A recording with the camera taken out: upright, and in metres for a signer with the reference rig's shoulders. Points
 * count from between the shoulders, with x to the signer's left, y up and z to the camera.
 */
public final class UprightRecording {
    /** A body point of less confidence is the tracker's guess. */
    static final double SURE = 0.5;

    private static final int LEFT = Landmark.SHOULDER.slot(Side.LEFT);
    private static final int RIGHT = Landmark.SHOULDER.slot(Side.RIGHT);

    /** A shoulder line this near to level or upright is the signer's own tilt. */
    private static final double OWN_TILT = Math.toRadians(15);

    /** The shoulders' width is judged over this many seconds to either side, so that a zoom or a cut is followed. */
    private static final double ZOOM_WINDOW = 2;

    private static final int ZOOM_SAMPLES = 25;

    /** How far a hand usually reaches from its wrist in the picture, in metres. */
    private static final double HAND_EXTENT = 0.14;

    private final Recording recording;
    private final Vector3d stretch = new Vector3d(1, -1, 0);
    private final Series middle;
    private final Series scale;
    private final boolean hasBody;
    private final WorldDepth world;
    private double roll;
    private int mirror = 1;

    /** {@code notes} hears how the camera stood. */
    public UprightRecording(Recording recording, double shoulderWidth, Consumer<String> notes) {
        this.recording = recording;
        middle = series(3);
        scale = series(1);
        hasBody = overShoulders((left, right) -> Maths.flatDistance(left, right)) > 0;
        if (hasBody && isInShares()) {
            stretch.mul(recording.width(), recording.height(), 1);
        }
        stretch.z = -DepthScale.of(recording, stretch);
        world = new WorldDepth(recording, stretch);
        if (!isFlat()) {
            world.correctedWidth().ifPresent(width -> stretch.z = -width);
        }
        if (hasBody) {
            followShoulders(shoulderWidth);
            standUp(notes);
        } else {
            middle.bridge();
            double extent = DepthScale.handExtent(recording, stretch);
            IntStream.range(0, frames()).forEach(frame -> scale.set(frame, HAND_EXTENT / extent));
        }
    }

    public Recording recording() {
        return recording;
    }

    WorldDepth world() {
        return world;
    }

    public int frames() {
        return recording.frames();
    }

    public double fps() {
        return recording.fps();
    }

    public boolean hasBody() {
        return hasBody;
    }

    /** Tells whether the landmarks have no depth. */
    public boolean isFlat() {
        return stretch.z == 0;
    }

    /** Makes an empty series as long as the recording. */
    public Series series(int width) {
        return new Series(recording.frames(), width, recording.fps());
    }

    /** Returns a {@link Landmark} slot's place. Depth counts only between points of one component. */
    public Vector3d point(int frame, int slot) {
        return upright(raw(frame, slot).sub(middle.vector(frame))).mul(scale.get(frame, 0));
    }

    /** Returns the middle of a pair of landmarks. */
    Vector3d between(int frame, Landmark pair) {
        return point(frame, pair.slot(Side.LEFT)).lerp(point(frame, pair.slot(Side.RIGHT)), 0.5);
    }

    /** Returns the way from the right one of a pair of landmarks to the left. */
    Vector3d across(int frame, Landmark pair) {
        return point(frame, pair.slot(Side.LEFT)).sub(point(frame, pair.slot(Side.RIGHT)));
    }

    /** Tells whether both of each pair were seen. */
    boolean hasBoth(int frame, Landmark... pairs) {
        return Arrays.stream(pairs).allMatch(pair -> recording.has(frame, pair.slot(Side.LEFT), pair.slot(Side.RIGHT)));
    }

    /** Returns where the shoulders' middle is in the picture, in metres along the signer's x. */
    double sway(int frame) {
        return upright(middle.vector(frame)).x;
    }

    /** Returns the metres for each unit of the picture. */
    double scale(int frame) {
        return scale.get(frame, 0);
    }

    private Vector3d raw(int frame, int slot) {
        return recording.point(frame, slot).mul(stretch);
    }

    private Vector3d upright(Vector3d vector) {
        return vector.rotateZ(-roll).mul(mirror, 1, 1);
    }

    private double overShoulders(ToDoubleBiFunction<Vector3d, Vector3d> measure) {
        return Maths.median(IntStream.range(0, frames())
                .filter(frame -> recording.has(frame, LEFT, RIGHT))
                .mapToDouble(frame -> measure.applyAsDouble(raw(frame, LEFT), raw(frame, RIGHT))));
    }

    /** Tells coordinates from 0 to 1 across the picture from pixels, and from shoulder widths about the origin. */
    private boolean isInShares() {
        return overShoulders(Maths::flatDistance) < 0.9
                && Math.abs(overShoulders((left, right) -> (left.x + right.x) / 2) - 0.5) < 0.45
                && Math.abs(overShoulders((left, right) -> (left.y + right.y) / 2) + 0.55) < 0.5;
    }

    private void followShoulders(double shoulderWidth) {
        double usual = overShoulders(Maths::flatDistance);
        Series widths = series(1);
        for (int frame = 0; frame < frames(); frame++) {
            double width = Maths.flatDistance(raw(frame, LEFT), raw(frame, RIGHT));
            if (recording.has(frame, LEFT, RIGHT) && width > usual / 10) {
                middle.set(frame, raw(frame, LEFT).lerp(raw(frame, RIGHT), 0.5));
                widths.set(frame, width);
            }
        }
        middle.removeSpikes(usual / 4);
        middle.bridge();
        widths.bridge();
        double step = ZOOM_WINDOW * fps() / ZOOM_SAMPLES;
        for (int frame = 0; frame < frames(); frame++) {
            int centre = frame;
            double width = Maths.median(IntStream.rangeClosed(-ZOOM_SAMPLES, ZOOM_SAMPLES)
                    .map(sample -> centre + (int) Math.round(sample * step))
                    .filter(widths::has)
                    .mapToDouble(other -> widths.get(other, 0)));
            scale.set(frame, shoulderWidth / width);
        }
    }

    private void standUp(Consumer<String> notes) {
        double angle = Math.atan2(
                overShoulders((left, right) -> left.y - right.y), overShoulders((left, right) -> left.x - right.x));
        double tilt = Math.IEEEremainder(angle, Math.PI / 2);
        roll = Math.abs(tilt) < OWN_TILT ? angle - tilt : angle;
        double headHeight = Maths.median(Stream.of(Landmark.NOSE, Landmark.EYE_CORNER)
                .flatMapToDouble(mark -> IntStream.range(0, frames())
                        .filter(frame -> recording.has(frame, mark.slot()))
                        .mapToDouble(frame -> point(frame, mark.slot()).y)));
        if (headHeight < 0) {
            roll = Math.IEEEremainder(roll + Math.PI, 2 * Math.PI);
            mirror = -1;
            notes.accept("the landmarks are mirrored against their labels, and were flipped back");
        }
        if (Math.abs(roll) > OWN_TILT / 2) {
            notes.accept("the camera was turned by " + Math.round(Math.abs(Math.toDegrees(roll)))
                    + " degrees; the signer was set upright");
        }
    }
}
