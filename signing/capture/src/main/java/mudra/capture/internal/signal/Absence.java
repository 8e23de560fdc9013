package mudra.capture.internal.signal;

import java.util.BitSet;

/** The frames in which a lost part is at rest. A short gap has none, and a long one leaves time to get there and back. */
public final class Absence {
    /** A gap up to this long is bridged, in seconds. */
    private static final double LONGEST_BRIDGE = 0.7;

    /** The time to come from rest, or to go there, in seconds. */
    private static final double TRAVEL = 0.32;

    /** A part that is lost for less at either end of the recording holds its place, in seconds. */
    private static final double SHORTEST_TRAVEL = 0.16;

    private final BitSet resting = new BitSet();

    private final BitSet away = new BitSet();

    private Absence() {}

    public static Absence of(Series series) {
        Absence absence = new Absence();
        int travel = (int) Math.round(TRAVEL * series.fps());
        for (Run gap : series.gaps()) {
            boolean first = gap.start() == 0;
            boolean last = gap.end() == series.frames();
            if ((first && last) || gap.length() / series.fps() > (first || last ? SHORTEST_TRAVEL : LONGEST_BRIDGE)) {
                absence.away.set(gap.start(), gap.end());
                int from = first ? 0 : Math.min(gap.start() + travel, gap.end() - 1);
                absence.resting.set(from, last ? gap.end() : Math.max(gap.end() - travel, from + 1));
            }
        }
        return absence;
    }

    public boolean isResting(int frame) {
        return resting.get(frame);
    }

    /** Tells whether the part rests, or is on its way there or back. */
    public boolean isAway(int frame) {
        return away.get(frame);
    }

    /** Writes a row into a series' resting frames. */
    public void rest(Series series, double... row) {
        resting.stream().forEach(frame -> series.set(frame, row));
    }
}
