package mudra.capture.internal.clip;

import java.util.List;
import java.util.Optional;
import mudra.capture.internal.signal.Maths;
import org.joml.Vector3d;

/** A point of a hand and a point that it may be touching, in one frame. */
record TouchCandidate(MatchedPoint mover, MatchedPoint target, TouchCandidate.Kind kind) {
    /**
     * How far depth can be trusted between the two. The picture says whether a hand is over the face, but hardly whether it
     * touches, and signers seldom hold a hand over the face for nothing. Before the chest they do so all the time.
     * Where a hand may touch several kinds, the first of them wins.
     */
    enum Kind {
        HAND(0.08, 0.6, 0.022),
        HEAD(0.14, 0.3, 0.035),
        TRUNK(0.03, 1.2, 0.05);

        /** A gap in depth up to this is no evidence of a gap, in metres. */
        private final double slack;

        private final double depthWeight;

        /** The distance within which the two touch, in metres. */
        private final double reach;

        Kind(double slack, double depthWeight, double reach) {
            this.slack = slack;
            this.depthWeight = depthWeight;
            this.reach = reach;
        }
    }

    /** Among points that overlap in the picture, depth counts this much in choosing the pair. */
    private static final double DEPTH_IN_CHOICE = 0.2;

    /** Returns the pair that is most likely to touch. */
    static Optional<TouchCandidate> nearest(List<MatchedPoint> movers, List<MatchedPoint> targets, Kind kind) {
        TouchCandidate best = null;
        double least = Double.POSITIVE_INFINITY;
        for (MatchedPoint mover : movers) {
            for (MatchedPoint target : targets) {
                TouchCandidate touch = new TouchCandidate(mover, target, kind);
                if (touch.rank() < least) {
                    least = touch.rank();
                    best = touch;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Returns how far apart the two are, in metres, as far as can be told. */
    double distance() {
        double flat = Maths.flatDistance(mover.signer(), target.signer());
        double deep = kind.depthWeight * Maths.beyond(depth(), kind.slack);
        return Math.sqrt(flat * flat + deep * deep);
    }

    /** Returns the distance as a multiple of that at which the two touch. */
    double apart() {
        return distance() / kind.reach;
    }

    /** Orders pairs of one kind, in metres. */
    double rank() {
        return distance() + DEPTH_IN_CHOICE * Math.abs(depth());
    }

    /** Returns the way from the target to the mover. A gap in depth closes within the slack, and is whole at twice that. */
    Vector3d offset() {
        Vector3d offset = mover.signer().sub(target.signer(), new Vector3d());
        offset.z =
                Math.signum(offset.z) * Math.min(Math.abs(offset.z), 2 * Math.abs(Maths.beyond(offset.z, kind.slack)));
        if (kind != Kind.HAND) {
            offset.z = Math.max(0, offset.z);
        }
        return offset;
    }

    private double depth() {
        double depth = mover.signer().z() - target.signer().z();
        // A hand that seems to be inside the body is on it.
        return kind == Kind.TRUNK ? Math.max(0, depth) : depth;
    }
}
