package mudra.contact.internal.posture;

import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Sample;
import mudra.api.paradigm.Settings;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.kinematics.ArmDimensions;
import mudra.kinematics.ArmPlace;
import mudra.kinematics.ArmSolver;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns one collarbone, by its values and after its arm. The wrist and the palm stay where they are. */
final class Shoulder {
    /** The most that a collarbone turns after its arm, however short it is, in radians. */
    private static final double MOST_FOLLOWED = Math.toRadians(20);

    private final Side side;
    private final Bone collarbone;
    private final boolean present;
    private final String lack;
    private final double length;
    private final int raise;
    private final int forward;
    private final int spread;
    private final double fullRaise;
    private final double fullForward;

    /** How far the shoulder goes for each length that the wrist is up, over the neck, forward and across the midline. */
    private final double perRise;

    private final double perOverhead;
    private final double perForward;
    private final double perAcross;

    private final ArmPlace place;
    private final int[] wristValues;
    private final ArmSolver solver;
    private final Quaterniond turn = new Quaterniond();
    private final Quaterniond palm = new Quaterniond();
    private final Vector3d values = new Vector3d();
    private final Vector3d goal = new Vector3d();

    Shoulder(Paradigm paradigm, Rig rig, Side side) {
        this.side = side;
        collarbone = Bone.shoulder(side);
        length = Math.abs(rig.skeleton().offset(Bone.upperArm(side)).x());
        present = rig.skeleton().has(collarbone) && length > 0;
        lack = "the body has no " + collarbone.vrmName() + " bone, so that shoulder stays still";
        raise = paradigm.indexOf(ArmDimensions.shoulder(side).get(0));
        forward = paradigm.indexOf(ArmDimensions.shoulder(side).get(1));
        spread = paradigm.indexOf(ArmDimensions.spread(side));
        fullRaise = Math.toRadians(paradigm.dimensions().get(raise).max());
        fullForward = Math.toRadians(paradigm.dimensions().get(forward).max());
        Settings follows = paradigm.settings().group("posture").group("shoulder");
        perRise = follows.number("rise");
        perOverhead = follows.number("overhead");
        perForward = follows.number("forward");
        perAcross = follows.number("across");
        place = new ArmPlace(paradigm, rig, side);
        wristValues =
                ArmDimensions.wrist(side).stream().mapToInt(paradigm::indexOf).toArray();
        solver = new ArmSolver(rig.skeleton(), side, paradigm.settings().group("arm"));
    }

    void apply(Sample sample, Pose pose, HandPlaces hands) {
        if (!present) {
            if (sample.value(raise) != 0 || sample.value(forward) != 0) {
                pose.addNote(lack);
            }
            return;
        }
        Vector3dc wrist = hands.wrist(side);
        double up = followed(perRise * hands.lift(side) + perOverhead * Math.max(0, wrist.y()), hands);
        double out = followed(
                perForward * Math.max(0, hands.reach(side)) + perAcross * Math.max(0, -side.sign() * wrist.x()), hands);
        // The left collarbone points along +x: a turn about +z lifts it, and one about −y brings it forward.
        turn.identity()
                .rotateY(-side.sign() * (out + fullForward * sample.value(forward)))
                .rotateZ(side.sign() * (up + fullRaise * sample.value(raise)));
        Bone hand = Bone.hand(side);
        if (sample.arm(side).isRefined()) {
            goal.set(pose.position(hand));
        } else {
            // The wrist may have fallen short of its goal, which the shoulder now helps it to reach.
            values.set(sample.value(wristValues[0]), sample.value(wristValues[1]), sample.value(wristValues[2]));
            place.goal(pose, values, null, 0, goal);
        }
        palm.set(pose.rotation(hand));
        pose.deferLocalRotation(collarbone, turn.mul(pose.localRotation(collarbone)));
        pose.deferRotation(hand, palm);
        solver.defer(pose, goal, sample.value(spread));
    }

    private double followed(double armLengths, HandPlaces hands) {
        return Math.min(MOST_FOLLOWED, armLengths * hands.armLength() / length);
    }
}
