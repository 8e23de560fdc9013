package mudra.capture.internal.hand;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import mudra.api.base.Side;
import mudra.api.capture.Landmark;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.RigPoint;
import mudra.kinematics.FingerAngles;
import mudra.kinematics.JointRange;
import mudra.kinematics.ReferenceHand;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A left hand that moves as the paradigm's does, as 21 points in mm from the wrist: x towards the little finger, y along
 * the hand and z out of the palm. A <em>shape</em> is 16 angles: fold, side and middle joint of each digit, then the
 * thumb's roll. One thread uses a model at a time.
 */
final class HandSkeleton {
    static final int ANGLES = 16;
    static final int FOLD = 0;
    static final int SIDE = 1;
    static final int CURL = 2;
    static final int ROLL = 15;

    /** Where trackers put each digit's base, and the bones that they see: their thumb is short and their palm wide. */
    private static final double[][] TRACKED_BASES = {{-25, 25, 10}, {-23, 92, 0}, {0, 92, 0}, {20, 85, 0}, {39, 74, 2}};

    private static final double[][] TRACKED_BONES = {
        {37, 30, 23}, {40, 24, 20}, {43, 27, 21}, {40, 25, 20}, {31, 20, 17}
    };

    private final FingerAngles angles;
    private final double[][] bones;
    private final Vector3d[] points = new Vector3d[Landmark.HAND_POINTS];
    private final double[] posed = new double[ANGLES];
    private final Quaterniond turn = new Quaterniond();

    private HandSkeleton(FingerAngles angles, double[][] bases, double[][] bones) {
        this.angles = angles;
        this.bones = bones;
        Arrays.setAll(points, point -> new Vector3d());
        Arrays.fill(posed, Double.NaN);
        for (int digit = 0; digit < bases.length; digit++) {
            points[base(digit)].set(bases[digit]);
        }
    }

    /** Returns the hand in the proportions in which trackers see it. */
    static HandSkeleton tracked(FingerAngles angles) {
        return new HandSkeleton(angles, TRACKED_BASES, TRACKED_BONES);
    }

    /** Returns the hand that is drawn. */
    static HandSkeleton drawn(FingerAngles angles) {
        Map<Bone, Vector3dc> joints = ReferenceHand.joints(Side.LEFT, new Vector3d(), 1000);
        List<RigPoint> tips = ReferenceHand.tips(Side.LEFT, 1000);
        double[][] bases = new double[tips.size()][];
        double[][] bones = new double[tips.size()][];
        for (int digit = 0; digit < tips.size(); digit++) {
            Finger finger = Finger.ALL.get(digit);
            List<Vector3dc> chain = IntStream.range(0, 3)
                    .mapToObj(joint -> Objects.requireNonNull(joints.get(Bone.finger(Side.LEFT, finger, joint))))
                    .toList();
            bases[digit] = new double[] {
                -chain.get(0).z(), chain.get(0).x(), -chain.get(0).y()
            };
            bones[digit] = new double[] {
                chain.get(0).distance(chain.get(1)),
                chain.get(1).distance(chain.get(2)),
                tips.get(digit).offset().length()
            };
        }
        return new HandSkeleton(angles, bases, bones);
    }

    /** Returns the number of a digit's first point. Its tip is 3 further. */
    static int base(int digit) {
        return 1 + 4 * digit;
    }

    /** Returns the range of one of a shape's angles. */
    static JointRange range(FingerAngles angles, int index) {
        if (index == ROLL) {
            return angles.thumbRoll();
        }
        FingerAngles.Digit digit = angles.digit(Finger.ALL.get(index / 3));
        return index % 3 == FOLD ? digit.fold() : index % 3 == SIDE ? digit.side() : digit.middle();
    }

    /** Returns the least ({@code sign} −1) or greatest (+1) value of one of a shape's angles. */
    static double limit(FingerAngles angles, int index, int sign) {
        JointRange range = range(angles, index);
        return sign * Math.max(sign * range.low(), sign * range.high());
    }

    /** Returns the points for the shape at the start of an array. They change at the next call. */
    Vector3dc[] pose(double[] shape) {
        for (int digit = 0; digit < bones.length; digit++) {
            int at = 3 * digit;
            if (!Arrays.equals(shape, at, at + 3, posed, at, at + 3) || (digit == 0 && shape[ROLL] != posed[ROLL])) {
                poseDigit(digit, shape);
            }
        }
        System.arraycopy(shape, 0, posed, 0, ANGLES);
        return points;
    }

    private void poseDigit(int digit, double[] shape) {
        Finger finger = Finger.ALL.get(digit);
        FingerAngles.Digit ranges = angles.digit(finger);
        double middle = shape[3 * digit + CURL];
        angles.base(
                Side.LEFT,
                finger,
                ranges.fold().value(shape[3 * digit + FOLD]),
                ranges.side().value(shape[3 * digit + SIDE]),
                angles.thumbRoll().value(shape[ROLL]),
                turn);
        for (int bone = 0; bone < 3; bone++) {
            if (bone > 0) {
                turn.rotateX(
                        bone == 1 ? middle : ranges.last().angle(ranges.middle().value(middle)));
            }
            int from = base(digit) + bone;
            turn.transformUnit(0, bones[digit][bone], 0, points[from + 1]).add(points[from]);
        }
    }
}
