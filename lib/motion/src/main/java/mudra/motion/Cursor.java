package mudra.motion;

import java.util.Arrays;
import java.util.stream.IntStream;
import mudra.api.clip.Ease;
import mudra.api.paradigm.ArmSpan;
import mudra.kinematics.PalmArc;
import mudra.kinematics.Palms;
import mudra.kinematics.Scalars;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A time on one track: the four stops around it, and how a quantity is interpolated between them. */
final class Cursor {
    /** A part counts as moved by the clip once it has come this share of the way from its defaults. */
    private static final double UNDER_WAY = 0.3;

    private final Track track;
    private final double[] defaults;
    private final int[] indices = new int[ArmSpan.KEYS];

    /** Each column's cubic on the current segment: its start, its change, and its slopes times the length. */
    private final double[] starts;

    private final double[] changes;
    private final double[] startSlopes;
    private final double[] endSlopes;
    /** Null unless the track is a palm's. */
    private final @Nullable PalmArc arc;

    private final Quaterniond turnFrom = new Quaterniond();
    private final Quaterniond turnTo = new Quaterniond();
    private final Vector3d palm = new Vector3d();
    private boolean turns;
    private Ease ease = Ease.STEP;
    private double share;
    private double turnShare;

    /** The times of the stops on both sides. The last stop lasts for ever. */
    private double begin = Double.NaN;

    private double end;

    /** The lengths in seconds of the segments before, at and after the time; 0 for a neighbour that gives no slope. */
    private double before;

    private double length;
    private double after;

    Cursor(Track track) {
        this.track = track;
        PartLayout part = track.part();
        arc = part.kind() == PartLayout.Kind.PALM
                ? new PalmArc(part.paradigm().settings().group("palm"))
                : null;
        defaults = part.rest().values();
        int columns = part.ids().size();
        starts = new double[columns];
        changes = new double[columns];
        startSlopes = new double[columns];
        endSlopes = new double[columns];
    }

    void moveTo(double time) {
        if (!(begin <= time + Track.SAME_TIME && time + Track.SAME_TIME < end)) {
            enter(track.indexAt(time));
        }
        double elapsed = time - begin;
        share = indices[1] == indices[2] || ease == Ease.STEP || elapsed <= Track.SAME_TIME ? 0 : elapsed / length;
        turnShare = ease == Ease.SMOOTH ? share * share * (3 - 2 * share) : share;
        turns = false;
        if (arc != null && turnShare > 0 && !Arrays.equals(values(1), values(2))) {
            turns = true;
            Palms.toValues(arc.between(rotation(1, turnFrom), rotation(2, turnTo), turnShare, turnFrom), palm);
        }
    }

    private Quaterniond rotation(int which, Quaterniond dest) {
        double[] vector = values(which);
        return Palms.fromValues(vector[0], vector[1], vector[2], dest);
    }

    private void enter(int from) {
        int last = track.stops().size() - 1;
        for (int i = 0; i < indices.length; i++) {
            indices[i] = Math.max(0, Math.min(last, from + i - 1));
        }
        // A still stop is its own neighbour, as a track's first and last are, and so has no slope.
        indices[0] = stop(1).still() ? indices[1] : indices[0];
        indices[3] = stop(2).still() ? indices[2] : indices[3];
        begin = stop(1).time();
        end = from == last ? Double.POSITIVE_INFINITY : stop(2).time();
        length = stop(2).time() - begin;
        ease = track.part().kind() == PartLayout.Kind.GAZE ? Ease.STEP : stop(2).ease();
        before = stop(1).ease() == Ease.SMOOTH ? begin - stop(0).time() : 0;
        after = stop(3).ease() == Ease.SMOOTH ? stop(3).time() - stop(2).time() : 0;
        double[] at0 = values(0);
        double[] at1 = values(1);
        double[] at2 = values(2);
        double[] at3 = values(3);
        for (int i = 0; i < starts.length; i++) {
            starts[i] = at1[i];
            changes[i] = at2[i] - at1[i];
            startSlopes[i] = startSlope(at1[i] - at0[i], changes[i]);
            endSlopes[i] = endSlope(changes[i], at3[i] - at2[i]);
        }
    }

    /** Returns the index on the track of stop 0 to 3. The time lies between 1 and 2. */
    int index(int which) {
        return indices[which];
    }

    private double[] values(int which) {
        return stop(which).values();
    }

    /** Returns how far a rotation has come, from 0 to 1. */
    double turnShare() {
        return turnShare;
    }

    /** Interpolates one of the track's own values. */
    double value(int column) {
        return turns
                ? palm.get(column)
                : cubic(starts[column], changes[column], startSlopes[column], endSlopes[column]);
    }

    /** Returns 0 where the track leaves its part at the defaults, and 1 where it moves it. */
    double authored() {
        return Scalars.smoothstep(0, UNDER_WAY, Scalars.lerp(isMoved(1) ? 1 : 0, isMoved(2) ? 1 : 0, turnShare));
    }

    /** A stop at the defaults counts too if the part only passes through it, as in a nod. */
    private boolean isMoved(int which) {
        return differs(which) || (differs(which - 1) && differs(which + 1));
    }

    private boolean differs(int which) {
        double[] values = values(which);
        for (int i = 0; i < values.length; i++) {
            if (values[i] != defaults[i]) {
                return true;
            }
        }
        return false;
    }

    double[] values() {
        return IntStream.range(0, starts.length).mapToDouble(this::value).toArray();
    }

    double blend(double at0, double at1, double at2, double at3) {
        double change = at2 - at1;
        return cubic(at1, change, startSlope(at1 - at0, change), endSlope(change, at3 - at2));
    }

    private double cubic(double start, double change, double startSlope, double endSlope) {
        return start + change * turnShare + share * (1 - share) * (startSlope * (1 - share) - endSlope * share);
    }

    private double startSlope(double earlierChange, double change) {
        return ease == Ease.SMOOTH ? slope(earlierChange, before, change, length) * length : 0;
    }

    private double endSlope(double change, double laterChange) {
        return ease == Ease.SMOOTH ? slope(change, length, laterChange, after) * length : 0;
    }

    /** PCHIP's slope between two segments: the weighted harmonic mean of theirs, or 0 at a turn, a hold or an end. */
    private static double slope(double firstChange, double firstLength, double secondChange, double secondLength) {
        if (firstLength == 0 || secondLength == 0 || firstChange * secondChange <= 0) {
            return 0;
        }
        double firstWeight = firstLength + 2 * secondLength;
        double secondWeight = 2 * firstLength + secondLength;
        return (firstWeight + secondWeight)
                / (firstWeight * firstLength / firstChange + secondWeight * secondLength / secondChange);
    }

    Stop stop(int which) {
        return track.stops().get(indices[which]);
    }
}
