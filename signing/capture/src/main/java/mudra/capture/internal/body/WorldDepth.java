package mudra.capture.internal.body;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.capture.Landmark;
import mudra.api.capture.Recording;
import mudra.capture.internal.signal.Maths;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The arms' depth by MediaPipe's world landmarks. The pose-format library rescales these along with the picture, and
 * leaves them alone when it mirrors the picture. So their units and sides are measured, and not taken from the header.
 */
final class WorldDepth {
    /** The tracker's usual lengths, in metres. */
    private static final double SHOULDERS = 0.33;

    private static final double UPPER_ARM = 0.26;
    private static final double FOREARM = 0.23;

    /** How far a person's bone is likely to be from the usual length, in metres. */
    private static final double SPREAD = 0.02;

    /** The lengths between which a bone is believed, in metres. */
    private static final double SHORTEST = 0.14;

    private static final double LONGEST = 0.45;

    /** A measured unit within this factor of a stated one is taken to be that. */
    private static final double DOUBT = 1.4;

    private static final double DOUBT_WITHOUT_FACE = 2;

    /** The picture widths that are tried, in the file's units. */
    private static final double NARROWEST = 0.5;

    private static final double WIDEST = 10_000;
    private static final int MOST_SAMPLES = 200;

    /** One bone in one frame, with how far the confidences of its two copies differ. */
    private record Sample(Vector3dc picture, Vector3dc world, double discord) {}

    private final Recording recording;
    private final Vector3dc stretch;
    private final boolean swapped;

    /** The file's units in a metre, along each axis. They are NaN without world landmarks. */
    private final Vector3d units = new Vector3d();

    /** {@code stretch} gives the picture's x and y one unit, and its z is positive if depth runs backwards. */
    WorldDepth(Recording recording, Vector3dc stretch) {
        this.recording = recording;
        this.stretch = stretch;
        swapped = isSwapped();
        List<Sample> all = all(swapped);
        double alongX = gain(all, 0);
        double alongY = gain(all, 1);
        double metre = Maths.median(shoulders(swapped).stream()
                        .mapToDouble(bone -> Math.hypot(bone.world.x() / alongX, bone.world.y() / alongY)))
                / SHOULDERS;
        units.set(alongX * metre, alongY * metre, 1);
        if (units.isFinite()) {
            units.z = depthUnit() * (stretch.z() > 0 ? -1 : 1);
        }
    }

    /** Tells whether an arm's bones have lengths that a person's could have. */
    boolean isSane(Side side) {
        return Stream.of(Landmark.SHOULDER, Landmark.ELBOW)
                .map(joint -> Maths.median(lengths(bones(side, joint, swapped), units.z)))
                .allMatch(length -> length > SHORTEST && length < LONGEST);
    }

    /** Returns how far the bone below a shoulder or an elbow reaches towards the camera, in metres, or NaN. */
    double forward(int frame, Side side, Landmark joint) {
        int from = world(joint, side, swapped);
        int to = world(below(joint), side, swapped);
        return recording.has(frame, from, to) ? -way(frame, from, to).z / units.z : Double.NaN;
    }

    /** Returns the width of the video that was tracked, if there is no face to tell it and the header's is another. */
    OptionalDouble correctedWidth() {
        double width = units.x / Math.abs(units.z) * stretch.x();
        boolean known = Double.isNaN(DepthScale.byFace(recording, stretch))
                && !isInMetres()
                && Side.BOTH.stream().anyMatch(this::isSane);
        return known && !isNear(width, recording.width(), DOUBT) ? OptionalDouble.of(width) : OptionalDouble.empty();
    }

    /** Where both arms move alike, the confidences tell: the tracker gives a joint's two copies the same one. */
    private boolean isSwapped() {
        List<Sample> straight = all(false);
        List<Sample> crossed = all(true);
        double gained = misfit(straight) / misfit(crossed);
        double agreed = sum(straight, Sample::discord) - sum(crossed, Sample::discord);
        return gained > 2 || (gained > 0.5 && (agreed == 0 ? gained > 1 : agreed > 0));
    }

    /** Returns the share of the world's bones that the picture's leave unexplained, summed over the axes. */
    private static double misfit(List<Sample> bones) {
        return IntStream.range(0, 3)
                .mapToDouble(axis -> 1
                        - Math.pow(sum(bones, bone -> bone.picture.get(axis) * bone.world.get(axis)), 2)
                                / sum(bones, bone -> Math.pow(bone.picture.get(axis), 2))
                                / sum(bones, bone -> Math.pow(bone.world.get(axis), 2)))
                .filter(Double::isFinite)
                .reduce(1e-6, Double::sum);
    }

    /** Returns the world's units for each of the picture's. */
    private static double gain(List<Sample> bones, int axis) {
        return Math.sqrt(sum(bones, bone -> Math.pow(bone.world.get(axis), 2))
                / sum(bones, bone -> Math.pow(bone.picture.get(axis), 2)));
    }

    /** The tracker's x is in metres times the picture's width and its z in metres, and a rescaling multiplies both. */
    private double depthUnit() {
        if (isInMetres()) {
            return 1;
        }
        boolean rescaled = DepthScale.isNormalised(recording);
        double width = Math.abs(DepthScale.byFace(recording, stretch)) / stretch.x();
        if (width > 0) {
            return !rescaled && isNear(units.x / width, 1, DOUBT) ? 1 : units.x / width;
        }
        double unit = unitByBones();
        double stated = units.x / recording.width();
        if (rescaled && !DepthScale.isResized(recording) && isNear(unit, stated, DOUBT_WITHOUT_FACE)) {
            return stated;
        }
        return !rescaled && (isNear(units.x, recording.width(), DOUBT) || isNear(unit, 1, DOUBT_WITHOUT_FACE))
                ? 1
                : unit;
    }

    private boolean isInMetres() {
        return isNear(units.x, 1, DOUBT) && isNear(units.y, 1, DOUBT);
    }

    /** Finds the unit at which the arms' bones keep one length best, and that near the usual one. */
    private double unitByBones() {
        List<Sample> upperArms = ofBothArms(Landmark.SHOULDER, swapped);
        List<Sample> forearms = ofBothArms(Landmark.ELBOW, swapped);
        record Trial(double unit, double cost) {}
        return DoubleStream.iterate(NARROWEST, width -> width < WIDEST, width -> width * 1.005)
                .map(width -> units.x / width)
                .mapToObj(unit -> new Trial(unit, cost(upperArms, UPPER_ARM, unit) + cost(forearms, FOREARM, unit)))
                .min(Comparator.comparingDouble(Trial::cost))
                .orElseThrow()
                .unit();
    }

    /** The logarithm lets exact landmarks settle the unit, and leaves noisy ones to the usual length. */
    private double cost(List<Sample> bones, double usual, double depthUnit) {
        double mean = lengths(bones, depthUnit).average().orElse(usual);
        double variance = lengths(bones, depthUnit)
                .map(length -> (length - mean) * (length - mean))
                .average()
                .orElse(0);
        return Math.log(variance + 1e-6) + Math.pow((mean - usual) / SPREAD, 2);
    }

    private DoubleStream lengths(List<Sample> bones, double depthUnit) {
        return bones.stream()
                .map(Sample::world)
                .mapToDouble(way -> Vector3d.length(way.x() / units.x, way.y() / units.y, way.z() / depthUnit));
    }

    private List<Sample> all(boolean crossed) {
        return Stream.of(
                        shoulders(crossed), ofBothArms(Landmark.SHOULDER, crossed), ofBothArms(Landmark.ELBOW, crossed))
                .flatMap(List::stream)
                .toList();
    }

    private List<Sample> shoulders(boolean crossed) {
        return samples(Landmark.SHOULDER, Side.RIGHT, Landmark.SHOULDER, Side.LEFT, crossed);
    }

    private List<Sample> ofBothArms(Landmark joint, boolean crossed) {
        return Side.BOTH.stream()
                .flatMap(side -> bones(side, joint, crossed).stream())
                .toList();
    }

    private List<Sample> bones(Side side, Landmark joint, boolean crossed) {
        return samples(joint, side, below(joint), side, crossed);
    }

    private List<Sample> samples(Landmark from, Side fromSide, Landmark to, Side toSide, boolean crossed) {
        int[] slots = {from.slot(fromSide), to.slot(toSide), world(from, fromSide, crossed), world(to, toSide, crossed)
        };
        int[] frames = IntStream.range(0, recording.frames())
                .filter(frame -> recording.has(frame, slots))
                .toArray();
        return IntStream.iterate(0, i -> i < frames.length, i -> i + 1 + frames.length / MOST_SAMPLES)
                .map(i -> frames[i])
                .mapToObj(frame -> new Sample(
                        way(frame, slots[0], slots[1]).mul(stretch.x(), stretch.y(), 1),
                        way(frame, slots[2], slots[3]),
                        Math.abs(recording.confidence(frame, slots[1]) - recording.confidence(frame, slots[3]))))
                .toList();
    }

    private Vector3d way(int frame, int from, int to) {
        return recording.point(frame, to).sub(recording.point(frame, from));
    }

    private static Landmark below(Landmark joint) {
        return joint == Landmark.SHOULDER ? Landmark.ELBOW : Landmark.WRIST;
    }

    private static int world(Landmark joint, Side side, boolean crossed) {
        Landmark copy =
                switch (joint) {
                    case SHOULDER -> Landmark.WORLD_SHOULDER;
                    case ELBOW -> Landmark.WORLD_ELBOW;
                    default -> Landmark.WORLD_WRIST;
                };
        return copy.slot(crossed ? side.other() : side);
    }

    private static double sum(List<Sample> bones, ToDoubleFunction<Sample> measure) {
        return bones.stream().mapToDouble(measure).sum();
    }

    private static boolean isNear(double measured, double stated, double doubt) {
        return measured < stated * doubt && measured > stated / doubt;
    }
}
