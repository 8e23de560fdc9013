package mudra.motion;

import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import mudra.api.base.Side;
import mudra.api.paradigm.ArmSpan;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Gaze;
import mudra.api.paradigm.Sample;
import mudra.api.rig.Rig;
import mudra.io.text.Problems;
import org.jspecify.annotations.Nullable;

/** A timeline's values and conditions at one time, on one rig. One thread uses it at a time. */
public final class Sampler implements Sample {
    private final Timeline timeline;
    private final Dimension[] dimensions;

    /** For each part that has dimensions: its cursor, and their indices. */
    private final Cursor[] cursors;

    private final int[][] indices;
    private final Cursor visemes;
    private final Cursor emotions;
    private final Cursor gaze;
    private final @Nullable ArmSpan[] arms = new ArmSpan[Side.BOTH.size()];
    private final double[] values;
    /** By dimension. */
    private final Cursor[] owners;

    private DoubleUnaryOperator visemeTime = DoubleUnaryOperator.identity();

    /** Points that the rig lacks, or that an arm cannot use, go to {@code problems}. */
    public Sampler(Timeline timeline, Rig rig, Problems problems) {
        this.timeline = timeline;
        dimensions = timeline.paradigm().dimensions().toArray(Dimension[]::new);
        values = new double[dimensions.length];
        Tracks tracks = timeline.tracks();
        visemes = new Cursor(tracks.of(PartLayout.Kind.VISEME));
        emotions = new Cursor(tracks.of(PartLayout.Kind.AFFECT));
        gaze = new Cursor(tracks.of(PartLayout.Kind.GAZE));
        List<Track> parts = tracks.all().stream()
                .filter(track -> !track.part().dimensions().isEmpty())
                .toList();
        cursors = parts.stream().map(Cursor::new).toArray(Cursor[]::new);
        indices = parts.stream().map(track -> track.part().indices()).toArray(int[][]::new);
        owners = new Cursor[dimensions.length];
        for (int i = 0; i < cursors.length; i++) {
            PartLayout part = parts.get(i).part();
            for (int dimension : indices[i]) {
                owners[dimension] = cursors[i];
            }
            if (part.kind() == PartLayout.Kind.ARM) {
                arms[part.side().ordinal()] = new BoundArm(parts.get(i), cursors[i], rig, problems);
            }
        }
    }

    /**
     * Lets each sample stand for a stretch of so many seconds around its time, as a film's frame does: it shows a
     * closure of the lips that lies within it, which could otherwise fall between two frames.
     */
    public void catchClosures(double stretch) {
        Closures closures = new Closures(timeline);
        visemeTime = time -> closures.near(time, stretch);
    }

    public void moveTo(double time) {
        for (int i = 0; i < cursors.length; i++) {
            cursors[i].moveTo(time);
            for (int column = 0; column < indices[i].length; column++) {
                values[indices[i][column]] = cursors[i].value(column);
            }
        }
        visemes.moveTo(visemeTime.applyAsDouble(time));
        emotions.moveTo(time);
        gaze.moveTo(time);
    }

    @Override
    public double value(int dimension) {
        return values[dimension];
    }

    @Override
    public void setValue(int dimension, double value) {
        values[dimension] = dimensions[dimension].clamp(value);
    }

    @Override
    public double authored(int dimension) {
        return owners[dimension].authored();
    }

    @Override
    public double viseme(int index) {
        return visemes.value(index);
    }

    @Override
    public double emotion(int index) {
        return emotions.value(index);
    }

    @Override
    public Gaze gaze() {
        return Track.GAZES.get((int) gaze.value(0));
    }

    @Override
    public ArmSpan arm(Side side) {
        return Objects.requireNonNull(arms[side.ordinal()], "the paradigm has no arms");
    }
}
