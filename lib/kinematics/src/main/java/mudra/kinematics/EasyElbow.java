package mudra.kinematics;

import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Chooses the {@code a_spread} that bends a wrist least, without lifting the elbow for a small gain. Vectors are in the
 * body frame, and a wrist is measured from its shoulder. One thread uses it at a time.
 */
public final class EasyElbow {
    private static final int STEPS = 50;

    /** A wrist bends this far with no strain. */
    private static final double EASY_BEND = Math.toRadians(25);

    private static final double EASY_SPREAD = 0.2;

    /** An elbow that is less than this far below its shoulder counts as raised, in metres on the reference body. */
    private static final double LOW_ELBOW = 0.16;

    private final Side side;
    private final ElbowTriangle triangle;
    private final ElbowSwing swing;
    private final HandGeometry hand;

    public EasyElbow(Paradigm paradigm, Rig rig, Side side) {
        this.side = side;
        triangle = new ElbowTriangle(rig.skeleton(), side);
        swing = new ElbowSwing(paradigm.settings().group("arm"), side);
        hand = new HandGeometry(rig.anatomy(), side);
    }

    /** Returns the spread for the wrist's place and the palm of a decoded pose. */
    public double spread(Pose pose) {
        Quaterniond toBody = BodyFrame.rotation(pose).conjugate(new Quaterniond());
        Vector3d wrist = pose.position(Bone.hand(side)).sub(pose.position(Bone.upperArm(side)), new Vector3d());
        Vector3d fingers = hand.palm(pose, new Quaterniond()).transform(new Vector3d(0, 1, 0));
        return spread(toBody.transform(wrist), toBody.transform(fingers));
    }

    /** Returns the spread for a wrist's place, and the direction in which straight fingers would point. */
    public double spread(Vector3dc wrist, Vector3dc fingers) {
        double best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int step = 0; step <= STEPS; step++) {
            double spread = (double) step / STEPS;
            double cost = cost(wrist, fingers, spread);
            if (cost < least) {
                least = cost;
                best = spread;
            }
        }
        return best;
    }

    /** Returns where a spread puts the elbow, from the shoulder. */
    public Vector3d elbow(Vector3dc wrist, double spread) {
        Vector3d line = wrist.lengthSquared() < 1e-12 ? new Vector3d(0, 0, 1) : wrist.normalize(new Vector3d());
        triangle.solve(wrist.length());
        return swing.direction(line, spread, new Vector3d())
                .mul(triangle.aside())
                .fma(triangle.along(), line);
    }

    /** Weighs the wrist's strain in radians, the spread's distance from the easiest, and how far the elbow is raised. */
    private double cost(Vector3dc wrist, Vector3dc fingers, double spread) {
        Vector3d elbow = elbow(wrist, spread);
        double strain = Math.max(0, wrist.sub(elbow, new Vector3d()).angle(fingers) - EASY_BEND);
        double swung = spread - EASY_SPREAD;
        double raised = Math.max(0, elbow.y + LOW_ELBOW) / LOW_ELBOW;
        return strain * strain + 0.9 * swung * swung + 0.5 * raised * raised;
    }
}
