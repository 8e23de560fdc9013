package mudra.capture.internal.body;

import java.util.stream.IntStream;
import mudra.api.base.Side;
import mudra.api.capture.Landmark;
import mudra.capture.internal.signal.Series;
import mudra.capture.internal.signal.Smoothing;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;

/** How far a shoulder rises towards the head, beyond what its raised arm explains. Lengths are in metres. */
public final class Shrugs {
    /** From the breastbone to the shoulder joint on the reference rig. */
    private static final double COLLARBONE = 0.16;

    /** A shoulder rises this far for each rise of its wrist, which a posture stage plays by itself. */
    private static final double WITH_ARM = 0.036;

    /** A nod or the tracker's wobble changes the gap by this much. */
    private static final double NOISE = 0.012;

    private static final double SMOOTHING = 0.08;

    private Shrugs() {}

    /** Returns the collarbone's turn upwards in radians, for every frame. */
    public static Series angles(Signer signer, Side side) {
        UprightRecording upright = signer.upright();
        Series rises = upright.series(1);
        // The ears stay level in a nod, as the eyes do not.
        Landmark ears = IntStream.range(0, upright.frames()).anyMatch(frame -> upright.hasBoth(frame, Landmark.EAR))
                ? Landmark.EAR
                : Landmark.FACE_SIDE;
        for (int frame = 0; frame < upright.frames(); frame++) {
            if (upright.hasBody() && upright.hasBoth(frame, Landmark.SHOULDER, ears)) {
                Vector3d fromHead = upright.point(frame, Landmark.SHOULDER.slot(side))
                        .sub(upright.between(frame, ears))
                        .rotateZ(-signer.trunk().get(frame, 2));
                rises.set(frame, fromHead.y - WITH_ARM * signer.arm(side).wrist(frame).y);
            }
        }
        if (rises.isEmpty()) {
            rises.set(0, 0);
        }
        double usual = rises.median(0);
        Series smooth = Smoothing.blur(rises.bridge(), SMOOTHING);
        for (int frame = 0; frame < upright.frames(); frame++) {
            double rise = smooth.get(frame, 0) - usual;
            smooth.set(frame, Math.atan2(rise * Scalars.smoothstep(NOISE, 2 * NOISE, rise), COLLARBONE));
        }
        return smooth;
    }
}
