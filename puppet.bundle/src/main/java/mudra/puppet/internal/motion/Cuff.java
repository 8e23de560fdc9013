package mudra.puppet.internal.motion;

import mudra.kinematics.Scalars;
import org.joml.Vector3d;

/**
 * The open end of a sleeve in one frame. The sleeve is a tube, and its artwork is laid on both halves of that: the near
 * half, which covers the wrist, and the far half behind it. As the arm turns to the viewer, the two part into a ring.
 */
final class Cuff {
    /** A sleeve takes on the curve of its opening within this share of its length. */
    private static final double RISEN = 0.6;

    /** It stands out before its axis only near the wrist, so that a finger that sinks into it elsewhere stays whole. */
    private static final double COVER_FROM = 0.55;

    private static final double COVER_FULL = 0.75;

    /** Between these cosines from the viewer the near half has no room left, and goes behind the wrist too. */
    private static final double NEARLY_END_ON = 0.965;

    private static final double END_ON = 0.995;

    /** A sleeve is about this much wider at the elbow than at its cuff. */
    private static final double FULLNESS = 1.24;

    /** The curve of a half ends at this slope, and not upright, which would pinch its ink. */
    private static final double ROUNDED_TO = 0.85;

    /** The near half is drawn this much flatter than it is, so that it does not fold over. */
    private static final double NEAR_CURVE = 0.65;

    /** A cuff is drawn wider by this share between these cosines from the viewer, so that its ring shows round the wrist. */
    private static final double FLARE = 0.25;

    private static final double ASLANT = 0.6;
    private static final double FORWARD = 0.9;

    /** It then stands out this many times as much towards the viewer, or the slanting wrist would come through it. */
    private static final double STANDING = 3;

    /** Beyond this cosine that is not enough, and it comes right before the wrist, from this share of its length on. */
    private static final double STEEP = 0.82;

    private static final double BEFORE_WRIST = 0.3;

    /** The near half passes through the wrist this many times faster than it turns. */
    private static final double SINKING = 5;

    private final double radius;
    private final double flare;
    private final double forward;

    /** 1 for the near half and -1 for the far one. */
    private final double nearness;

    /** {@code forward} is the cosine between the forearm and the way to the viewer. */
    Cuff(boolean near, double radius, double forward) {
        this.radius = radius;
        this.forward = forward;
        flare = FLARE * Scalars.smoothstep(ASLANT, FORWARD, forward);
        nearness = near ? 2 * Scalars.smoothstep(END_ON, NEARLY_END_ON, forward) - 1 : -1;
    }

    /** Returns how far a vertex moves down the arm, across it and forward, at a share of the way to the opening. */
    Vector3d shift(double share, double across, Vector3d dest) {
        double here = radius * Scalars.lerp(FULLNESS, 1, share * share);
        double aside = Math.abs(across) / here;
        double within = Math.min(aside, ROUNDED_TO);
        double round = Math.sqrt(1 - within * within);
        round -= (Math.min(aside, 1.2) - within) * within / round;
        double height = Scalars.smoothstep(0, RISEN, share) * here * round;
        double wider = flare * share;
        return dest.set(
                -nearness * height * forward * (nearness > 0 ? NEAR_CURVE : 1 + wider),
                across * wider,
                Scalars.clamp(SINKING * nearness, -1, 1)
                        * height
                        * (1 + STANDING * wider)
                        * Scalars.smoothstep(COVER_FROM, COVER_FULL, share));
    }

    /** Returns how far the sleeve is brought to just before the wrist, from 0 to 1, at a share of the way to the opening. */
    double lift(double share) {
        return nearness > 0
                ? Scalars.smoothstep(STEEP, FORWARD, forward) * Scalars.smoothstep(0, BEFORE_WRIST, share)
                : 0;
    }
}
