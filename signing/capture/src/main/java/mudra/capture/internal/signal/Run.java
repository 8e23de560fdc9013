package mudra.capture.internal.signal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The frames from {@code start} up to, but without, {@code end}. */
public record Run(int start, int end) {
    /** Returns the stretches in which a test holds. */
    public static List<Run> where(int frames, IntPredicate test) {
        List<Run> runs = new ArrayList<>();
        int start = -1;
        for (int frame = 0; frame <= frames; frame++) {
            boolean holds = frame < frames && test.test(frame);
            if (holds && start < 0) {
                start = frame;
            } else if (!holds && start >= 0) {
                runs.add(new Run(start, frame));
                start = -1;
            }
        }
        return runs;
    }

    public int length() {
        return end - start;
    }

    public IntStream frames() {
        return IntStream.range(start, end);
    }
}
