package mudra.format.video.internal.ffmpeg;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import mudra.api.base.FrameRate;

/** The timing of one track's packets, from ffmpeg's "framecrc" listing. */
final class Packets {
    /** The options that make ffmpeg print it. */
    static final String LISTING = " -f framecrc pipe:1";

    private static final String TIME_BASE = "#tb 0: ";
    private static final Pattern FRAME = Pattern.compile("0, *(-?\\d+), *(-?\\d+), *(-?\\d+),.*");
    private static final Pattern FLAGS = Pattern.compile(", F=0x(\\p{XDigit}{1,4})");

    /** The flag of a packet that an edit list leaves out, and that is there only to decode others from. */
    private static final int DISCARD = 4;

    /** Gaps that differ by less than this share are those of a steady rate, rounded by the container. */
    private static final double STEADY = 0.2;

    /** Both whole rates and those of NTSC are exact in these parts. */
    private static final int RATE_PARTS = 1001;

    private static final double HIGHEST_RATE = 120;

    private final LongStream.Builder seen = LongStream.builder();
    private String timeBase = "1/1";
    private long end;
    private boolean hasBegun;
    private boolean hasCuts;
    private long[] times = new long[0];

    void read(String line) {
        Matcher frame = FRAME.matcher(line);
        if (line.startsWith(TIME_BASE)) {
            timeBase = line.substring(TIME_BASE.length());
        } else if (frame.matches()) {
            long shown = Long.parseLong(frame.group(2));
            // AVI has only the times of decoding.
            long time = shown == Long.MIN_VALUE ? Long.parseLong(frame.group(1)) : shown;
            Matcher flags = FLAGS.matcher(line);
            if (flags.find() && (Integer.parseInt(flags.group(1), 16) & DISCARD) != 0) {
                hasCuts |= hasBegun;
            } else if (time >= 0) {
                hasBegun = true;
                seen.add(time);
                end = Math.max(end, time + Long.parseLong(frame.group(3)));
            }
        }
    }

    /** Ends the reading, and tells whether there was a frame. */
    boolean finish() {
        times = seen.build().sorted().distinct().toArray();
        return times.length > 0;
    }

    /** Returns the unit of the frames' times, as a fraction of a second. */
    String timeBase() {
        return timeBase;
    }

    /** Tells whether an edit list leaves out more than the start. */
    boolean hasCuts() {
        return hasCuts;
    }

    double seconds() {
        return end * tick();
    }

    /** Returns when the last frame appears, in seconds. */
    double lastFrame() {
        return times[times.length - 1] * tick();
    }

    /** Returns the longest that one frame stays, in seconds. */
    double longestStay() {
        return Math.max(LongStream.of(gaps()).max().orElse(0) * tick(), seconds() - lastFrame());
    }

    /** Returns the frame rate, or that of the quicker stretches if it varies. */
    FrameRate rate() {
        long[] gaps = gaps();
        if (gaps.length == 0) {
            return FrameRate.DEFAULT;
        }
        double mean = (double) (times[times.length - 1] - times[0]) / gaps.length;
        double gap = gaps[gaps.length - 1] - gaps[0] < STEADY * mean ? mean : gaps[gaps.length / 10];
        double perSecond = Math.min(HIGHEST_RATE, 1 / (gap * tick()));
        return new FrameRate((int) Math.max(1, Math.round(perSecond * RATE_PARTS)), RATE_PARTS);
    }

    private long[] gaps() {
        return IntStream.range(1, times.length)
                .mapToLong(i -> times[i] - times[i - 1])
                .sorted()
                .toArray();
    }

    private double tick() {
        String[] parts = timeBase.split("/", -1);
        return Double.parseDouble(parts[0]) / Double.parseDouble(parts[1]);
    }
}
