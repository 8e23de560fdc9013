package mudra.capture.internal.hand;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.capture.Landmark;
import mudra.api.rig.Finger;
import mudra.kinematics.FingerAngles;
import mudra.kinematics.Palms;
import mudra.kinematics.Scalars;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Fits the hand model to one sighting. A tracker's x and y are good and its depth is not, so depth mostly comes from how
 * short the bones look. A right hand is fitted as its mirror image, which makes the palm the rotation that clips store.
 */
final class HandFit {
    /** The unknowns after the shape: a small turn about three axes, and the logarithms of the size and the depth's gain. */
    private static final int TURN = HandSkeleton.ANGLES;

    private static final int SIZE = TURN + 3;
    private static final int DEPTH = SIZE + 1;
    private static final int UNKNOWNS = DEPTH + 1;

    /** The pairs of points that are compared: the 20 bones, then spans that keep errors from adding up. */
    private static final int[][] SPANS = Stream.concat(
                    IntStream.range(1, Landmark.HAND_POINTS).mapToObj(to -> new int[] {to % 4 == 1 ? 0 : to - 1, to}),
                    Stream.of(new int[][] {
                        {5, 17}, {5, 13}, {9, 17}, {1, 4}, {5, 8}, {9, 12}, {13, 16}, {17, 20}, {8, 12}, {12, 16},
                        {16, 20}
                    }))
            .toArray(int[][]::new);

    private static final int BONES = 20;

    /** Where the fingertips are says more than any one bone. */
    private static final double TIP_WEIGHT = 1.4;

    /** How much depth counts against x and y. */
    private static final double DEPTH_WEIGHT = 0.4;

    /** MediaPipe's hands are flatter than real ones by about this factor. */
    private static final double DEPTH_GAIN = 1.3;

    /** The pulls towards an easy shape, in mm of error for a radian, or for the logarithm of the size. */
    private static final double EASE = 2;

    private static final double EASE_FLAT = 4;
    private static final double CLOSED_SIDE_PULL = 70;
    private static final double BACKWARD_PULL = 50;
    private static final double TURN_PULL = 50;
    private static final double ROLL_PULL = 6;
    private static final double SIZE_PULL = 90;
    private static final double DEPTH_PULL = 25;
    private static final double SIZE_PULL_FLAT = 120;

    private final FingerAngles angles;
    private final HandSkeleton model;
    private final boolean flat;
    private final double size;
    private final Vector3d[] seen = new Vector3d[Landmark.HAND_POINTS];
    private final double[] weights = new double[SPANS.length];
    private final Vector3d span = new Vector3d();
    private final Quaterniond turned = new Quaterniond();
    private final Matrix3d matrix = new Matrix3d();

    /**
     * A fitted hand.
     *
     * @param size in metres for each mm of the model
     * @param cost the sum of squared errors, in mm²
     */
    record Result(Quaterniondc palm, double[] shape, double size, double cost) {}

    /**
     * Prepares a fit.
     *
     * @param flat whether the sighting has no depth
     * @param size the expected size, as {@link #apparentSize} gives it
     */
    HandFit(FingerAngles angles, Side side, Sighting hand, boolean flat, double size) {
        this.angles = angles;
        this.model = HandSkeleton.tracked(angles);
        this.flat = flat;
        this.size = size;
        Arrays.setAll(
                seen,
                point -> hand.point(point)
                        .sub(hand.point(0), new Vector3d())
                        .mul(side.sign() / size, 1 / size, DEPTH_GAIN / size));
        Arrays.setAll(
                weights,
                i -> (i >= BONES && SPANS[i][1] % 4 == 0 ? TIP_WEIGHT : 1)
                        * Math.sqrt(Math.min(hand.confidence(SPANS[i][0]), hand.confidence(SPANS[i][1]))));
    }

    /** Returns the sighting's size in metres for each mm of the model, from the summed length of its bones. */
    static double apparentSize(FingerAngles angles, Sighting hand) {
        Vector3dc[] points = HandSkeleton.tracked(angles).pose(new double[HandSkeleton.ANGLES]);
        double seenLength = 0;
        double modelLength = 0;
        for (int bone = 0; bone < BONES; bone++) {
            int from = SPANS[bone][0];
            int to = SPANS[bone][1];
            if (hand.confidence(from) > 0 && hand.confidence(to) > 0) {
                seenLength += hand.point(from).distance(hand.point(to));
                modelLength += points[from].distance(points[to]);
            }
        }
        return seenLength / modelLength;
    }

    /** Fits from the palm and the joint angles that the points show directly. */
    Result direct() {
        Vector3d along = new Vector3d(seen[5]).add(seen[9]).add(seen[13]);
        Vector3d normal = new Vector3d(seen[17]).sub(seen[5]).cross(along);
        Quaterniond palm = along.length() > 0 ? Palms.facing(along, normal) : new Quaterniond();
        double[] guess = easyShape();
        for (int digit = 1; digit < Finger.ALL.size(); digit++) {
            int base = HandSkeleton.base(digit);
            Vector3d first = palm.transformInverse(new Vector3d(seen[base + 1]).sub(seen[base]));
            Vector3d rest = palm.transformInverse(new Vector3d(seen[base + 3]).sub(seen[base + 1]));
            double fold = Math.atan2(first.z, first.y);
            guess[3 * digit + HandSkeleton.FOLD] = fold < -Math.PI / 2 ? Math.PI / 2 : fold;
            guess[3 * digit + HandSkeleton.CURL] =
                    Math.atan2(first.cross(rest, span).length(), first.dot(rest)) * 0.75;
        }
        return from(palm, guess, false);
    }

    /** Fits from palms all round the hand's axis, tipped both ways: without depth, several may explain the picture. */
    List<Result> candidates() {
        List<Result> results = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            for (double tip : new double[] {-0.5, 0.7}) {
                Quaterniond palm = new Quaterniond()
                        .rotationZ(Math.atan2(-seen[9].x, seen[9].y))
                        .rotateX(tip)
                        .rotateY((quarter + 0.5) * Math.PI / 2);
                results.add(from(palm, easyShape(), false));
            }
        }
        return results;
    }

    /** Fits only the palm, for a shape that is known, and from a palm that is likely. */
    Result rigid(Quaterniondc palm, double[] shape) {
        return from(palm, Arrays.copyOf(shape, UNKNOWNS), true);
    }

    /** Returns the sighting in the fitted hand's own axes and mm, with the fit's depth. */
    Vector3dc[] lifted(Result fit, Sighting hand) {
        Vector3dc[] points = model.pose(fit.shape());
        Vector3dc[] lifted = new Vector3dc[points.length];
        for (int i = 0; i < points.length; i++) {
            Vector3d point = fit.palm().transform(points[i], new Vector3d());
            if (hand.confidence(i) > 0) {
                point.set(seen[i].x * size / fit.size(), seen[i].y * size / fit.size(), point.z);
            }
            lifted[i] = fit.palm().transformInverse(point);
        }
        return lifted;
    }

    private double[] easyShape() {
        double[] guess = new double[UNKNOWNS];
        for (int i = 0; i < HandSkeleton.ANGLES; i++) {
            guess[i] =
                    HandSkeleton.range(angles, i).angle(i == HandSkeleton.ROLL || i % 3 == HandSkeleton.SIDE ? 0 : 0.3);
        }
        return guess;
    }

    private Result from(Quaterniondc palm, double[] guess, boolean rigid) {
        double[] low = new double[UNKNOWNS];
        double[] high = new double[UNKNOWNS];
        Arrays.setAll(low, i -> i < TURN ? HandSkeleton.limit(angles, i, -1) : -2);
        Arrays.setAll(high, i -> i < TURN ? HandSkeleton.limit(angles, i, 1) : 2);
        if (flat) {
            low[HandSkeleton.ROLL] = angles.thumbRoll().zero();
            high[HandSkeleton.ROLL] = angles.thumbRoll().zero();
        }
        if (rigid) {
            System.arraycopy(guess, 0, low, 0, HandSkeleton.ANGLES);
            System.arraycopy(guess, 0, high, 0, HandSkeleton.ANGLES);
        }
        double[] easy = easyShape();
        double cost = LeastSquares.solve(guess, low, high, 3 * SPANS.length + UNKNOWNS, (x, errors) -> {
            measure(palm, easy, x, errors);
            for (int axis = 0; rigid && axis < 3; axis++) {
                errors[errors.length - 1 - axis] = TURN_PULL * x[TURN + axis];
            }
        });
        return new Result(
                new Quaterniond(turn(palm, guess)),
                Arrays.copyOf(guess, HandSkeleton.ANGLES),
                size * Math.exp(guess[SIZE]),
                cost);
    }

    private Quaterniond turn(Quaterniondc palm, double[] x) {
        return turned.set(x[TURN] / 2, x[TURN + 1] / 2, x[TURN + 2] / 2, 1)
                .normalize()
                .mul(palm);
    }

    private void measure(Quaterniondc palm, double[] easy, double[] x, double[] errors) {
        Vector3dc[] points = model.pose(x);
        matrix.set(turn(palm, x)).scale(Math.exp(x[SIZE]));
        double gain = Math.exp(x[DEPTH]);
        int row = 0;
        for (int i = 0; i < SPANS.length; i++) {
            int from = SPANS[i][0];
            int to = SPANS[i][1];
            matrix.transform(points[to].sub(points[from], span));
            errors[row++] = (span.x - seen[to].x + seen[from].x) * weights[i];
            errors[row++] = (span.y - seen[to].y + seen[from].y) * weights[i];
            errors[row++] = flat ? 0 : (span.z - gain * (seen[to].z - seen[from].z)) * weights[i] * DEPTH_WEIGHT;
        }
        for (int i = 0; i < HandSkeleton.ROLL; i++) {
            double pull = flat ? EASE_FLAT : EASE;
            if (i >= 3 && i % 3 == HandSkeleton.SIDE) {
                // A closed finger cannot spread, and its few visible mm say little.
                pull += CLOSED_SIDE_PULL * Scalars.smoothstep(1, 2.5, x[i - 1] + x[i + 1]);
            }
            double backward = i >= 3 && i % 3 == HandSkeleton.FOLD ? Math.min(0, x[i]) : 0;
            errors[row++] = pull * (x[i] - easy[i]) + BACKWARD_PULL * backward;
        }
        errors[row++] = ROLL_PULL * (x[HandSkeleton.ROLL] - easy[HandSkeleton.ROLL]);
        errors[row++] = DEPTH_PULL * x[DEPTH];
        errors[row] = (flat ? SIZE_PULL_FLAT : SIZE_PULL) * x[SIZE];
    }
}
