package mudra.capture.internal.body;

import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import mudra.api.base.Side;
import mudra.api.capture.Landmark;
import mudra.capture.internal.hand.Sighting;
import mudra.capture.internal.signal.Maths;
import mudra.capture.internal.signal.Run;
import mudra.capture.internal.signal.Series;
import mudra.io.text.FrameList;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Decides which of the tracker's hands are real, and whose they are. */
public final class Sightings {
    private static final double LEAST_CONFIDENCE = 0.25;
    private static final int FEWEST_POINTS = 15;

    /** The least and greatest extent of a real hand, in metres. */
    private static final double SMALLEST = 0.02;

    private static final double LARGEST = 0.6;

    /** A hand this far from its arm's wrist is not on that arm, and one this near is, in metres. */
    private static final double OFF_ARM = 0.15;

    private static final double ON_ARM = 0.09;

    /** Two hands whose points are this near, as a share of their extent, may be one hand seen twice. */
    private static final double SAME_HAND = 0.4;

    /** No hand goes this far and back within a glitch, in metres. */
    private static final double LEAP = 0.15;

    /** A sighting that is briefer than this, with longer gaps on both sides, is a stray, in seconds. */
    private static final double BRIEF = 0.1;

    private final UprightRecording upright;
    private final List<NavigableMap<Integer, Sighting>> kept = List.of(new TreeMap<>(), new TreeMap<>());
    private final List<BitSet> dropped = List.of(new BitSet(), new BitSet());
    private final BitSet swapped = new BitSet();

    public Sightings(UprightRecording upright, Consumer<String> notes) {
        this.upright = upright;
        for (int frame = 0; frame < upright.frames(); frame++) {
            assign(frame);
        }
        if (!swapped.isEmpty()) {
            notes.accept("a hand had the other side's label, and was given to its own arm in " + FrameList.of(swapped));
        }
        for (Side side : Side.BOTH) {
            dropGlitches(side);
            dropIdleEnds(side);
            BitSet frames = dropped.get(side.ordinal());
            if (!frames.isEmpty()) {
                notes.accept("a stray or doubled " + name(side) + " is ignored in " + FrameList.of(frames));
            }
        }
    }

    /** Returns a hand by frame. */
    public NavigableMap<Integer, Sighting> of(Side side) {
        return kept.get(side.ordinal());
    }

    public boolean isEmpty() {
        return kept.stream().allMatch(Map::isEmpty);
    }

    /** Returns "left hand" or "right hand". */
    public static String name(Side side) {
        return side.name().toLowerCase(Locale.ROOT) + " hand";
    }

    private void assign(int frame) {
        Map<Side, Sighting> found = new EnumMap<>(Side.class);
        Side.BOTH.forEach(side -> look(frame, side).ifPresent(hand -> found.put(side, hand)));
        Map<Side, Sighting> misplaced = new EnumMap<>(Side.class);
        found.forEach((side, hand) -> {
            if (isMisplaced(frame, side, hand, found.get(side.other()))) {
                misplaced.put(side, hand);
            } else {
                of(side).put(frame, hand);
            }
        });
        misplaced.forEach((side, hand) -> {
            if (offArm(frame, side.other(), hand) < ON_ARM && of(side.other()).putIfAbsent(frame, hand) == null) {
                swapped.set(frame);
            } else {
                dropped.get(side.ordinal()).set(frame);
            }
        });
    }

    /** Comparisons with NaN are false, so a hand whose arm is not seen stays where it is. */
    private boolean isMisplaced(int frame, Side side, Sighting hand, @Nullable Sighting other) {
        double own = offArm(frame, side, hand);
        boolean sure = upright.recording().confidence(frame, Landmark.WRIST.slot(side)) >= UprightRecording.SURE;
        boolean doubled = other != null
                && hand.distance(other) < SAME_HAND * hand.extent()
                && !(own <= ON_ARM)
                && !(own < offArm(frame, side.other(), other))
                && !Double.isNaN(offArm(frame, side.other(), other));
        return doubled || (own > OFF_ARM && (sure || offArm(frame, side.other(), hand) < own));
    }

    private double offArm(int frame, Side side, Sighting hand) {
        int wrist = Landmark.WRIST.slot(side);
        return upright.recording().has(frame, wrist)
                ? Maths.flatDistance(upright.point(frame, wrist), hand.point(0))
                : Double.NaN;
    }

    private Optional<Sighting> look(int frame, Side side) {
        int wrist = Landmark.handSlot(side, 0);
        double[] confidence = new double[Landmark.HAND_POINTS];
        Arrays.setAll(confidence, point -> upright.recording().confidence(frame, wrist + point));
        if (confidence[0] == 0
                || Arrays.stream(confidence).filter(value -> value > 0).count() < FEWEST_POINTS
                || Arrays.stream(confidence).sum() < LEAST_CONFIDENCE * confidence.length) {
            return Optional.empty();
        }
        double depth = upright.point(frame, wrist).z;
        Vector3dc[] points = new Vector3dc[confidence.length];
        Arrays.setAll(
                points,
                i -> upright.point(frame, confidence[i] > 0 ? wrist + i : wrist).sub(0, 0, depth));
        Sighting hand = new Sighting(points, confidence);
        if (hand.extent() > SMALLEST && hand.extent() < LARGEST) {
            return Optional.of(hand);
        }
        dropped.get(side.ordinal()).set(frame);
        return Optional.empty();
    }

    /** How a hand hangs before and after signing is no part of the sign, and the avatar's own rest looks better. */
    private void dropIdleEnds(Side side) {
        NavigableMap<Integer, Sighting> hands = of(side);
        int[] raised = hands.entrySet().stream()
                .filter(seen -> seen.getValue().point(0).y() > SeenArm.RAISED)
                .mapToInt(Map.Entry::getKey)
                .toArray();
        if (upright.hasBody() && raised.length > 0) {
            hands.headMap(raised[0], false).values().removeIf(Sightings::hangs);
            hands.tailMap(raised[raised.length - 1], false).values().removeIf(Sightings::hangs);
        }
    }

    private static boolean hangs(Sighting hand) {
        return IntStream.range(0, Landmark.HAND_POINTS)
                .allMatch(point -> hand.point(point).y() < SeenArm.RAISED);
    }

    private void dropGlitches(Side side) {
        Series wrists = upright.series(3);
        of(side).forEach((frame, hand) -> wrists.set(frame, hand.point(0)));
        BitSet glitches = upright.hasBody() ? wrists.removeSpikes(LEAP) : new BitSet();
        List<Run> runs = Run.where(upright.frames(), wrists::has);
        double brief = BRIEF * upright.fps();
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            boolean alone = (i == 0 || run.start() - runs.get(i - 1).end() > brief)
                    && (i == runs.size() - 1 || runs.get(i + 1).start() - run.end() > brief);
            if (alone && run.length() < brief && upright.frames() > run.length() + brief) {
                glitches.set(run.start(), run.end());
            }
        }
        glitches.stream().forEach(of(side)::remove);
        dropped.get(side.ordinal()).or(glitches);
    }
}
