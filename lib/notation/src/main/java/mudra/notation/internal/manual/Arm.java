package mudra.notation.internal.manual;

import java.util.function.ToDoubleFunction;
import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.api.rig.Skeleton;
import mudra.kinematics.ArmSolver;
import mudra.kinematics.BodyFrame;
import mudra.kinematics.EasyElbow;
import mudra.kinematics.FingerAngles;
import mudra.kinematics.HandGeometry;
import mudra.kinematics.HandPoser;
import mudra.kinematics.Palms;
import mudra.kinematics.Scalars;
import mudra.kinematics.WristRange;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One arm of the reference body: how far it reaches, and where its elbow is easiest. */
final class Arm {
    /** The share of the arm's length that a sign uses, which leaves room for bodies with shorter arms. */
    private static final double STRETCH = 0.95;

    /** A wrist that is further than this from the midline, in metres, keeps only a share of the rest. */
    private static final double WIDE = 0.42;

    /** The same for a hand whose fingers point inward, which would fold back over its forearm. */
    private static final double WIDE_INWARD = 0.25;

    private static final double WIDER = 0.35;

    private final WristRange range = new WristRange(new WristRange.Limit(27, 36), new WristRange.Limit(58, 70), 16);
    private final Side side;
    private final Vector3dc shoulder;
    private final Vector3dc reach;
    private final double length;
    private final EasyElbow elbows;
    private final ArmSolver solver;
    private final HandPoser poser;
    private final HandGeometry geometry;

    Arm(Paradigm paradigm, Rig rig, Side side) {
        this.side = side;
        Skeleton skeleton = rig.skeleton();
        shoulder = skeleton.position(Bone.upperArm(side)).sub(skeleton.position(Bone.NECK), new Vector3d());
        reach = BodyFrame.reach(paradigm, rig, side);
        length = skeleton.offset(Bone.lowerArm(side)).length()
                + skeleton.offset(Bone.hand(side)).length();
        elbows = new EasyElbow(paradigm, rig, side);
        solver = new ArmSolver(skeleton, side, paradigm.settings().group("arm"));
        poser = new HandPoser(rig.anatomy(), side, FingerAngles.of(paradigm));
        geometry = new HandGeometry(rig.anatomy(), side);
    }

    /** Returns the metres that a value of 1 moves the wrist along each axis. */
    Vector3dc reach() {
        return reach;
    }

    /** Returns the move that brings a hand within reach. */
    Vector3d pull(Hand hand) {
        Vector3d line = fromShoulder(hand);
        double excess = line.length() - STRETCH * length;
        return excess > 0 ? line.normalize(-excess) : line.zero();
    }

    /** Returns the {@code a_spread} that bends the wrist least, unless that lifts the elbow for little gain. */
    double spread(Hand hand) {
        return elbows.spread(fromShoulder(hand), hand.turn());
    }

    /** Returns the way from the elbow to the wrist. */
    Vector3d forearm(Hand hand) {
        return fromShoulder(hand).sub(elbows.elbow(fromShoulder(hand), spread(hand)));
    }

    /** Returns the hand turned further, if its wrist is still bent hard. */
    Hand relieved(Hand hand) {
        Quaterniond relief = new Quaterniond();
        return range.relief(hand.turn(), forearm(hand), relief) ? hand.turned(relief.mul(hand.turn())) : hand;
    }

    /** Draws in a hand that is far out to the side, since people keep their signs before them. */
    Hand narrowed(Hand hand) {
        double inward = Scalars.smoothstep(0.3, 0.8, -side.sign() * hand.turn().transform(Axes.UP, new Vector3d()).x);
        double beyond = Math.max(0, side.sign() * hand.wrist().x() - Scalars.lerp(WIDE, WIDE_INWARD, inward));
        return hand.moved(new Vector3d(-side.sign() * (1 - WIDER) * beyond, 0, 0));
    }

    void pose(Pose pose, Hand hand) {
        Vector3d palm = Palms.toValues(hand.stored(), new Vector3d());
        poser.setPalm(pose, palm.x, palm.y, palm.z);
        solver.solve(pose, BodyFrame.toAvatar(pose, new Vector3d(hand.wrist())), spread(hand));
    }

    HandForm form(Pose pose, Hand hand) {
        poser.setPalm(pose, 0, 0, 0);
        shape(pose, hand);
        return new HandForm(pose, geometry);
    }

    void shape(Pose pose, Hand hand) {
        for (Finger finger : Finger.ALL) {
            ToDoubleFunction<String> value = name -> hand.value(side.id("g_" + finger.id() + "_" + name));
            poser.setDigit(
                    pose,
                    finger,
                    value.applyAsDouble("fold"),
                    value.applyAsDouble("side"),
                    value.applyAsDouble("curl"),
                    value.applyAsDouble("roll"));
        }
        pose.updateBelow(Bone.hand(side));
    }

    private Vector3d fromShoulder(Hand hand) {
        return hand.wrist().sub(shoulder, new Vector3d());
    }
}
