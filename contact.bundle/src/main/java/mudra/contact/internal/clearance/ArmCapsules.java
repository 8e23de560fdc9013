package mudra.contact.internal.clearance;

import java.util.ArrayList;
import java.util.List;
import mudra.api.base.Side;
import mudra.api.paradigm.Settings;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.api.rig.RigPoint;
import mudra.kinematics.HandGeometry;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One hand and its forearm as capsules, which are rods with round ends. Positions are in the avatar's frame. */
final class ArmCapsules {
    /** The palm is a capsule from the wrist to each knuckle, of this radius on the reference hand, in metres. */
    private static final double PALM_RADIUS = 0.012;

    /** The forearm is made of this many capsules, so that it can taper. */
    private static final int FOREARM_PARTS = 2;

    /**
     * A capsule between two points of the rig.
     *
     * @param carried the share of the wrist's shift that it takes
     */
    record Capsule(RigPoint start, RigPoint end, double radius, double carried, Vector3d from, Vector3d along) {
        boolean isHand() {
            return carried == 1;
        }

        /** Tells whether it is the half of the forearm that goes with the wrist. */
        boolean isWrist() {
            return carried > 0.75 && !isHand();
        }
    }

    final Capsule[] capsules;

    /** The middle of the palm. */
    final Vector3d middle = new Vector3d();

    private final RigPoint palm;

    /** Reads the {@code separation} group of a paradigm's settings. */
    ArmCapsules(Rig rig, Side side, Settings separation) {
        HandGeometry hand = new HandGeometry(rig.anatomy(), side);
        palm = joint(Bone.hand(side), hand.offset(0, 60, 0));
        List<Capsule> all = new ArrayList<>();
        for (Finger finger : Finger.ALL) {
            if (finger != Finger.THUMB) {
                RigPoint knuckle = rig.point(side.id(finger.id() + "_base"));
                all.add(capsule(rig.point(side.id("wrist")), knuckle, PALM_RADIUS * hand.scale(), 1));
            }
            for (int segment = 0; segment < 3 && hand.hasDigit(rig.skeleton(), finger); segment++) {
                Bone bone = Bone.finger(side, finger, segment);
                double radius = (hand.radius(finger, segment) + hand.radius(finger, segment + 1)) / 2;
                double length = hand.length(finger, segment) - (segment == 2 ? radius : 0);
                Vector3d end = hand.frame(finger, segment).transform(new Vector3d(0, length, 0));
                all.add(capsule(joint(bone, new Vector3d()), joint(bone, end), radius, 1));
            }
        }
        Vector3dc forearm = rig.skeleton().offset(Bone.hand(side));
        for (double part = 0; part < FOREARM_PARTS; part++) {
            double share = (part + 0.5) / FOREARM_PARTS;
            all.add(capsule(
                    joint(Bone.lowerArm(side), forearm.mul(part / FOREARM_PARTS, new Vector3d())),
                    joint(Bone.lowerArm(side), forearm.mul((part + 1) / FOREARM_PARTS, new Vector3d())),
                    Scalars.lerp(separation.number("elbowRadius"), separation.number("wristRadius"), share)
                            * rig.calibration().handLength(),
                    (1 + share) / 2));
        }
        capsules = all.toArray(Capsule[]::new);
    }

    void follow(Pose pose) {
        pose.position(palm, middle);
        for (Capsule capsule : capsules) {
            pose.position(capsule.end, capsule.along).sub(pose.position(capsule.start, capsule.from));
        }
    }

    /** Moves the capsules as a shift of the wrist about would. */
    void shift(Vector3dc by, double share) {
        middle.fma(share, by);
        for (Capsule capsule : capsules) {
            capsule.from.fma(share * capsule.carried, by);
        }
    }

    private static RigPoint joint(Bone bone, Vector3dc offset) {
        return new RigPoint("", bone, offset, false);
    }

    private static Capsule capsule(RigPoint start, RigPoint end, double radius, double carried) {
        return new Capsule(start, end, radius, carried, new Vector3d(), new Vector3d());
    }
}
