package mudra.format.lipsync.internal;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.text.Numbers;
import mudra.io.text.Text;

/** A time of day as {@code hours:minutes:seconds:frames}, where the frames may have a fraction. */
record Timecode(String place, int second, double frame) {
    private static final Pattern FORM =
            Pattern.compile("(\\d{1,2}):([0-5]?\\d):([0-5]?\\d)[:;](\\d{1,3}(?:[.,]\\d+)?)");
    private static final int DAY = 24 * 3600;

    /** The app's own rate comes first, and wins where the rows cannot tell. */
    private static final List<Integer> RATES = List.of(60, 30, 25, 24, 50, 48, 120, 100, 15, 12, 20, 10, 240);

    private static final int HIGHEST_RATE = 240;

    /** In a take of fewer seconds, one dropped row could pass for an unusual rate. */
    private static final int SURE_SECONDS = 3;

    /** Rows lie at most this many frames apart where an unusual rate is looked for. */
    private static final int LONGEST_STEP = 8;

    /** A step of this many usual steps means that rows were dropped. */
    private static final double GAP = 1.75;

    static Timecode parse(String text, String place) {
        Matcher parts = FORM.matcher(text);
        double frame = parts.matches() ? Numbers.parse(parts.group(4)).orElse(Double.NaN) : Double.NaN;
        if (!(frame < HIGHEST_RATE)) {
            throw new MudraException(
                    place,
                    Text.quote(text) + " is no timecode",
                    "Write hours:minutes:seconds:frames, such as 16:55:51:38.453.");
        }
        return new Timecode(
                place,
                Integer.parseInt(parts.group(1)) * 3600
                        + Integer.parseInt(parts.group(2)) * 60
                        + Integer.parseInt(parts.group(3)),
                frame);
    }

    /** Returns each row's seconds from the first. */
    static double[] times(List<Timecode> codes, Source source, Notes notes) {
        int rate = source.frameRate().isPresent()
                ? checked(codes, source.frameRate().getAsDouble())
                : rateOf(codes);
        if (source.frameRate().isEmpty()
                && codes.size() > 1
                && codes.get(0).second() == codes.get(codes.size() - 1).second()) {
            notes.add(
                    source.name(),
                    "the take is too short to show its timecode's rate, so " + rate
                            + " frames a second was assumed; give another with --face-fps");
        }
        double[] steps = steps(codes, rate);
        double[] times = new double[codes.size()];
        double frames = 0;
        for (int i = 0; i < steps.length; i++) {
            if (steps[i] < -rate) {
                throw new MudraException(
                        codes.get(i + 1).place(),
                        "the timecode goes back by " + Numbers.format(-steps[i] / rate, 1) + " s",
                        "Keep one take in a file, with its rows in order.");
            }
            frames += steps[i];
            times[i + 1] = frames / rate;
        }
        double usual = usual(steps);
        double[] gaps = DoubleStream.of(steps)
                .filter(step -> step > GAP * usual)
                .sorted()
                .toArray();
        if (gaps.length > 0) {
            notes.add(
                    source.name(),
                    "gaps from dropped rows were bridged: " + gaps.length + ", the longest of "
                            + Numbers.format(gaps[gaps.length - 1] / rate, 2) + " s");
        }
        return times;
    }

    /** Timecode counts whole frames to a second of the clock, also at a rate such as 29.97. */
    private static int checked(List<Timecode> codes, double given) {
        int rate = (int) Math.ceil(given);
        for (Timecode code : codes) {
            if (code.frame() >= rate) {
                throw new MudraException(
                        code.place(),
                        "the timecode has a frame " + (int) code.frame() + ", so its rate is not "
                                + Numbers.format(given),
                        "Give the timecode's own rate as --face-fps, or leave the option out.");
            }
        }
        return rate;
    }

    /** Returns the frames in a second, which no file states: the rate at which rows step evenly into a new second. */
    private static int rateOf(List<Timecode> codes) {
        double highest = codes.stream().mapToDouble(Timecode::frame).max().orElse(0);
        boolean isLong = codes.stream().mapToInt(Timecode::second).distinct().count() > SURE_SECONDS;
        int lowest = (int) highest + 1;
        // The last row of a second lies less than a step below the rate.
        IntStream unusual =
                IntStream.rangeClosed(lowest, lowest + (int) Math.min(usual(steps(codes, HIGHEST_RATE)), LONGEST_STEP));
        return Stream.concat(
                        RATES.stream(),
                        unusual.filter(rate -> isLong && rate <= HIGHEST_RATE).boxed())
                .filter(rate -> rate > highest)
                .min(Comparator.comparingLong(rate -> Math.round(unevenness(codes, rate))))
                .orElseThrow();
    }

    /** Returns the frames from each row to the next. */
    private static double[] steps(List<Timecode> codes, int rate) {
        return IntStream.range(1, codes.size())
                .mapToDouble(i -> codes.get(i).framesAfter(codes.get(i - 1), rate))
                .toArray();
    }

    /** Returns the median of the steps that go forward. */
    private static double usual(double[] steps) {
        double[] sorted =
                DoubleStream.of(steps).filter(step -> step > 0).sorted().toArray();
        return sorted.length == 0 ? 1 : sorted[(sorted.length - 1) / 2];
    }

    /** Takes the shorter way round the clock, so that a take may run through midnight. */
    private double framesAfter(Timecode before, int rate) {
        int seconds = Math.floorMod(second - before.second + DAY / 2, DAY) - DAY / 2;
        return (double) seconds * rate + frame - before.frame;
    }

    private static double unevenness(List<Timecode> codes, int rate) {
        double[] steps = steps(codes, rate);
        double usual = usual(steps);
        return DoubleStream.of(steps).map(step -> Math.abs(step - usual)).sum();
    }
}
