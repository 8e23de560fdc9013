package mudra.illustration.internal.motion;

import java.util.List;
import java.util.function.Function;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import mudra.kinematics.HandGeometry;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One hand through the samples of a sign. Its curves are in hand lengths, but for {@link #turn}. */
public final class HandMotion {
    /** A finger that turns back by this many hand lengths has moved on purpose. */
    private static final double FINGER_STROKE = 0.05;

    public final Side side;
    public final Curve wrist;

    /** The middle of the palm. */
    public final Curve place;

    /** Unit vectors along the hand and out of its palm. */
    public final Curve turn;

    /** The fingertips, in the hand's own frame. */
    public final Curve shape;

    private final List<Sample> samples;
    private final List<Curve> fingers;

    /** The shares that are believed of a change in depth, and of one in turn or shape. */
    private final double depth;

    private final double trust;
    private final double meanDepth;

    /**
     * A hand at one time, in metres and in the avatar's frame.
     *
     * @param turn from a frame with y along the hand and z out of its palm
     * @param tips the fingertips from the wrist, in that frame
     */
    public record Sample(Vector3dc wrist, Vector3dc centre, Quaterniondc turn, List<Vector3dc> tips, boolean signs) {
        static Sample of(Pose pose, HandGeometry hand, boolean signs) {
            Side side = hand.side();
            Vector3dc wrist = new Vector3d(pose.position(Bone.hand(side)));
            Quaterniond turn = hand.palm(pose, new Quaterniond());
            List<Vector3dc> tips = Finger.ALL.stream()
                    .<Vector3dc>map(finger -> turn.transformInverse(
                            pose.position(side.id(finger.id() + "_tip")).sub(wrist)))
                    .toList();
            return new Sample(
                    wrist,
                    pose.position(side.id("palm")).lerp(pose.position(side.id("hand_back")), 0.5),
                    turn,
                    tips,
                    signs);
        }

        /** Returns where a place in the hand's own frame is. */
        public Vector3d at(Vector3dc local) {
            return turn.transform(local, new Vector3d()).add(wrist);
        }

        /** Returns how far the fingers reach along the hand. */
        public double reach() {
            return tips.stream().mapToDouble(Vector3dc::y).max().orElseThrow();
        }

        public Vector3d along() {
            return turn.transform(new Vector3d(0, 1, 0));
        }
    }

    HandMotion(Side side, List<Sample> samples, double handLength, boolean recorded) {
        this.side = side;
        this.samples = recorded ? Recording.smoothed(samples) : samples;
        depth = recorded ? Recording.DEPTH : 1;
        meanDepth = samples.stream()
                .filter(Sample::signs)
                .mapToDouble(sample -> sample.centre.z())
                .average()
                .orElse(0);
        trust = recorded ? Recording.FINGERS : 1;
        wrist = curve(sample -> List.of(believed(sample.wrist)), handLength);
        place = curve(sample -> List.of(believed(sample.centre)), handLength);
        turn = turn(1);
        shape = curve(Sample::tips, handLength / trust);
        fingers = Finger.ALL.stream()
                .map(finger -> curve(sample -> List.of(sample.tips.get(finger.ordinal())), handLength / trust))
                .toList();
    }

    /** Returns the middle of the palm as an arrow follows it, in metres. */
    public Vector3dc way(int sample) {
        return believed(at(sample).centre);
    }

    private Vector3dc believed(Vector3dc point) {
        return new Vector3d(point.x(), point.y(), meanDepth + depth * (point.z() - meanDepth));
    }

    /** Returns {@link #turn} in a unit. */
    Curve turn(double unit) {
        return curve(sample -> List.of(sample.along(), sample.turn.transform(new Vector3d(0, 0, 1))), unit / trust);
    }

    /** Returns a curve of some points. It stands still while the hand rests, rises or sinks. */
    private Curve curve(Function<Sample, List<? extends Vector3dc>> points, double unit) {
        return Curve.ofPoints(
                samples.size(),
                sample -> points.apply(at(sample)).stream()
                        .map(point -> point.div(unit, new Vector3d()))
                        .toList());
    }

    /** Returns the hand at a sample, or at the nearest one at which it signs. */
    public Sample at(int sample) {
        for (int away = 0; away < samples.size(); away++) {
            for (int near : new int[] {sample - away, sample + away}) {
                if (near >= 0 && near < samples.size() && signs(near)) {
                    return samples.get(near);
                }
            }
        }
        return samples.get(sample);
    }

    /** Returns the hand as a pose shows it at a sample. One that does not sign then is where it nearest does. */
    public Sample drawnAt(int sample, Pose shown) {
        return signs(sample) ? Sample.of(shown, new HandGeometry(shown.rig().anatomy(), side), true) : at(sample);
    }

    public boolean signs(int sample) {
        return samples.get(sample).signs;
    }

    public Curve finger(Finger finger) {
        return fingers.get(finger.ordinal());
    }

    /** Tells whether the fingers wiggle: they go to and fro, and not together. */
    public boolean wiggles(Span span) {
        List<Finger> busy = Finger.ALL.stream()
                .filter(finger -> finger != Finger.THUMB
                        && finger(finger).turningPoints(span, FINGER_STROKE).size() > 3)
                .toList();
        if (busy.size() < 3) {
            return false;
        }
        double together = 0;
        double apart = 0;
        for (int sample = span.first(); sample < span.last(); sample++) {
            for (int i = 1; i < busy.size(); i++) {
                double agreement = step(busy.get(i - 1), sample).dot(step(busy.get(i), sample));
                together += Math.max(0, agreement);
                apart += Math.max(0, -agreement);
            }
        }
        return apart > together / 4;
    }

    private Vector3d step(Finger finger, int sample) {
        return at(sample + 1).tips.get(finger.ordinal()).sub(at(sample).tips.get(finger.ordinal()), new Vector3d());
    }
}
