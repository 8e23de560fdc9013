package mudra.capture.internal.signal;

import java.util.stream.IntStream;
import mudra.kinematics.Scalars;

/** Filters for series without gaps. They look both ways in time, so nothing lags. */
public final class Smoothing {
    /** The width of the filter for a part that holds still, in seconds. */
    private static final double CALM = 0.09;

    /** The width of the filter for a part that moves, in seconds. */
    private static final double QUICK = 0.03;

    /** Jitter reaches about this many times the usual distance between a sample and the quick curve. */
    private static final double JITTER_PER_RESIDUAL = 2;

    private Smoothing() {}

    /**
     * Removes jitter and keeps movement. A quick curve follows peaks and a calm one does not. Where they differ by no
     * more than jitter, the calm one is taken.
     *
     * @param jitter the least wobble to remove, in the series' units; a noisier series raises it
     */
    public static Series steady(Series series, double jitter) {
        Series quick = sharp(series, QUICK);
        Series calm = blur(series, CALM);
        double residual =
                Maths.median(IntStream.range(0, series.frames()).mapToDouble(f -> series.distance(f, quick, f)));
        double limit = Math.max(jitter, JITTER_PER_RESIDUAL * residual);
        Series energy = series.blank(1);
        for (int frame = 0; frame < series.frames(); frame++) {
            energy.set(frame, Math.pow(quick.distance(frame, calm, frame), 2));
        }
        Series movement = blur(energy, CALM / 2);
        for (int frame = 0; frame < series.frames(); frame++) {
            double share = Scalars.smoothstep(limit, 2 * limit, Math.sqrt(movement.get(frame, 0)));
            double[] row = calm.row(frame);
            for (int column = 0; column < row.length; column++) {
                row[column] += share * (quick.get(frame, column) - row[column]);
            }
            calm.set(frame, row);
        }
        return calm;
    }

    /** Averages with Gaussian weights of a width in seconds. */
    public static Series blur(Series series, double seconds) {
        double sigma = seconds * series.fps();
        double[] weights = IntStream.rangeClosed(0, (int) Math.ceil(3 * sigma))
                .mapToDouble(step -> Math.exp(-step * step / (2 * sigma * sigma)))
                .toArray();
        Series result = series.blank(series.width());
        for (int frame = 0; frame < series.frames(); frame++) {
            double[] row = new double[series.width()];
            double total = 0;
            int last = Math.min(series.frames() - 1, frame + weights.length - 1);
            for (int other = Math.max(0, frame - weights.length + 1); other <= last; other++) {
                double weight = weights[Math.abs(other - frame)];
                total += weight;
                for (int column = 0; column < row.length; column++) {
                    row[column] += weight * series.get(other, column);
                }
            }
            for (int column = 0; column < row.length; column++) {
                row[column] /= total;
            }
            result.set(frame, row);
        }
        return result;
    }

    /** Blurs, and adds back what a second blur takes away, which restores the height of peaks. */
    private static Series sharp(Series series, double seconds) {
        Series once = blur(series, seconds);
        Series twice = blur(once, seconds);
        for (int frame = 0; frame < series.frames(); frame++) {
            double[] row = once.row(frame);
            for (int column = 0; column < row.length; column++) {
                row[column] += row[column] - twice.get(frame, column);
            }
            once.set(frame, row);
        }
        return once;
    }
}
