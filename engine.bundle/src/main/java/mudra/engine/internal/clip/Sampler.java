package mudra.engine.internal.clip;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import mudra.api.base.Side;
import mudra.api.paradigm.ArmSpan;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Gaze;
import mudra.api.paradigm.Part;
import mudra.api.paradigm.Sample;
import mudra.api.rig.Rig;
import mudra.io.text.Problems;
import mudra.kinematics.PalmArc;
import mudra.kinematics.Palms;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A timeline's values and conditions at one time, on one rig. One thread uses it at a time. */
public final class Sampler implements Sample {
    private final Timeline timeline;
    private final Dimension[] dimensions;
    private final PartLayout[] layouts;
    private final Cursor[] cursors;
    private final Cursor visemeCursor;
    private final Cursor emotionCursor;
    private final @Nullable ArmSpan[] arms = new ArmSpan[Side.BOTH.size()];
    private final PalmArc arc;
    private final double[] values;
    private final double[] emotions;
    private final Quaterniond from = new Quaterniond();
    private final Quaterniond to = new Quaterniond();
    private final Vector3d palm = new Vector3d();
    private Gaze gaze = Gaze.FRONT;
    private DoubleUnaryOperator visemeTime = DoubleUnaryOperator.identity();

    /** Points that the rig lacks, or that an arm cannot use, go to {@code problems}. */
    public Sampler(Timeline timeline, Rig rig, Problems problems) {
        this.timeline = timeline;
        dimensions = timeline.paradigm().dimensions().toArray(Dimension[]::new);
        layouts = timeline.parts().stream().map(PartTrack::layout).toArray(PartLayout[]::new);
        values = new double[dimensions.length];
        emotions = new double[timeline.paradigm().emotions().size()];
        arc = new PalmArc(timeline.paradigm().settings().group("palm"));
        visemeCursor = new Cursor(timeline.visemes());
        emotionCursor = new Cursor(timeline.emotions());
        cursors =
                timeline.parts().stream().map(part -> new Cursor(part.track())).toArray(Cursor[]::new);
        for (int i = 0; i < cursors.length; i++) {
            PartTrack part = timeline.parts().get(i);
            if (part.layout().part().kind() == Part.Kind.ARM) {
                arms[part.layout().side().ordinal()] = new BoundArm(part, cursors[i], rig, problems);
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
            samplePart(layouts[i], cursors[i]);
        }
        visemeCursor.moveTo(visemeTime.applyAsDouble(time));
        emotionCursor.moveTo(time);
        for (int i = 0; i < emotions.length; i++) {
            emotions[i] = emotionCursor.value(i);
        }
        gaze = timeline.gaze().stops().get(timeline.gaze().indexAt(time)).condition();
    }

    private void samplePart(PartLayout layout, Cursor cursor) {
        boolean turns = layout.part().kind() == Part.Kind.PALM
                && cursor.turnShare() > 0
                && !Arrays.equals(cursor.values(1), cursor.values(2));
        if (turns) {
            Palms.toValues(
                    arc.between(
                            rotation(cursor.values(1), from), rotation(cursor.values(2), to), cursor.turnShare(), from),
                    palm);
        }
        for (int i = 0; i < layout.indices().length; i++) {
            values[layout.indices()[i]] = turns ? palm.get(i) : cursor.value(i);
        }
    }

    static Quaterniond rotation(double[] vector, Quaterniond dest) {
        return Palms.fromValues(vector[0], vector[1], vector[2], dest);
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
    public double viseme(int index) {
        return visemeCursor.value(index);
    }

    @Override
    public double emotion(int index) {
        return emotions[index];
    }

    @Override
    public Gaze gaze() {
        return gaze;
    }

    @Override
    public ArmSpan arm(Side side) {
        return Objects.requireNonNull(arms[side.ordinal()], "the paradigm has no arms");
    }
}
