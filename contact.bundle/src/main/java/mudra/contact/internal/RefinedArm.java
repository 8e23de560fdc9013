package mudra.contact.internal;

import mudra.api.base.Side;
import mudra.api.paradigm.ArmKey;
import mudra.api.paradigm.ArmSpan;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Sample;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.api.rig.RigPoint;
import mudra.kinematics.ArmDimensions;
import mudra.kinematics.ArmPlace;
import mudra.kinematics.ArmSolver;
import mudra.kinematics.BodyFrame;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** One arm's goal from the anchors and contacts of the keys around a frame. */
final class RefinedArm {
    private final Side side;
    private final Bone otherArm;
    private final ArmPlace place;
    private final ArmSolver solver;
    private final int spread;
    private final double handLength;

    /** In the body frame, where values are interpolated. */
    private final Vector3d[] goals = {new Vector3d(), new Vector3d(), new Vector3d(), new Vector3d()};

    private final Vector3d goal = new Vector3d();
    private final Vector3d offset = new Vector3d();
    private double miss;

    RefinedArm(Paradigm paradigm, Rig rig, Side side) {
        this.side = side;
        otherArm = Bone.upperArm(side.other());
        place = new ArmPlace(paradigm, rig, side);
        solver = new ArmSolver(rig.skeleton(), side, paradigm.settings().group("arm"));
        spread = paradigm.indexOf(ArmDimensions.spread(side));
        handLength = rig.calibration().handLength();
    }

    /** Tells whether either key beside the frame is placed from the other arm. */
    boolean followsOtherArm(Sample sample) {
        ArmSpan span = sample.arm(side);
        return isOnOtherArm(origin(span.key(1))) || isOnOtherArm(origin(span.key(2)));
    }

    /** Solves the arm once. Without {@code withOtherArm}, conditions that lie on the other arm are left out. */
    void solve(Sample sample, Pose pose, boolean withOtherArm) {
        ArmSpan span = sample.arm(side);
        if (!span.isRefined()) {
            return;
        }
        findGoal(span, 1, pose, withOtherArm);
        findGoal(span, 2, pose, withOtherArm);
        // The outer keys only give slopes, which are 0 while the goal stays the same.
        if (goals[1].equals(goals[2])) {
            goal.set(goals[1]);
        } else {
            findGoal(span, 0, pose, withOtherArm);
            findGoal(span, 3, pose, withOtherArm);
            goal.set(
                    span.blend(goals[0].x, goals[1].x, goals[2].x, goals[3].x),
                    span.blend(goals[0].y, goals[1].y, goals[2].y, goals[3].y),
                    span.blend(goals[0].z, goals[1].z, goals[2].z, goals[3].z));
        }
        miss = solver.defer(pose, BodyFrame.toAvatar(pose, goal), sample.value(spread));
    }

    /** Call it once both arms are solved, since the other one may have carried a target away. */
    void noteGap(Sample sample, Pose pose) {
        ArmSpan span = sample.arm(side);
        if (!span.isRefined()) {
            return;
        }
        ArmKey.Touch touch = span.key(1).touch();
        boolean held = touch != null && (isSame(touch, span.key(2).touch()) || span.blend(0, 0, 1, 1) == 0);
        if (touch != null && held) {
            double gap = touchGoal(touch, pose, goal).distance(pose.position(Bone.hand(side)));
            ArmSolver.noteGap(pose, touch.mover().name(), touch.target().name(), gap);
        } else {
            solver.noteMiss(pose, miss);
        }
    }

    private void findGoal(ArmSpan span, int key, Pose pose, boolean withOtherArm) {
        BodyFrame.toBody(pose, goalOf(span.key(key), pose, withOtherArm, goals[key]));
    }

    private Vector3d goalOf(ArmKey key, Pose pose, boolean withOtherArm, Vector3d dest) {
        ArmKey.Touch touch = key.touch();
        if (touch != null && (withOtherArm || !isOnOtherArm(touch.target()))) {
            return touchGoal(touch, pose, dest);
        }
        RigPoint anchor = withOtherArm || !isOnOtherArm(key.anchor()) ? key.anchor() : null;
        return place.goal(pose, key.hand(), anchor, key.anchorWeight(), dest);
    }

    private Vector3d touchGoal(ArmKey.Touch touch, Pose pose, Vector3d dest) {
        touch.offset().mul(side.sign() * handLength, handLength, handLength, offset);
        pose.position(touch.target(), dest).add(BodyFrame.rotation(pose).transformUnit(offset));
        return place.jointFor(pose, touch.mover(), dest);
    }

    /** A record's own {@code equals} is slow to start, and allocates until it is compiled. */
    private static boolean isSame(ArmKey.Touch one, ArmKey.@Nullable Touch other) {
        return other != null
                && one.target().name().equals(other.target().name())
                && one.mover().name().equals(other.mover().name())
                && one.offset().equals(other.offset());
    }

    private static @Nullable RigPoint origin(ArmKey key) {
        ArmKey.Touch touch = key.touch();
        return touch == null ? key.anchor() : touch.target();
    }

    private boolean isOnOtherArm(@Nullable RigPoint point) {
        return point != null && otherArm.carries(point.bone());
    }
}
