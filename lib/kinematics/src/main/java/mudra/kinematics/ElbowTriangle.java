package mudra.kinematics;

import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Skeleton;

/**
 * The triangle of a shoulder, its elbow and its wrist, in metres. It keeps its last solution, so one thread uses it at a
 * time.
 */
public final class ElbowTriangle {
    private final double upper;
    private final double lower;
    private double along;
    private double aside;

    public ElbowTriangle(Skeleton skeleton, Side side) {
        upper = skeleton.offset(Bone.lowerArm(side)).length();
        lower = skeleton.offset(Bone.hand(side)).length();
    }

    /** Solves for a wrist at a distance from the shoulder, and returns the nearest distance that the bones allow. */
    public double solve(double distance) {
        // A straight arm stays straight: the root below would turn a rounding error into a bend.
        double reached =
                distance > upper + lower - 1e-12 ? upper + lower : Math.max(distance, Math.abs(upper - lower) + 1e-9);
        along = (reached * reached + upper * upper - lower * lower) / (2 * reached);
        aside = Math.sqrt(Math.max(0, upper * upper - along * along));
        return reached;
    }

    /** Returns how far the elbow is along the line from the shoulder to the wrist. */
    public double along() {
        return along;
    }

    /** Returns how far the elbow is from that line. */
    public double aside() {
        return aside;
    }
}
