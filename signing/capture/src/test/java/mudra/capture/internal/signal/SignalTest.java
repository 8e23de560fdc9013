package mudra.capture.internal.signal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SignalTest {
    private static final double FPS = 25;

    private static Series series(int frames, DoubleUnaryOperator atTime) {
        Series series = new Series(frames, 1, FPS);
        IntStream.range(0, frames).forEach(frame -> series.set(frame, atTime.applyAsDouble(frame / FPS)));
        return series;
    }

    private static DoubleStream values(Series series) {
        return IntStream.range(0, series.frames()).mapToDouble(frame -> series.get(frame, 0));
    }

    private static double spread(Series series) {
        return Math.sqrt(values(series).map(value -> value * value).average().orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.002, 0.01})
    void aStillPartLosesMostOfItsJitter(double noise) {
        Random random = new Random(1);
        Series raw = series(500, time -> noise * random.nextGaussian());
        assertThat(spread(Smoothing.steady(raw, 0.003))).isLessThan(0.45 * spread(raw));
    }

    @ParameterizedTest
    @CsvSource({"2, 0.1", "4, 0.05", "3, 0.015"})
    void aQuickMovementKeepsItsSizeAndTiming(double hertz, double size) {
        Series raw = series(100, time -> size * Math.sin(2 * Math.PI * hertz * time));
        Series steady = Smoothing.steady(raw, 0.003);
        for (int frame = 10; frame < 90; frame++) {
            assertThat(steady.get(frame, 0)).isCloseTo(raw.get(frame, 0), within(0.1 * size));
        }
    }

    @Test
    void oneFrameIsLeftAsItIs() {
        assertThat(Smoothing.steady(series(1, time -> 0.7), 0.003).get(0, 0)).isCloseTo(0.7, within(1e-12));
    }

    @Test
    void aGapInSteadyMovementIsBridgedAtThatSpeed() {
        Series series = series(20, time -> time > 0.2 && time < 0.5 ? Double.NaN : 3 * time)
                .bridge();
        assertThat(series.get(7, 0)).isCloseTo(3 * 7 / FPS, within(1e-9));
    }

    @Test
    void aBridgeNeverOvershoots() {
        Series series = series(20, time -> time < 0.21 ? 5 * time : time < 0.6 ? Double.NaN : 1.01)
                .bridge();
        assertThat(values(series).toArray()).isSorted();
    }

    @Test
    void aLeapAndReturnIsASpikeButALeapAloneIsNot() {
        Series series = series(30, time -> time > 0.7 ? 1 : 0);
        series.set(5, 1);
        series.set(10, -1);
        series.set(11, -1);
        assertThat(series.removeSpikes(0.5).stream()).containsExactly(5, 10, 11);
    }

    @Test
    void onlyALongGapRests() {
        Absence absence = Absence.of(series(100, t -> (t > 0.4 && t < 0.9) || (t > 1.5 && t < 3) ? Double.NaN : 0));
        assertThat(Run.where(100, absence::isResting)).containsExactly(new Run(38 + 8, 75 - 8));
    }
}
