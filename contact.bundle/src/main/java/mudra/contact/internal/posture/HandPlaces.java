package mudra.contact.internal.posture;

import java.util.Arrays;
import java.util.List;
import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.kinematics.ArmSolver;
import mudra.kinematics.BodyFrame;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where the wrists are in one frame, in the body frame and in arm lengths. */
final class HandPlaces {
    /** What the body answers to. All are 0 while both arms hang. */
    enum Measure {
        /** How far the hands are up from rest, from 0 to 1. */
        RAISED,
        /** How far their middle is to the left. */
        SIDE,
        /** How far they are below the neck, as a negative number. The head does not lift after a hand that is higher. */
        HEIGHT,
        /** How far it is further forward than at rest. */
        REACH,
        /** How far each is from the midline, on its own side. */
        WIDTH,
        /** How much further the right one reaches than the left. */
        LEAD
    }

    /** A hand draws the body after it as it rises from the first of these heights above its rest to the second. */
    private static final double RISING = 0.05;

    private static final double RISEN = 0.6;

    private static final Side[] SIDES = Side.values();

    private final double armLength;
    private final Vector3d[] rests = new Vector3d[SIDES.length];
    private final Vector3d[] wrists = {new Vector3d(), new Vector3d()};
    private final double[] measures = new double[Measure.values().length];

    HandPlaces(Paradigm paradigm, Rig rig) {
        armLength = rig.skeleton().offset(Bone.RIGHT_LOWER_ARM).length()
                + rig.skeleton().offset(Bone.RIGHT_HAND).length();
        Pose pose = new Pose(rig, 0, List.of());
        pose.reset(0);
        for (Side side : SIDES) {
            // An arm may be too short for its place of rest.
            new ArmSolver(rig.skeleton(), side, paradigm.settings().group("arm"))
                    .solve(pose, BodyFrame.toAvatar(pose, BodyFrame.restingWrist(paradigm, rig, side)), 0);
            rests[side.ordinal()] = place(pose, side, new Vector3d());
        }
    }

    void follow(Pose pose) {
        Arrays.fill(measures, 0);
        for (Side side : SIDES) {
            Vector3d wrist = place(pose, side, wrists[side.ordinal()]);
            double up = Scalars.smoothstep(RISING, RISEN, lift(side));
            add(Measure.RAISED, up);
            add(Measure.SIDE, up * wrist.x);
            add(Measure.HEIGHT, up * Math.min(0, wrist.y));
            add(Measure.REACH, up * reach(side));
            add(Measure.WIDTH, up * side.sign() * wrist.x);
            add(Measure.LEAD, -up * side.sign() * reach(side));
        }
        double hands = Math.max(1, measure(Measure.RAISED));
        for (int i = 0; i < measures.length; i++) {
            measures[i] /= hands;
        }
    }

    double measure(Measure which) {
        return measures[which.ordinal()];
    }

    /** In metres. */
    double armLength() {
        return armLength;
    }

    Vector3dc wrist(Side side) {
        return wrists[side.ordinal()];
    }

    /** Returns how far a wrist is above its place of rest. */
    double lift(Side side) {
        return Math.max(0, wrist(side).y() - rests[side.ordinal()].y);
    }

    /** Returns how far a wrist is before its place of rest. */
    double reach(Side side) {
        return wrist(side).z() - rests[side.ordinal()].z;
    }

    private void add(Measure which, double amount) {
        measures[which.ordinal()] += amount;
    }

    private Vector3d place(Pose pose, Side side, Vector3d dest) {
        return BodyFrame.toBody(pose, dest.set(pose.position(Bone.hand(side)))).div(armLength);
    }
}
