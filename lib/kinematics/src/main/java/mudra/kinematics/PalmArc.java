package mudra.kinematics;

import mudra.api.paradigm.Settings;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/** Interpolates stored palm rotations the way that a forearm turns. */
public final class PalmArc {
    private final double nearDot;
    private final Quaterniondc easy;

    /** Reads the {@code palm} group of a paradigm's settings. */
    public PalmArc(Settings palm) {
        nearDot = Math.cos(Math.toRadians(palm.number("shorterArcUpTo")) / 2);
        double[] n = palm.numbers("easiest");
        easy = new Quaterniond(n[0], n[1], n[2], n[3]);
    }

    /** Puts the rotation that lies a share of the way from one to the other into {@code dest}. */
    public Quaterniond between(Quaterniondc from, Quaterniondc to, double share, Quaterniond dest) {
        double dot = from.dot(to);
        double sign = dot < 0 ? -1 : 1;
        if (Math.abs(dot) < nearDot) {
            // An arc's midpoint is (from ± to) / √(2 ± 2 dot).
            double plus = Math.abs(from.dot(easy) + to.dot(easy)) / Math.sqrt(1 + dot);
            double minus = Math.abs(from.dot(easy) - to.dot(easy)) / Math.sqrt(1 - dot);
            sign = plus >= minus ? 1 : -1;
        }
        double angle = Math.atan2(Math.sqrt(Math.max(0, (1 - dot) * (1 + dot))), sign * dot);
        double a = angle < 1e-6 ? 1 - share : Math.sin((1 - share) * angle);
        double b = sign * (angle < 1e-6 ? share : Math.sin(share * angle));
        return dest.set(
                        a * from.x() + b * to.x(),
                        a * from.y() + b * to.y(),
                        a * from.z() + b * to.z(),
                        a * from.w() + b * to.w())
                .normalize();
    }
}
