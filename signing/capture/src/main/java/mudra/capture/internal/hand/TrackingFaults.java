package mudra.capture.internal.hand;

import java.util.BitSet;
import java.util.List;
import mudra.capture.internal.signal.Run;
import mudra.capture.internal.signal.Series;

/**
 * Finds where the tracker misread a hand, as it does when the fingers point at the camera: for a moment it sees a
 * fist that faces another way. A real hand does not change both its shape and its palm in one frame, and then change back.
 */
final class TrackingFaults {
    /** The longest such moment, in seconds. */
    private static final double LONGEST = 0.17;

    /** The least leap between two frames: of all joint angles together, and of the palm, in radians. */
    private static final double SHAPE_LEAP = 2;

    private static final double PALM_LEAP = Math.toRadians(50);

    private TrackingFaults() {}

    /** Returns places in {@code fits}, never the first or last. {@code like} gives the recording's length and rate. */
    static BitSet find(List<Integer> frames, List<HandFit.Result> fits, Series like) {
        Series shapes = like.blank(HandSkeleton.ANGLES);
        for (int i = 0; i < fits.size(); i++) {
            shapes.set(frames.get(i), fits.get(i).shape());
        }
        BitSet spikes = shapes.spikes(SHAPE_LEAP, LONGEST);
        BitSet collapsed = new BitSet();
        for (Run run : Run.where(fits.size(), i -> spikes.get(frames.get(i)))) {
            if (turnsInto(fits, run.start()) || turnsInto(fits, run.end())) {
                collapsed.set(run.start(), run.end());
            }
        }
        return collapsed;
    }

    private static boolean turnsInto(List<HandFit.Result> fits, int index) {
        return Math.abs(fits.get(index).palm().dot(fits.get(index - 1).palm())) < Math.cos(PALM_LEAP / 2);
    }
}
