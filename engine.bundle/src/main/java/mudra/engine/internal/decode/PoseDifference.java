package mudra.engine.internal.decode;

import java.util.List;
import mudra.api.base.FrameRate;
import mudra.api.base.Side;
import mudra.api.clip.Clip;
import mudra.api.clip.Difference;
import mudra.api.clip.Key;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.api.rig.RigPoint;
import org.joml.Vector3d;

/** Measures how far two decoders' poses lie apart. */
final class PoseDifference {
    private static final FrameRate LOOKS = new FrameRate(60, 1);
    /** A gap replaces the widest so far only if it is wider by so many metres, so a held pose is reported at its start. */
    private static final double ROUNDING = 1e-9;

    private final Decoder first;
    private final Decoder second;
    private final Pose firstPose;
    private final Pose secondPose;
    private final List<Pair> points;
    private final Vector3d here = new Vector3d();
    private final Vector3d there = new Vector3d();
    private Difference.Gap worstWrist;
    private Difference.Gap worstPoint;

    private record Pair(RigPoint first, RigPoint second, boolean isWrist) {}

    private PoseDifference(Decoder first, Decoder second, List<Side> sides) {
        this.first = first;
        this.second = second;
        firstPose = first.newPose();
        secondPose = second.newPose();
        List<String> wrists = sides.stream().map(side -> side.id("wrist")).toList();
        worstWrist = new Difference.Gap(wrists.get(wrists.size() - 1), 0, 0);
        worstPoint = worstWrist;
        points = first.rig().points().stream()
                .filter(point -> sides.equals(Side.BOTH)
                        || Side.ofId(point.name()).filter(sides::contains).isPresent())
                .flatMap(point -> second.rig().anatomy().findPoint(point.name()).stream()
                        .map(twin -> new Pair(point, twin, wrists.contains(point.name()))))
                .toList();
    }

    /** The keys of {@code keyed} are looked at too, but left out of the mean, which is over time. */
    static Difference between(Decoder first, Decoder second, List<Clip> keyed, List<Side> sides) {
        PoseDifference gauge = new PoseDifference(first, second, sides);
        double duration = Math.max(first.duration(), second.duration());
        long looks = LOOKS.frameCount(duration);
        double sum = 0;
        for (long look = 0; look < looks; look++) {
            sum += gauge.look(Math.min(duration, LOOKS.timeOf(look)));
        }
        keyed.stream()
                .flatMap(clip -> clip.keys().stream())
                .mapToDouble(Key::time)
                .distinct()
                .forEach(gauge::look);
        return new Difference(sum / looks / sides.size(), gauge.worstWrist, gauge.worstPoint);
    }

    /** Returns the sum of the gaps at the wrists. */
    private double look(double time) {
        first.decode(time, firstPose);
        second.decode(time, secondPose);
        double wrists = 0;
        for (Pair pair : points) {
            double gap = firstPose.position(pair.first(), here).distance(secondPose.position(pair.second(), there));
            worstPoint = wider(worstPoint, pair, gap, time);
            if (pair.isWrist()) {
                worstWrist = wider(worstWrist, pair, gap, time);
                wrists += gap;
            }
        }
        return wrists;
    }

    private static Difference.Gap wider(Difference.Gap known, Pair pair, double gap, double time) {
        return gap > known.metres() + ROUNDING ? new Difference.Gap(pair.first().name(), gap, time) : known;
    }
}
