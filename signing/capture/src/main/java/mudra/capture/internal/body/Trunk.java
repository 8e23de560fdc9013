package mudra.capture.internal.body;

import java.util.List;
import java.util.stream.Stream;
import mudra.api.capture.Landmark;
import mudra.capture.internal.signal.Maths;
import mudra.capture.internal.signal.Series;
import mudra.capture.internal.signal.Smoothing;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;

/** The trunk's turn from its usual posture in the recording, which is taken to be upright and facing the camera. */
public final class Trunk {
    /** From the hips to the shoulders, in metres. */
    private static final double HEIGHT = 0.45;

    /** Turns that come from depth are noisy: this much is ignored, in radians. */
    private static final double DEPTH_NOISE = Math.toRadians(3);

    private static final double GREATEST = Math.toRadians(25);
    private static final double SMOOTHING = 0.1;

    private Trunk() {}

    /** Returns twist, bend and lean in radians, for every frame. */
    public static Series turns(UprightRecording upright) {
        Series twist = upright.series(1);
        Series bend = upright.series(1);
        Series tilt = upright.series(1);
        Series sway = upright.series(1);
        for (int frame = 0; frame < upright.frames(); frame++) {
            if (upright.hasBody() && upright.hasBoth(frame, Landmark.SHOULDER)) {
                Vector3d line = upright.across(frame, Landmark.SHOULDER);
                twist.set(frame, Math.atan2(-line.z * ArmDepth.BODY_DEPTH, line.x));
                tilt.set(frame, Math.atan2(line.y, line.x));
                sway.set(frame, upright.sway(frame));
                if (upright.recording().confidence(frame, Landmark.HIP.slot()) >= UprightRecording.SURE
                        && upright.hasBoth(frame, Landmark.HIP)) {
                    bend.set(frame, Math.atan2(-upright.between(frame, Landmark.HIP).z * ArmDepth.BODY_DEPTH, HEIGHT));
                }
            }
        }
        List<Series> changes =
                Stream.of(twist, bend, tilt, sway).map(Trunk::change).toList();
        Series turns = upright.series(3);
        for (int frame = 0; frame < upright.frames(); frame++) {
            double tilted = changes.get(2).get(frame, 0);
            double swayed = -changes.get(3).get(frame, 0) * upright.scale(frame) / HEIGHT;
            // A raised arm lifts its shoulder, and a step moves both. Only a lean tilts and moves them together.
            double lean = Scalars.clamp(tilted, Math.min(0, 2 * swayed), Math.max(0, 2 * swayed));
            turns.set(
                    frame,
                    limit(Maths.beyond(changes.get(0).get(frame, 0), DEPTH_NOISE)),
                    limit(Maths.beyond(changes.get(1).get(frame, 0), DEPTH_NOISE) / 2),
                    limit(0.75 * lean + 0.25 * tilted));
        }
        return turns.bridge();
    }

    private static double limit(double angle) {
        return Scalars.clamp(angle, -GREATEST, GREATEST);
    }

    private static Series change(Series series) {
        double usual = series.median(0);
        for (int frame = 0; frame < series.frames(); frame++) {
            series.set(frame, series.get(frame, 0) - usual);
        }
        return Smoothing.blur(series.bridge(), SMOOTHING);
    }
}
