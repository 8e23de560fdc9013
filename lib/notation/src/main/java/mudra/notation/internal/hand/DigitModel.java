package mudra.notation.internal.hand;

import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.Rig;
import mudra.api.rig.Skeleton;
import mudra.kinematics.FingerAngles;
import mudra.kinematics.HandGeometry;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Where values put the digits of the reference rig's right hand: in mm from the wrist, thumbward, along and out of the palm. */
final class DigitModel {
    private static final double MM = 1000;

    private static final int BALLS_A_BONE = 3;

    private final HandGeometry hand;
    private final FingerAngles angles;
    private final Skeleton skeleton;

    DigitModel(Paradigm paradigm, Rig reference) {
        hand = new HandGeometry(reference.anatomy(), Side.RIGHT);
        angles = FingerAngles.of(paradigm);
        skeleton = reference.skeleton();
    }

    Posed pose(DigitValues digits, Finger finger) {
        return new Posed(digits, finger);
    }

    /** One digit, as a row of balls. */
    final class Posed {
        private final Finger finger;
        private final Vector3d[] joints = new Vector3d[3];
        private final Quaterniond[] turns = new Quaterniond[3];
        private final Vector3d[] centres = new Vector3d[3 * BALLS_A_BONE];
        private final double[] radii = new double[centres.length];

        private Posed(DigitValues digits, Finger finger) {
            this.finger = finger;
            double curl = digits.get(finger, DigitValues.CURL);
            turns[0] = angles.base(
                    Side.RIGHT,
                    finger,
                    digits.get(finger, DigitValues.FOLD),
                    digits.get(finger, DigitValues.SIDE),
                    digits.get(finger, DigitValues.ROLL),
                    new Quaterniond());
            turns[1] = turns[0].rotateX(angles.digit(finger).middle().angle(curl), new Quaterniond());
            turns[2] = turns[1].rotateX(angles.digit(finger).last().angle(curl), new Quaterniond());
            joints[0] = hand.frame()
                    .transformInverse(skeleton.offset(Bone.finger(Side.RIGHT, finger, 0)), new Vector3d())
                    .mul(MM);
            joints[1] = at(0, 1, 0, 0);
            joints[2] = at(1, 1, 0, 0);
            for (int ball = 0; ball < centres.length; ball++) {
                int bone = ball / BALLS_A_BONE;
                double share = (ball % BALLS_A_BONE + 1.0) / BALLS_A_BONE;
                // The last bone ends on the skin.
                centres[ball] = at(
                        bone, bone < 2 ? share : share * (1 - hand.radius(finger, 3) / hand.length(finger, 2)), 0, 0);
                radii[ball] = radius(bone, share);
            }
        }

        /** Returns a point a share along a bone, and so many radii towards its thumb side and its pad side. */
        Vector3d at(int bone, double share, double thumbward, double padward) {
            double radius = radius(bone, share);
            return turns[bone]
                    .transform(
                            new Vector3d(thumbward * radius, share * hand.length(finger, bone) * MM, padward * radius))
                    .add(joints[bone]);
        }

        Vector3d pad() {
            return at(2, HandGeometry.PAD_SHARE, 0, 1);
        }

        /** Returns the sum of squares of how far this digit's balls sink into another's, beyond what flesh gives. */
        double overlap(Posed other, double give) {
            double sum = 0;
            for (int ball = 0; ball < centres.length; ball++) {
                double deepest = 0;
                for (int theirs = 0; theirs < centres.length; theirs++) {
                    deepest = Math.max(
                            deepest,
                            radii[ball] + other.radii[theirs] - give - centres[ball].distance(other.centres[theirs]));
                }
                sum += deepest * deepest;
            }
            return sum;
        }

        private double radius(int bone, double share) {
            return MM * (hand.radius(finger, bone) * (1 - share) + hand.radius(finger, bone + 1) * share);
        }
    }
}
