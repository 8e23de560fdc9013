package mudra.capture.internal.body;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import mudra.api.base.Side;
import mudra.api.capture.Landmark;
import mudra.capture.internal.signal.Absence;
import mudra.capture.internal.signal.Maths;
import mudra.capture.internal.signal.Series;
import mudra.capture.internal.signal.Smoothing;
import mudra.kinematics.Scalars;

/**
 * Brows, eyes and mouth. Each is a distance on the face, in the head's units, against its rest. A recording's usual
 * distance counts as rest only as far as faces differ, so that brows which are raised throughout stay raised.
 */
public final class FaceValues {
    private static final double JITTER = 0.04;

    /** The least distance between the eye corners, in pixels, at which a blink can be told from noise. */
    private static final double EYES_RESOLVED = 40;

    /** The lips' gap when closed, and the further gap that a fully open jaw shows on the built-in faces. */
    private static final double LIPS_CLOSED = 0.015;

    private static final double YAWN = 0.33;

    /** An opening mouth draws its corners down from the upper lip by this share of the gap. */
    private static final double CORNER_DROP = 0.28;

    private final UprightRecording upright;
    private final Head head;
    private final Map<String, Series> values = new LinkedHashMap<>();

    /**
     * How a distance becomes a value.
     *
     * @param lowestRest with {@code highestRest}, the range of resting faces
     * @param noise the change that is ignored
     * @param down with {@code up}, the further change that gives −1 or +1
     */
    private record Gauge(double lowestRest, double highestRest, double noise, double down, double up) {
        static final Gauge INNER_BROW = new Gauge(0.19, 0.27, 0.008, 0.07, 0.12);
        static final Gauge OUTER_BROW = new Gauge(0.22, 0.31, 0.008, 0.09, 0.11);
        static final Gauge EYE = new Gauge(0.065, 0.115, 0.012, 0.045, 0.06);
        static final Gauge WIDTH = new Gauge(0.5, 0.62, 0.015, 0.16, 0.2);
        static final Gauge CORNER = new Gauge(-0.05, -0.005, 0.008, 0.15, 0.07);
    }

    private FaceValues(UprightRecording upright, Head head) {
        this.upright = upright;
        this.head = head;
    }

    /** Returns a series without gaps for each dimension that the recording shows. */
    public static Map<String, Series> values(UprightRecording upright, Head head) {
        FaceValues face = new FaceValues(upright, head);
        face.brows();
        face.eyes();
        face.mouth();
        return face.values;
    }

    private void brows() {
        put("f_brow_inner", gauge(Gauge.INNER_BROW, frame -> mean(side -> y(frame, Landmark.INNER_BROW, side))));
        for (Side side : Side.BOTH) {
            put(side.id("f_brow"), gauge(Gauge.OUTER_BROW, frame -> y(frame, Landmark.OUTER_BROW, side)));
        }
    }

    /** Trackers move both lids together, so one value serves both eyes. Flat trackers' lids are mostly noise. */
    private void eyes() {
        double pixels = Maths.median(IntStream.range(0, upright.frames())
                .filter(head::hasFace)
                .mapToDouble(f -> upright.across(f, Landmark.EYE_CORNER).length() / upright.scale(f)));
        // Under one unit, the coordinates are not pixels and say nothing of the picture's size.
        if (!upright.isFlat() && (pixels >= EYES_RESOLVED || pixels < 1)) {
            Series open = gauge(
                    Gauge.EYE, f -> mean(side -> y(f, Landmark.UPPER_LID, side) - y(f, Landmark.LOWER_LID, side)));
            Side.BOTH.forEach(side -> put(side.id("f_eye"), open));
        }
    }

    private void mouth() {
        put("m_jaw", measure(frame -> Scalars.clamp((gap(frame) - LIPS_CLOSED) / YAWN, 0, 1)));
        Series width = gauge(
                Gauge.WIDTH,
                frame -> 2 * mean(side -> side.sign() * head.local(frame, Landmark.MOUTH_CORNER.slot(side)).x));
        put("m_wide", measure(frame -> width.get(frame, 0) * (width.get(frame, 0) < 0 ? 0.5 : 1)));
        // Narrow lips are a pucker when closed, and a funnel when open.
        put(
                "m_lips",
                measure(f -> Math.max(0, -width.get(f, 0)) * (1 - 2 * Scalars.smoothstep(0.03, 0.15, gap(f))) * 0.8));
        for (Side side : Side.BOTH) {
            put(
                    side.id("m_mouth"),
                    gauge(
                            Gauge.CORNER,
                            frame -> (y(frame, Landmark.MOUTH_CORNER, side)
                                                    + mean(each -> y(frame, Landmark.MOUTH_CORNER, each)))
                                            / 2
                                    - y(frame, Landmark.UPPER_LIP, Side.LEFT)
                                    + CORNER_DROP * gap(frame)));
        }
    }

    private double gap(int frame) {
        return y(frame, Landmark.UPPER_LIP, Side.LEFT) - y(frame, Landmark.LOWER_LIP, Side.LEFT);
    }

    private double y(int frame, Landmark point, Side side) {
        return head.local(frame, point.slot(side)).y;
    }

    private static double mean(ToDoubleFunction<Side> measure) {
        return (measure.applyAsDouble(Side.LEFT) + measure.applyAsDouble(Side.RIGHT)) / 2;
    }

    private Series measure(IntToDoubleFunction distance) {
        Series series = upright.series(1);
        IntStream.range(0, upright.frames())
                .filter(head::hasFace)
                .forEach(f -> series.set(f, distance.applyAsDouble(f)));
        return series;
    }

    private Series gauge(Gauge gauge, IntToDoubleFunction distance) {
        Series distances = measure(distance);
        double rest = Scalars.clamp(distances.median(0), gauge.lowestRest(), gauge.highestRest());
        return measure(frame -> {
            double change = Maths.beyond(distances.get(frame, 0) - rest, gauge.noise());
            return Scalars.clamp(change / (change < 0 ? gauge.down() : gauge.up()), -1, 1);
        });
    }

    private void put(String dimension, Series series) {
        if (!series.isEmpty()) {
            Absence.of(series).rest(series, 0);
            values.put(dimension, Smoothing.steady(series.bridge(), JITTER));
        }
    }
}
