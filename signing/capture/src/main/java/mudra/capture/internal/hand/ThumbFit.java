package mudra.capture.internal.hand;

import java.util.Arrays;
import mudra.api.rig.Finger;
import mudra.capture.internal.signal.Maths;
import mudra.kinematics.FingerAngles;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Places the drawn thumb. It is longer than a tracked one, so equal angles would put its tip on the wrong finger. Near
 * the fingers the tip keeps its place among them, and stays out of them; far from them the thumb keeps its direction.
 */
final class ThumbFit {
    private static final int[] UNKNOWNS = {HandSkeleton.FOLD, HandSkeleton.SIDE, HandSkeleton.CURL, HandSkeleton.ROLL};
    private static final int KNUCKLE = 2;
    private static final int JOINT = 3;
    private static final int TIP = 4;
    private static final int FIRST_FINGER_POINT = 5;

    /** Within the first distance from a finger the tip keeps its place, and beyond the second its direction, in mm. */
    private static final double NEAR = 30;

    private static final double FAR = 60;

    /** Tracked fingertips this near each other touch, and twice as far apart they do not, in mm. */
    private static final double TOUCHING = 28;

    /** The least distance between the axes of thumb and finger, in mm. Flesh gives a little. */
    private static final double CLEARANCE = 15;

    /** The room that a fingertip leaves beyond its knuckle and over the palm, in mm, with and without space for a thumb. */
    private static final double LOOSE = 29;

    private static final double TIGHT = 16;
    private static final double RAISED = Math.toRadians(30);
    private static final double JOINT_WEIGHT = 0.35;
    private static final double CLEARANCE_WEIGHT = 1.5;

    /** The pull towards the tracked angles, in mm of error for a radian. */
    private static final double ANGLE_PULL = 4;

    private static final int FINGER_BONES = 12;
    private static final int ERRORS = 6 + 3 * FINGER_BONES + UNKNOWNS.length;

    private ThumbFit() {}

    /**
     * Changes the thumb's angles in a shape.
     *
     * @param seen the tracked points, in the hand's axes and mm
     */
    static void place(FingerAngles angles, double[] shape, Vector3dc[] seen, boolean rolls) {
        HandSkeleton hand = HandSkeleton.drawn(angles);
        Vector3dc[] drawn = hand.pose(shape);
        Vector3d tip = tipGoal(drawn, seen);
        Vector3d joint = new Vector3d(drawn[JOINT]);
        double lift = outOfFist(drawn, tip);
        tip.z += lift;
        joint.z += lift;

        double[] start = Arrays.stream(UNKNOWNS).mapToDouble(i -> shape[i]).toArray();
        LeastSquares.Errors model = (x, errors) -> {
            apply(x, shape);
            Vector3dc[] points = hand.pose(shape);
            int row = 0;
            for (int axis = 0; axis < 3; axis++) {
                errors[row++] = points[TIP].get(axis) - tip.get(axis);
                errors[row++] = JOINT_WEIGHT * (points[JOINT].get(axis) - joint.get(axis));
            }
            for (int i = 0; i < x.length; i++) {
                errors[row++] = ANGLE_PULL * (x[i] - start[i]);
            }
            overlaps(points, errors, row);
        };
        double[] low = limits(angles, -1, rolls);
        double[] high = limits(angles, 1, rolls);
        double[] guess = start.clone();
        // A thumb that starts among the fingers cannot get past them, so it is raised clear of them.
        guess[HandSkeleton.SIDE] += lift > 0 ? RAISED : 0;
        low[HandSkeleton.SIDE] += RAISED * Scalars.smoothstep(CLEARANCE / 2, 2 * CLEARANCE, lift);
        LeastSquares.solve(guess, low, high, ERRORS, model);
        apply(guess, shape);
    }

    /** Trackers put every thumb under the fingers, but a tight fist has no room there. Returns the mm to its outside. */
    private static double outOfFist(Vector3dc[] drawn, Vector3dc tip) {
        double lift = 0;
        for (int digit = 1; digit < Finger.ALL.size(); digit++) {
            int base = HandSkeleton.base(digit);
            double room = drawn[base + 3].y() - drawn[base].y() + 0.6 * drawn[base + 3].z();
            double tight = Scalars.smoothstep(LOOSE, TIGHT, room);
            for (int point = base + 1; point <= base + 3; point++) {
                double over = Scalars.smoothstep(NEAR, CLEARANCE, Maths.flatDistance(drawn[point], tip));
                lift = Math.max(lift, tight * over * (drawn[point].z() + CLEARANCE - tip.z()));
            }
        }
        return lift;
    }

    private static void apply(double[] thumb, double[] shape) {
        for (int i = 0; i < thumb.length; i++) {
            shape[UNKNOWNS[i]] = thumb[i];
        }
    }

    private static double[] limits(FingerAngles angles, int sign, boolean rolls) {
        return Arrays.stream(UNKNOWNS)
                .mapToDouble(i -> i == HandSkeleton.ROLL && !rolls
                        ? angles.thumbRoll().zero()
                        : HandSkeleton.limit(angles, i, sign))
                .toArray();
    }

    private static Vector3d tipGoal(Vector3dc[] drawn, Vector3dc[] seen) {
        Vector3d goal = new Vector3d();
        double total = 0;
        double nearest = Double.POSITIVE_INFINITY;
        for (int point = FIRST_FINGER_POINT; point < seen.length; point++) {
            Vector3d offset = seen[TIP].sub(seen[point], new Vector3d());
            double distance = offset.length();
            if (point % 4 == 0) {
                offset.mul(0.3 + 0.7 * Scalars.smoothstep(TOUCHING, 2 * TOUCHING, distance));
            }
            double weight = Math.pow(offset.length() + 1, -4);
            goal.fma(weight, offset.add(drawn[point]));
            total += weight;
            nearest = Math.min(nearest, distance);
        }
        return goal.div(total).lerp(drawn[TIP], Scalars.smoothstep(NEAR, FAR, nearest));
    }

    private static void overlaps(Vector3dc[] points, double[] errors, int firstRow) {
        Vector3dc[] samples = {
            points[KNUCKLE].lerp(points[JOINT], 0.5, new Vector3d()),
            points[JOINT],
            points[JOINT].lerp(points[TIP], 0.65, new Vector3d())
        };
        Vector3d bone = new Vector3d();
        Vector3d offset = new Vector3d();
        int row = firstRow;
        for (int from = FIRST_FINGER_POINT; from < points.length; from++) {
            if (from % 4 == 0) {
                continue;
            }
            points[from + 1].sub(points[from], bone);
            // The last bone ends on the skin, so its axis stops short of that.
            double end = from % 4 == 3 ? 0.6 : 1;
            for (Vector3dc sample : samples) {
                double along = Scalars.clamp(sample.sub(points[from], offset).dot(bone) / bone.lengthSquared(), 0, end);
                errors[row++] = CLEARANCE_WEIGHT
                        * Math.max(0, CLEARANCE - offset.fma(-along, bone).length());
            }
        }
    }
}
