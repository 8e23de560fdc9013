package mudra.capture.internal.hand;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.rig.Finger;
import mudra.capture.internal.signal.Maths;
import mudra.capture.internal.signal.Series;
import mudra.kinematics.FingerAngles;
import mudra.kinematics.Scalars;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One hand's fits through a recording. Frames without a sighting are missing.
 *
 * @param palms the stored rotation in the camera's axes, as x, y, z, w, on one side of the sphere
 * @param fingers the values of {@link #dimensions}
 * @param outline each fingertip's x and y from the wrist in metres, thumb first, and then the hand's size as a share of
 *     the reference hand's
 * @param collapsed the frames whose tracked shape was not believed; they have only a palm
 */
public record HandShapes(Series palms, Series fingers, Series outline, BitSet collapsed) {
    /** The column of the hand's size in {@link #outline}. */
    public static final int SIZE = 10;

    /** A hand looks smaller as it points at the camera, so its true size is this quantile of those that it shows. */
    private static final double UNSHORTENED = 0.85;

    /** A curled finger's tip, in mm beyond its knuckle, where it starts to close into a fist, and where it has. */
    private static final double TIP_AT_KNUCKLE = 11;

    private static final double TIP_IN_PALM = -3;
    private static final double FIST_FOLD = Math.toRadians(65);

    /** Closed fingers fold this much further than a straight one, so that it stands out. */
    private static final double STANDING_OUT = Math.toRadians(35);

    /** Returns the ids of the columns of {@link #fingers}. */
    public static List<String> dimensions(Side side) {
        return Stream.concat(
                        Finger.ALL.stream()
                                .flatMap(finger ->
                                        Stream.of("fold", "side", "curl").map(way -> "g_" + finger.id() + "_" + way)),
                        Stream.of("g_thumb_roll"))
                .map(side::id)
                .toList();
    }

    /**
     * Fits each sighting.
     *
     * @param forearms from the elbow to the wrist, where known
     * @param flat whether the sightings have no depth
     * @param leastSize as a share of the reference hand's; a hand that looks smaller is probably foreshortened
     */
    public static HandShapes fit(
            FingerAngles angles,
            Side side,
            NavigableMap<Integer, Sighting> sightings,
            Series forearms,
            boolean flat,
            double leastSize) {
        List<Integer> frames = List.copyOf(sightings.keySet());
        List<Sighting> hands = List.copyOf(sightings.values());
        double[] sizes = hands.stream()
                .mapToDouble(hand -> HandFit.apparentSize(angles, hand))
                .toArray();
        double full = Math.max(leastSize / 1000, Maths.quantile(Arrays.stream(sizes), UNSHORTENED));
        IntFunction<HandFit> fitter = i -> new HandFit(angles, side, hands.get(i), flat, Math.max(full, sizes[i]));
        List<HandFit.Result> fits = flat
                ? FlatPalms.choose(
                        each(hands).mapToObj(i -> fitter.apply(i).candidates()).toList(),
                        frames.stream()
                                .map(f -> forearms.has(f) ? forearms.vector(f).mul(side.sign(), 1, 1) : new Vector3d())
                                .toList())
                : each(hands).mapToObj(i -> fitter.apply(i).direct()).toList();

        BitSet collapsed = TrackingFaults.find(frames, fits, forearms);
        HandShapes shapes = new HandShapes(
                forearms.blank(4), forearms.blank(HandSkeleton.ANGLES), forearms.blank(SIZE + 1), new BitSet());
        each(hands).filter(i -> !collapsed.get(i)).forEach(i -> {
            double[] shape = fits.get(i).shape().clone();
            Vector3dc[] seen = fitter.apply(i).lifted(fits.get(i), hands.get(i));
            closeFist(shape, seen);
            ThumbFit.place(angles, shape, seen, !flat);
            Arrays.setAll(shape, angle -> HandSkeleton.range(angles, angle).value(shape[angle]));
            shapes.fingers.set(frames.get(i), shape);
            shapes.outline.set(
                    frames.get(i), outlineOf(hands.get(i), fits.get(i).size()));
        });
        Quaterniond last = new Quaterniond();
        for (int i = 0; i < fits.size(); i++) {
            Quaterniondc palm = fits.get(i).palm();
            if (collapsed.get(i)) {
                HandFit.Result before = fits.get(collapsed.previousClearBit(i));
                palm = new HandFit(angles, side, hands.get(i), true, before.size())
                        .rigid(last, before.shape())
                        .palm();
                shapes.collapsed.set(frames.get(i));
            }
            double sign = last.dot(palm) < 0 ? -1 : 1;
            last.set(sign * palm.x(), sign * palm.y(), sign * palm.z(), sign * palm.w());
            shapes.palms.set(frames.get(i), last.x, last.y, last.z, last.w);
        }
        return shapes;
    }

    /** Trackers see the knuckles of a fist too low, and so too straight: a finger whose tip is in the palm is folded. */
    private static void closeFist(double[] shape, Vector3dc[] seen) {
        double fold = FIST_FOLD;
        for (int digit = 1; digit < Finger.ALL.size(); digit++) {
            double straight = Scalars.smoothstep(STANDING_OUT, STANDING_OUT / 2, shape[3 * digit + HandSkeleton.CURL]);
            fold = Math.max(
                    fold, Math.min(Math.PI / 2, straight * shape[3 * digit + HandSkeleton.FOLD] + STANDING_OUT));
        }
        for (int digit = 1; digit < Finger.ALL.size(); digit++) {
            int base = HandSkeleton.base(digit);
            double inPalm = Scalars.smoothstep(TIP_AT_KNUCKLE, TIP_IN_PALM, seen[base + 3].y() - seen[base].y());
            double curled = Scalars.smoothstep(FIST_FOLD, Math.PI / 2, shape[3 * digit + HandSkeleton.CURL]);
            shape[3 * digit + HandSkeleton.FOLD] +=
                    inPalm * curled * Math.max(0, fold - shape[3 * digit + HandSkeleton.FOLD]);
        }
    }

    private static IntStream each(List<Sighting> hands) {
        return IntStream.range(0, hands.size()).parallel();
    }

    private static double[] outlineOf(Sighting hand, double size) {
        double[] row = new double[SIZE + 1];
        for (int digit = 0; digit < Finger.ALL.size(); digit++) {
            int tip = HandSkeleton.base(digit) + 3;
            row[2 * digit] = hand.confidence(tip) > 0
                    ? hand.point(tip).x() - hand.point(0).x()
                    : Double.NaN;
            row[2 * digit + 1] = hand.point(tip).y() - hand.point(0).y();
        }
        row[SIZE] = size * 1000;
        return row;
    }
}
