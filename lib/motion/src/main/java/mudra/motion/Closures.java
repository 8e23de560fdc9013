package mudra.motion;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** The moments at which a timeline has the lips fully closed. */
final class Closures {
    private static final String CLOSED = "viseme_PP";
    private static final double FULL = 1 - 1e-6;

    /** The middle of each run of closed keys, in seconds and in order. */
    private final double[] middles;

    Closures(Timeline timeline) {
        int column = timeline.paradigm().visemes().indexOf(CLOSED);
        List<Stop> stops = timeline.tracks().of(PartLayout.Kind.VISEME).stops();
        DoubleStream.Builder found = DoubleStream.builder();
        int first = 0;
        for (int i = 0; column >= 0 && i <= stops.size(); i++) {
            if (i == stops.size() || stops.get(i).values()[column] < FULL) {
                if (first < i) {
                    found.add((stops.get(first).time() + stops.get(i - 1).time()) / 2);
                }
                first = i + 1;
            }
        }
        middles = found.build().toArray();
    }

    /** Returns the middle of a closure in the stretch of so many seconds around a time, or else that time. */
    double near(double time, double stretch) {
        double reach = stretch / 2 + Track.SAME_TIME;
        int found = Arrays.binarySearch(middles, time - reach);
        int next = found >= 0 ? found : -found - 1;
        return next < middles.length && middles[next] <= time + reach ? middles[next] : time;
    }
}
