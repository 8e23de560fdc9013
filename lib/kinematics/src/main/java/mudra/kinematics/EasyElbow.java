package mudra.kinematics;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.api.rig.Volume;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Chooses the {@code a_spread} that bends a wrist least, without lifting the elbow for a small gain. Vectors are in the
 * body frame, and a wrist is measured from its shoulder. One thread uses it at a time.
 */
public final class EasyElbow {
    private static final int STEPS = 50;

    /** A wrist bends this far with no strain: sideways, and towards the palm or the back. */
    private static final double EASY_SIDEWAYS = Math.toRadians(15);

    private static final double EASY_BEND = Math.toRadians(40);

    /** People hold an elbow this far out from its shoulder, in upper arms: with the wrist low, and at the forehead. */
    private static final double OUT_LOW = 0.24;

    private static final double OUT_HIGH = 0.55;

    /** An elbow that is less than this share of the upper arm below its shoulder looks like a wing. */
    private static final double LOW_ELBOW = 0.7;

    /** The places from the elbow to the wrist that must clear the trunk, and the arm's radius there in upper arms. */
    private static final double[] FOREARM = {0, 0.35};

    private static final double FOREARM_RADIUS = 0.13;

    private final Side side;
    private final Vector3dc shoulder;
    private final List<Volume> trunks;
    private final ElbowTriangle triangle;
    private final ElbowSwing swing;
    private final double upperArm;

    public EasyElbow(Paradigm paradigm, Rig rig, Side side) {
        this.side = side;
        shoulder = rig.skeleton().position(Bone.upperArm(side));
        trunks = rig.anatomy().volumes().stream()
                .filter(volume -> volume.bone() == Bone.HIPS)
                .toList();
        triangle = new ElbowTriangle(rig.skeleton(), side);
        swing = new ElbowSwing(paradigm.settings().group("arm"), side);
        upperArm = rig.skeleton().offset(Bone.lowerArm(side)).length();
    }

    /** Returns the spread for the wrist's place and the palm's values in a decoded pose. */
    public double spread(Pose pose) {
        Vector3d wrist = pose.position(Bone.hand(side)).sub(pose.position(Bone.upperArm(side)), new Vector3d());
        // The hand's bone will not do, since a stage may have eased it for the elbow that the pose has.
        Vector3d values = new Vector3d(
                ArmDimensions.palm(side).stream().mapToDouble(pose::value).toArray());
        return spread(
                BodyFrame.rotation(pose).transformInverseUnit(wrist),
                Palms.mirror(side, Palms.fromValues(values.x, values.y, values.z, new Quaterniond())));
    }

    /** Returns the spread for a wrist's place, and the hand's turn from the identity palm. */
    public double spread(Vector3dc wrist, Quaterniondc palm) {
        double lowest = elbow(wrist, 0).y;
        return cheapest(spread -> cost(wrist, palm, spread, lowest));
    }

    /** Returns the spread that puts the elbow nearest to a place from the shoulder, as seen from the front. */
    public double spreadNearest(Vector3dc wrist, Vector3dc seen) {
        return cheapest(spread -> elbow(wrist, spread).sub(seen).mul(1, 1, 0).lengthSquared());
    }

    private static double cheapest(DoubleUnaryOperator cost) {
        double best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int step = 0; step <= STEPS; step++) {
            double spread = (double) step / STEPS;
            double own = cost.applyAsDouble(spread);
            if (own < least) {
                least = own;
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

    /** Weighs the wrist's strain in radians, the elbow's distance from where people hold it, and how far the elbow is raised. */
    private double cost(Vector3dc wrist, Quaterniondc palm, double spread, double lowest) {
        Vector3d elbow = elbow(wrist, spread);
        Vector3d forearm =
                palm.transformInverse(wrist.sub(elbow, new Vector3d())).normalize();
        double aside = Math.max(0, Math.abs(WristRange.sideways(forearm)) - EASY_SIDEWAYS);
        double bent = Math.max(0, Math.abs(WristRange.bend(forearm)) - EASY_BEND);
        double sunk = depthInTrunk(elbow, wrist) / upperArm;
        double raised = (elbow.y - lowest) / upperArm;
        // A hand above the face needs its elbow up, and out of the way of the face.
        double high = Scalars.smoothstep(0.5, 0.9, wrist.y() / upperArm);
        double wing = (1 - 0.8 * high) * Math.max(0, elbow.y / upperArm + LOW_ELBOW);
        double swung = side.sign() * elbow.x / upperArm - Scalars.lerp(OUT_LOW, OUT_HIGH, high);
        double flared = Math.max(0, swung - 0.08);
        double across = Math.max(0, -side.sign() * elbow.x / upperArm - 0.1);
        return aside * aside
                + 0.5 * bent * bent
                + 0.6 * swung * swung
                + (1 + 30 * wing) * raised * raised
                + 0.1 * spread * spread
                + 25 * sunk * sunk
                + 4 * across * across
                + 5 * flared * flared;
    }

    /** Returns how deep the forearm lies in the trunk. Clearance would swing such an elbow out, whatever the wrist says. */
    private double depthInTrunk(Vector3dc elbow, Vector3dc wrist) {
        double depth = 0;
        Vector3d ray = new Vector3d();
        for (Volume trunk : trunks) {
            for (double along : FOREARM) {
                Vector3d ball = elbow.lerp(wrist, along, new Vector3d()).add(shoulder);
                double skin = trunk.radius(ball, ray);
                depth = Math.max(depth, skin + FOREARM_RADIUS * upperArm - ray.length());
            }
        }
        return depth;
    }
}
