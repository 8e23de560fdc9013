package mudra.engine.internal.migration;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mudra.api.base.Notes;
import mudra.api.paradigm.Dimension;
import mudra.io.text.Numbers;

/** The values that a migration pushes out of range. Each dimension is reported once, at its worst. */
final class Overflows {
    /** Files keep 6 decimals, so a value that has been there and back may lie this far outside. */
    private static final double ROUNDING = 1e-5;

    private final Map<String, Overflow> clamped = new LinkedHashMap<>();
    private final Map<String, Overflow> rescued = new LinkedHashMap<>();

    private record Overflow(double wanted, double excess, double time, String remedy) {}

    static boolean fits(Dimension dimension, double value) {
        return Math.abs(value - dimension.clamp(value)) <= ROUNDING;
    }

    /** Records a value, if it is out of range, as lost. */
    void clamp(Dimension dimension, double value, double time) {
        add(clamped, dimension, value, time, "it was clamped");
    }

    /** Records a value, if it is out of range, as one whose place was kept by other means. */
    void rescue(Dimension dimension, double value, double time, String means) {
        add(rescued, dimension, value, time, means + " keeps the place");
    }

    List<String> clamped() {
        return List.copyOf(clamped.keySet());
    }

    void report(String clip, String paradigm, Notes notes) {
        for (Map<String, Overflow> kind : List.of(clamped, rescued)) {
            kind.forEach((id, worst) -> notes.add(
                    clip,
                    id + " would reach " + Numbers.format(worst.wanted(), 3) + " at " + Numbers.format(worst.time(), 2)
                            + " s, outside its range in paradigm " + paradigm + "; " + worst.remedy()));
        }
    }

    private static void add(Map<String, Overflow> kind, Dimension dimension, double value, double time, String remedy) {
        if (!fits(dimension, value)) {
            kind.merge(
                    dimension.id(),
                    new Overflow(value, Math.abs(value - dimension.clamp(value)), time, remedy),
                    (old, now) -> now.excess() > old.excess() ? now : old);
        }
    }
}
