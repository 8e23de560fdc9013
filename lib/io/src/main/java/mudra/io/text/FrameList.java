package mudra.io.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Names frames in a note. They count from 0. */
public final class FrameList {
    private static final int MOST_RUNS = 8;

    private FrameList() {}

    /** Returns, for instance, "frames 3, 7-9". */
    public static String of(BitSet frames) {
        List<String> runs = new ArrayList<>();
        int start = frames.nextSetBit(0);
        while (start >= 0 && runs.size() < MOST_RUNS) {
            int end = frames.nextClearBit(start);
            runs.add(end - start == 1 ? String.valueOf(start) : start + "-" + (end - 1));
            start = frames.nextSetBit(end);
        }
        return (frames.cardinality() == 1 ? "frame " : "frames ")
                + String.join(", ", runs)
                + (start < 0 ? "" : " and more, " + frames.cardinality() + " in all");
    }
}
