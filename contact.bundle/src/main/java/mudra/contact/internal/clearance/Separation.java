package mudra.contact.internal.clearance;

import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Sample;
import mudra.api.paradigm.Settings;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.kinematics.ArmSolver;
import mudra.kinematics.BodyFrame;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Shifts the two hands out of each other in one frame, and never breaks a contact. Each bone of a finger is tested alone,
 * so fingers that lie between the other hand's are clear, and stay interlaced.
 */
final class Separation implements Stage.Step {
    /** Where the capsules push every way at once, the hands part along the line of their middles, by this weight. */
    private static final double BY_MIDDLES = 0.6;

    /** Two rods whose cores are nearer than about this share of their radii no longer know which way is out. */
    private static final double CROSSING = 0.3;

    private final ArmCapsules left;
    private final ArmCapsules right;
    private final ContactWeights leftContacts;
    private final ContactWeights rightContacts;
    private final ArmSolver leftSolver;
    private final ArmSolver rightSolver;
    private final int passes;
    private final double handLength;

    /** The most that the hands are parted, in metres. */
    private final double furthest;

    /** Flesh gives by this much, in metres. */
    private final double softness;

    /** The way in which the right hand leaves the left. */
    private final Vector3d way = new Vector3d();

    private final Vector3d leftShift = new Vector3d();
    private final Vector3d rightShift = new Vector3d();
    private final Vector3d apart = new Vector3d();

    Separation(Paradigm paradigm, Rig rig) {
        Settings settings = paradigm.settings().group("separation");
        Settings arm = paradigm.settings().group("arm");
        double release = paradigm.settings().group("clearance").number("release");
        left = new ArmCapsules(rig, Side.LEFT, settings);
        right = new ArmCapsules(rig, Side.RIGHT, settings);
        leftContacts = new ContactWeights(Side.LEFT, release);
        rightContacts = new ContactWeights(Side.RIGHT, release);
        leftSolver = new ArmSolver(rig.skeleton(), Side.LEFT, arm);
        rightSolver = new ArmSolver(rig.skeleton(), Side.RIGHT, arm);
        passes = (int) settings.number("passes");
        handLength = rig.calibration().handLength();
        furthest = settings.number("furthest") * handLength;
        softness = settings.number("softness") * handLength;
    }

    @Override
    public void apply(Sample sample, Pose pose) {
        leftContacts.follow(sample, pose);
        rightContacts.follow(sample, pose);
        double unjoined = 1 - Math.max(leftContacts.onOtherArm(), rightContacts.onOtherArm());
        double leftFree = leftContacts.freedom();
        double rightFree = rightContacts.freedom();
        double freedom = unjoined * Math.max(leftFree, rightFree);
        if (freedom == 0) {
            return;
        }
        left.follow(pose);
        right.follow(pose);
        leftShift.zero();
        rightShift.zero();
        for (int pass = 0; pass < passes && findWayOut(); pass++) {
            // The hand that is pushed forward takes more of the step, so that the other is not pushed into the body.
            double forward = BodyFrame.rotation(pose).transformInverseUnit(way, apart).z / way.length();
            double byRight = rightFree * (1.05 + forward);
            double share = byRight / (byRight + leftFree * (1.05 - forward));
            right.shift(way, share);
            left.shift(way, share - 1);
            rightShift.fma(share, way);
            leftShift.fma(share - 1, way);
        }
        // Hands that pass right through each other would otherwise leap aside for a frame.
        double parted = rightShift.distance(leftShift);
        freedom *= furthest / Math.max(furthest, parted);
        if (leftShift.lengthSquared() > 0) {
            leftSolver.shift(pose, leftShift.mul(freedom));
        }
        if (rightShift.lengthSquared() > 0) {
            rightSolver.shift(pose, rightShift.mul(freedom));
        }
    }

    /** Sets the way to a step about as long as the hands are deep in each other, and tells whether they are. */
    private boolean findWayOut() {
        way.zero();
        double deepest = 0;
        double total = 0;
        for (ArmCapsules.Capsule one : right.capsules) {
            for (ArmCapsules.Capsule other : left.capsules) {
                double depth =
                        one.isHand() || other.isHand() || (one.isWrist() && other.isWrist()) ? depth(one, other) : 0;
                if (depth > 0) {
                    double blur = CROSSING * (one.radius() + other.radius());
                    way.fma(depth / Math.sqrt(apart.lengthSquared() + blur * blur), apart);
                    total += depth;
                    deepest = Math.max(deepest, depth);
                }
            }
        }
        if (deepest == 0) {
            return false;
        }
        way.div(total);
        right.middle.sub(left.middle, apart);
        way.fma(BY_MIDDLES / (apart.length() + 0.1 * handLength), apart);
        way.mul(1.2 * deepest / (way.length() + 0.1));
        return way.lengthSquared() > 0;
    }

    /** Returns how deep two capsules press, and sets {@code apart} to the shortest way from the second's core to the first's. */
    private double depth(ArmCapsules.Capsule one, ArmCapsules.Capsule other) {
        Vector3dc first = one.along();
        Vector3dc second = other.along();
        double reach = one.radius() + other.radius() - softness;
        one.from().sub(other.from(), apart);
        double firstSquared = first.lengthSquared() + 1e-12;
        double secondSquared = second.lengthSquared() + 1e-12;
        if (apart.lengthSquared() > 3 * (firstSquared + secondSquared + reach * reach)) {
            return 0;
        }
        double both = first.dot(second);
        double onFirst = first.dot(apart);
        double onSecond = second.dot(apart);
        double s = unit((both * onSecond - onFirst * secondSquared) / (firstSquared * secondSquared - both * both));
        double t = unit((both * s + onSecond) / secondSquared);
        s = unit((both * t - onFirst) / firstSquared);
        return reach - apart.fma(s, first).fma(-t, second).length();
    }

    private static double unit(double share) {
        return Scalars.clamp(share, 0, 1);
    }
}
