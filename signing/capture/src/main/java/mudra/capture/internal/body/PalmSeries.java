package mudra.capture.internal.body;

import mudra.api.base.Side;
import mudra.capture.internal.signal.Run;
import mudra.capture.internal.signal.Series;
import mudra.kinematics.PalmArc;
import mudra.kinematics.Palms;
import mudra.kinematics.Scalars;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Works on tracks of stored palm rotations, as x, y, z and w. */
final class PalmSeries {
    private PalmSeries() {}

    /** Gives a hand that is never seen a loose palm along its forearm. */
    static void followForearm(Side side, Series forearms, Series palmTrack) {
        for (int frame = 0; frame < forearms.frames(); frame++) {
            if (forearms.has(frame)) {
                Vector3d along = forearms.vector(frame).mul(side.sign(), 1, 1);
                Quaterniond palm = Palms.facing(along, new Vector3d(-1, 0, -0.5));
                palmTrack.set(frame, palm.x, palm.y, palm.z, palm.w);
            }
        }
    }

    /** Turns through gaps the way a forearm does, and keeps neighbours on one side of the sphere for the filter. */
    static Series bridge(Series track, PalmArc arc) {
        if (track.isEmpty()) {
            track.set(0, 0, 0, 0, 1);
        }
        for (Run gap : track.gaps()) {
            Quaterniond from = quaternion(track, gap.start() > 0 ? gap.start() - 1 : gap.end());
            Quaterniond to = track.has(gap.end()) ? quaternion(track, gap.end()) : from;
            gap.frames().forEach(frame -> {
                Quaterniond palm =
                        arc.between(from, to, Scalars.smoothstep(gap.start() - 1, gap.end(), frame), new Quaterniond());
                track.set(frame, palm.x, palm.y, palm.z, palm.w);
            });
        }
        for (int frame = 1; frame < track.frames(); frame++) {
            Quaterniond palm = quaternion(track, frame);
            if (palm.dot(quaternion(track, frame - 1)) < 0) {
                track.set(frame, -palm.x, -palm.y, -palm.z, -palm.w);
            }
        }
        return track;
    }

    static Quaterniond quaternion(Series track, int frame) {
        return new Quaterniond(track.get(frame, 0), track.get(frame, 1), track.get(frame, 2), track.get(frame, 3))
                .normalize();
    }
}
