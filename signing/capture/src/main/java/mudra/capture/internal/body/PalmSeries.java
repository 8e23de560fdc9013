package mudra.capture.internal.body;

import mudra.api.base.Side;
import mudra.capture.internal.signal.Run;
import mudra.capture.internal.signal.Series;
import mudra.kinematics.PalmArc;
import mudra.kinematics.Palms;
import mudra.kinematics.Scalars;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Works on series of stored palm rotations, as x, y, z and w. */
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
    static Series bridge(Series series, PalmArc arc) {
        if (series.isEmpty()) {
            series.set(0, 0, 0, 0, 1);
        }
        for (Run gap : series.gaps()) {
            Quaterniond from = quaternion(series, gap.start() > 0 ? gap.start() - 1 : gap.end());
            Quaterniond to = series.has(gap.end()) ? quaternion(series, gap.end()) : from;
            gap.frames().forEach(frame -> {
                Quaterniond palm =
                        arc.between(from, to, Scalars.smoothstep(gap.start() - 1, gap.end(), frame), new Quaterniond());
                series.set(frame, palm.x, palm.y, palm.z, palm.w);
            });
        }
        for (int frame = 1; frame < series.frames(); frame++) {
            Quaterniond palm = quaternion(series, frame);
            if (palm.dot(quaternion(series, frame - 1)) < 0) {
                series.set(frame, -palm.x, -palm.y, -palm.z, -palm.w);
            }
        }
        return series;
    }

    static Quaterniond quaternion(Series series, int frame) {
        return new Quaterniond(series.get(frame, 0), series.get(frame, 1), series.get(frame, 2), series.get(frame, 3))
                .normalize();
    }
}
