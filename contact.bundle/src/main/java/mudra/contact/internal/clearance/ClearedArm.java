package mudra.contact.internal.clearance;

import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Sample;
import mudra.api.paradigm.Settings;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.kinematics.ArmDimensions;
import mudra.kinematics.ArmSolver;
import mudra.kinematics.BodyFrame;
import mudra.kinematics.ElbowSwing;
import mudra.kinematics.ElbowTriangle;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Moves one arm out of the body, in two ways: a shift of the whole hand, and a wider swing of the elbow. The
 * pose changes only in {@link #tip} and {@link #move}.
 */
final class ClearedArm {
    /** Where the forearm's balls lie, from the elbow to the wrist. */
    private static final double[] FOREARM = {0, 0.35, 0.7};

    /** Under about this share of the forearm's length, a lever is too short to be worth swinging. */
    private static final double SHORT_LEVER = 0.2;

    /**
     * The elbow spins fast where the wrist is close to the shoulder, or straight behind it, so the forearm's depth counts less there.
     * These are the share of the arm's length, and the value of 1 + cos(angle from forward), at which it counts half.
     */
    private static final double FOLDED = 0.2;

    private static final double BACKWARDS = 0.35;

    private final Side side;
    private final Obstacle[] obstacles;
    private final HandBalls hand;
    private final HandPivot pivot;
    private final ArmSolver solver;
    private final ElbowTriangle triangle;
    private final ElbowSwing swing;
    private final int spreadIndex;
    private final double upperLength;
    private final double lowerLength;
    private final double forearmRadius;
    private final double radiansPerSpread;
    private final double widestSpread;

    private final Quaterniond body = new Quaterniond();
    private final Vector3d shoulder = new Vector3d();
    private final Vector3d givenElbow = new Vector3d();
    private final Vector3d givenWrist = new Vector3d();
    private final Vector3d elbow = new Vector3d();
    private final Vector3d wrist = new Vector3d();
    private final Vector3d line = new Vector3d();
    private final Vector3d pole = new Vector3d();
    private final Vector3d tangent = new Vector3d();
    private final Vector3d ball = new Vector3d();
    private final Vector3d step = new Vector3d();
    private double givenSpread;
    private double spread;
    private double elbowAside;
    private double forearmWeight;
    private double depth;

    ClearedArm(Paradigm paradigm, Rig rig, Side side, Obstacle[] obstacles) {
        this.side = side;
        this.obstacles = obstacles;
        Settings arm = paradigm.settings().group("arm");
        Settings clearance = paradigm.settings().group("clearance");
        hand = new HandBalls(rig, side, clearance.group("handRadii"));
        pivot = new HandPivot(clearance, rig, side, obstacles, hand);
        solver = new ArmSolver(rig.skeleton(), side, arm);
        triangle = new ElbowTriangle(rig.skeleton(), side);
        swing = new ElbowSwing(arm, side);
        spreadIndex = paradigm.indexOf(ArmDimensions.spread(side));
        upperLength = rig.skeleton().offset(Bone.lowerArm(side)).length();
        lowerLength = rig.skeleton().offset(Bone.hand(side)).length();
        forearmRadius = clearance.number("forearmRadius") * lowerLength;
        double[] degrees = arm.numbers("elbowSwing");
        radiansPerSpread = Math.toRadians(degrees[1] - degrees[0]);
        widestSpread = Math.toRadians(clearance.number("widestSwing") - degrees[0]) / radiansPerSpread;
    }

    /** Takes the arm as the earlier stages left it. */
    void follow(Sample sample, Pose pose) {
        body.set(BodyFrame.rotation(pose));
        shoulder.set(pose.position(Bone.upperArm(side)));
        givenElbow.set(pose.position(Bone.lowerArm(side)));
        givenWrist.set(pose.position(Bone.hand(side)));
        givenSpread = sample.value(spreadIndex);
        spread = givenSpread;
        hand.follow(pose);
        depth = 0;
        for (Obstacle obstacle : obstacles) {
            depth = Math.max(depth, hand.depth(obstacle));
            if (isForearmNear(obstacle, givenElbow, givenWrist)) {
                for (double along : FOREARM) {
                    depth = Math.max(depth, obstacle.depth(givenElbow.lerp(givenWrist, along, ball), forearmRadius));
                }
            }
        }
    }

    /** Tips a hand that is held on the body, by a share of what it needs, and takes the arm as that leaves it. */
    void tip(Sample sample, Pose pose, ContactWeights contacts, double share) {
        if (share > 0 && depth > 0 && pivot.apply(pose, contacts, share, slack(), step)) {
            solver.defer(pose, step.add(givenWrist), givenSpread);
            follow(sample, pose);
        }
    }

    /** Returns how deep the arm was in the body, or 0 if it was clear. */
    double depth() {
        return depth;
    }

    /** Returns how much further the wrist could have reached. */
    double slack() {
        return Math.max(0, upperLength + lowerLength - givenWrist.distance(shoulder));
    }

    void resetSwing() {
        spread = givenSpread;
    }

    /** Makes one pass at a shift that clears the hand, and whatever of the forearm the elbow's swing does not. */
    void pushOut(Vector3d shift) {
        for (Obstacle obstacle : obstacles) {
            hand.pushOut(obstacle, shift);
        }
        swingOut(shift, true);
        givenWrist.add(shift, line).sub(shoulder);
        double distance = line.length();
        if (distance > upperLength + lowerLength) {
            shift.fma((upperLength + lowerLength) / distance - 1, line);
        }
    }

    /** Makes one pass at a swing that clears the forearm, and returns about how far that moved the elbow. */
    double swingOut(Vector3d shift, boolean mayShift) {
        placeElbow(shift);
        double before = spread;
        double shortLever = SHORT_LEVER * lowerLength;
        for (Obstacle obstacle : obstacles) {
            if (forearmWeight == 0 || !isForearmNear(obstacle, elbow, wrist)) {
                continue;
            }
            for (double along : FOREARM) {
                if (!obstacle.wayOut(elbow.lerp(wrist, along, ball), forearmRadius, step)) {
                    continue;
                }
                step.mul(forearmWeight);
                // The elbow only ever swings outwards, so it cannot jump between two solutions.
                double lever = (1 - along) * elbowAside;
                double wanted = Math.max(0, step.dot(tangent)) * lever / (lever * lever + shortLever * shortLever);
                double turn = Math.min(wanted, Math.max(0, widestSpread - spread) * radiansPerSpread);
                spread += turn / radiansPerSpread;
                elbow.fma(turn * elbowAside, tangent);
                if (mayShift) {
                    double length = step.length();
                    step.mul(Math.max(0, 1 - turn * lever / length));
                    // Straightening the arm would only draw the elbow in, so it turns about the shoulder.
                    step.fma(-(1 - along) * step.dot(line), line);
                    shift.add(step);
                    wrist.add(step);
                    elbow.fma(0.5, step);
                }
            }
        }
        return (spread - before) * radiansPerSpread * elbowAside;
    }

    /** Returns about how far the swing so far moves the elbow. */
    double swingLength() {
        return (spread - givenSpread) * radiansPerSpread * elbowAside;
    }

    /** Keeps only a share of the swing so far. */
    void scaleSwing(double share) {
        spread = givenSpread + share * (spread - givenSpread);
    }

    /** Returns how far a shift and the swing so far take the elbow. */
    double elbowTravel(Vector3dc shift) {
        placeElbow(shift);
        return elbow.distance(givenElbow);
    }

    /** Returns the largest share of a shift, up to 1, that leaves the wrist in reach. */
    double shareInReach(Vector3dc shift) {
        double reach = upperLength + lowerLength;
        givenWrist.sub(shoulder, line);
        double squared = shift.lengthSquared();
        if (squared == 0) {
            return 1;
        }
        double outward = line.dot(shift);
        double room = Math.max(0, reach * reach - line.lengthSquared());
        return Math.min(1, (Math.sqrt(outward * outward + squared * room) - outward) / squared);
    }

    /** Poses the arm with a shift and the swing so far. With neither, it leaves the pose untouched. */
    void move(Pose pose, Vector3dc shift) {
        if (spread != givenSpread || shift.lengthSquared() > 0) {
            solver.defer(pose, givenWrist.add(shift, wrist), spread);
        }
    }

    /** Rises evenly from 0 at half of {@code middle} to 1 at one and a half times it. */
    private static double rise(double value, double middle) {
        return Math.max(0, Math.min(1, value / middle - 0.5));
    }

    private boolean isForearmNear(Obstacle obstacle, Vector3dc from, Vector3dc to) {
        return obstacle.isNear(from.lerp(to, 0.5, ball), from.distance(to) / 2 + forearmRadius);
    }

    private void placeElbow(Vector3dc shift) {
        givenWrist.add(shift, wrist).sub(shoulder, line);
        if (line.lengthSquared() < 1e-18) {
            line.set(0, 0, 1e-9);
        }
        double distance = line.length();
        line.div(distance);
        triangle.solve(distance);
        elbowAside = triangle.aside();
        Vector3dc inBody = body.transformInverseUnit(line, tangent);
        forearmWeight = rise(distance / (upperLength + lowerLength), FOLDED) * rise(1 + inBody.z(), BACKWARDS);
        body.transformUnit(swing.direction(inBody, spread, pole));
        line.cross(pole, tangent).mul(side.sign());
        elbow.set(shoulder).fma(triangle.along(), line).fma(elbowAside, pole);
    }
}
