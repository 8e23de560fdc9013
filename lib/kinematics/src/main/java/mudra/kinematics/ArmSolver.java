package mudra.kinematics;

import java.util.Locale;
import mudra.api.base.Side;
import mudra.api.paradigm.Settings;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Skeleton;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Places one wrist in closed form. Bones never stretch. It keeps scratch space, so one thread uses it at a time. */
public final class ArmSolver {
    /** A smaller miss is rounding, in metres. */
    private static final double NOTED_GAP = 1e-4;

    /** An arm hangs when it is within this angle's cosine of straight down. */
    private static final double HANGING = Math.cos(Math.toRadians(35));

    private final Bone upper;
    private final Bone lower;
    private final Bone hand;
    private final double upperLength;
    private final double lowerLength;
    private final ElbowTriangle triangle;
    private final ElbowSwing swing;
    private final Vector3d forearmAxis;
    private final String wristName;

    /** From each bone at rest to one along +z, whose elbow points down. */
    private final Quaterniond fromUpperRest;

    private final Quaterniond fromLowerRest;

    private final Vector3d line = new Vector3d();
    private final Vector3d hinge = new Vector3d();
    private final Quaterniond plane = new Quaterniond();
    private final Quaterniond handRotation = new Quaterniond();
    private final Quaterniond rotation = new Quaterniond();
    private final Quaterniond twist = new Quaterniond();
    private boolean hangsStraight;

    /** Reads the {@code arm} group of a paradigm's settings. */
    public ArmSolver(Skeleton skeleton, Side side, Settings arm) {
        upper = Bone.upperArm(side);
        lower = Bone.lowerArm(side);
        hand = Bone.hand(side);
        upperLength = skeleton.offset(lower).length();
        lowerLength = skeleton.offset(hand).length();
        triangle = new ElbowTriangle(skeleton, side);
        swing = new ElbowSwing(arm, side);
        forearmAxis = skeleton.offset(hand).normalize(new Vector3d());
        wristName = side.id("wrist");
        fromUpperRest = restFrame(skeleton.offset(lower)).conjugate();
        fromLowerRest = restFrame(forearmAxis).conjugate();
    }

    /**
     * Brings the wrist to a goal, or as near as it gets on the line to it. The hand keeps its rotation in the avatar's
     * frame, and the fingers keep their shape.
     *
     * @param goal in the avatar's frame
     * @return by how many metres the wrist misses
     */
    public double solve(Pose pose, Vector3dc goal, double spread) {
        double miss = defer(pose, goal, spread);
        pose.settle();
        return miss;
    }

    /** Does what {@link #solve} does, by {@link Pose#deferRotation}. */
    public double defer(Pose pose, Vector3dc goal, double spread) {
        handRotation.set(pose.rotation(hand));
        Quaterniondc body = BodyFrame.rotation(pose);
        body.transformInverseUnit(goal.sub(pose.position(upper), line));
        double wanted = line.length();
        double length = wanted;
        if (wanted < 1e-9) {
            line.set(0, 0, 1);
            length = 1;
        }
        double reached = triangle.solve(wanted);
        hangsStraight = wanted > reached && -line.y > HANGING * length;

        swing.frame(line, length, spread, plane).premul(body);
        double toElbow = triangle.along();
        double aside = triangle.aside();
        pose.deferRotation(
                upper, bent(upperLength, toElbow, aside).mul(fromUpperRest).normalize());
        pose.deferRotation(
                lower, takeTwist(bent(lowerLength, reached - toElbow, -aside).mul(fromLowerRest)));
        pose.deferRotation(hand, handRotation);
        return Math.abs(wanted - reached);
    }

    /** Moves the wrist by a vector, and keeps the elbow's swing, whatever stage gave it that. */
    public void shift(Pose pose, Vector3dc by) {
        Quaterniondc body = BodyFrame.rotation(pose);
        pose.position(hand).sub(pose.position(upper), line);
        fromUpperRest.transformInverseUnit(hinge.set(1, 0, 0));
        body.transformInverseUnit(pose.rotation(upper).transformUnit(hinge));
        double spread = swing.spreadOfHinge(body.transformInverseUnit(line).normalize(), hinge);
        defer(pose, pose.position(hand).add(by, hinge), spread);
    }

    /** Notes a miss that {@link #solve} has just returned, unless the arm merely hangs straight. */
    public void noteMiss(Pose pose, double gap) {
        if (!hangsStraight) {
            noteGap(pose, wristName, "its goal", gap);
        }
    }

    /** Notes that a point is out of reach of its goal by so many metres, unless that is only rounding. */
    public static void noteGap(Pose pose, String point, String goal, double gap) {
        if (gap > NOTED_GAP) {
            pose.addNote(String.format(Locale.ROOT, "%s cannot reach %s: the gap is %.1f mm", point, goal, gap * 1000));
        }
    }

    /** Turns a bone from the line, so that it runs so far along it and towards the elbow. It is not normalised. */
    private Quaterniond bent(double length, double along, double aside) {
        // Both are the half angle's sine and cosine times some factor, and each vanishes where the other does not.
        return along >= 0
                ? plane.mul(aside, 0, 0, length + along, rotation)
                : plane.mul(Math.copySign(length - along, aside), 0, 0, Math.abs(aside), rotation);
    }

    /** Adds to the forearm the part of the hand's turn that is about the forearm's own axis, and normalises it. */
    private Quaterniond takeTwist(Quaterniond forearm) {
        forearm.conjugate(twist).mul(handRotation);
        double about = forearmAxis.dot(twist.x, twist.y, twist.z);
        if (about * about + twist.w * twist.w >= 1e-12 * forearm.lengthSquared()) {
            forearm.mul(forearmAxis.x * about, forearmAxis.y * about, forearmAxis.z * about, twist.w);
        }
        return forearm.normalize();
    }

    /** In the T-pose an elbow points backwards. */
    private static Quaterniond restFrame(Vector3dc bone) {
        Vector3d along = bone.normalize(new Vector3d());
        Vector3d hinge = along.cross(0, 0, -1, new Vector3d()).normalize();
        return new Quaterniond()
                .setFromNormalized(new Matrix3d(hinge, along.cross(hinge, new Vector3d()), along))
                .normalize();
    }
}
