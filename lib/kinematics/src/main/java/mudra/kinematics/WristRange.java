package mudra.kinematics;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How far a wrist bends, and the least turn that brings a hand back within that. A wrist bends far towards the palm or the
 * back, and little sideways. Angles are in radians. One thread uses it at a time.
 */
public final class WristRange {
    /** Towards a right angle sideways, the other bend loses its meaning. It is let go between these angles. */
    private static final double BEND_CLEAR = Math.toRadians(60);

    private static final double BEND_UNCLEAR = Math.toRadians(90);

    /** A hand that is folded right back has no nearest way out, so relief fades between these angles. */
    private static final double FOLDED = Math.toRadians(135);

    private static final double FOLDED_FLAT = Math.toRadians(175);

    /** A bend is free up to {@code easy}, and then comes ever nearer to {@code most}. Both are in degrees. */
    public record Limit(double easy, double most) {
        double soften(double angle) {
            double beyond = Math.toDegrees(Math.abs(angle)) - easy;
            double room = most - easy;
            return beyond <= 0 ? angle : Math.copySign(Math.toRadians(easy + room * Math.tanh(beyond / room)), angle);
        }
    }

    private final Limit sideways;
    private final Limit bend;
    private final double mostRelief;
    private final Vector3d given = new Vector3d();
    private final Vector3d allowed = new Vector3d();

    /** {@code mostRelief} is the most that a hand is turned, in degrees. */
    public WristRange(Limit sideways, Limit bend, double mostRelief) {
        this.sideways = sideways;
        this.bend = bend;
        this.mostRelief = Math.toRadians(mostRelief);
    }

    /** Returns the bend towards the thumb or the little finger, for a forearm's unit direction in the palm's axes. */
    public static double sideways(Vector3dc forearm) {
        return Math.asin(Scalars.clamp(forearm.x(), -1, 1));
    }

    /** Returns the bend towards the palm or the back, for the same. */
    public static double bend(Vector3dc forearm) {
        double angle = Math.atan2(forearm.z(), forearm.y());
        return angle * Scalars.smoothstep(BEND_UNCLEAR, BEND_CLEAR, Math.abs(sideways(forearm)));
    }

    /**
     * Puts into {@code dest} the turn that eases a hand, and tells whether it needs one.
     *
     * @param palm the hand's turn from the identity palm
     * @param forearm from the elbow to the wrist, in the same frame as the palm and the result
     */
    public boolean relief(Quaterniondc palm, Vector3dc forearm, Quaterniond dest) {
        palm.transformInverseUnit(forearm, given).normalize();
        double aside = sideways.soften(sideways(given));
        double bent = bend.soften(bend(given));
        allowed.set(Math.sin(aside), Math.cos(aside) * Math.cos(bent), Math.cos(aside) * Math.sin(bent));
        double angle = Math.min(mostRelief, allowed.angle(given))
                * Scalars.smoothstep(FOLDED_FLAT, FOLDED, Math.acos(Scalars.clamp(given.y, -1, 1)));
        if (!(angle > 1e-6)) {
            dest.identity();
            return false;
        }
        dest.fromAxisAngleRad(palm.transformUnit(allowed.cross(given)), angle);
        return true;
    }
}
