package mudra.notation.internal.hand;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import mudra.api.rig.Finger;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Brings the thumb onto a finger by a pattern search, without sinking into any finger or straying far from its start. */
final class ThumbReach {
    /** Flesh gives this many mm. */
    private static final double GIVE = 1.5;

    /** The costs of a unit's change, in mm: of the thumb's four values, then of the fingers' fold and curl. */
    private static final double[] STIFFNESS = {2, 2, 10, 2, 12, 12};

    private static final int THUMB_VALUES = 4;
    private static final double FIRST_STEP = 0.1;
    private static final double LAST_STEP = 0.002;
    private static final int MOST_ROUNDS = 200;

    private final DigitModel model;

    ThumbReach(DigitModel model) {
        this.model = model;
    }

    /** Makes the pads of the thumb and a finger meet. The {@code helping} fingers bend together to allow it. */
    DigitValues pinch(DigitValues start, Finger finger, List<Finger> helping) {
        return search(
                start,
                helping,
                digits ->
                        cost(digits, fingers(digits), model.pose(digits, finger).pad(), 2));
    }

    /** Lays the thumb's pad on a spot of a finger that stays as it is. */
    DigitValues lay(DigitValues start, Finger finger, Function<DigitModel.Posed, Vector3d> spot) {
        Vector3d target = spot.apply(model.pose(start, finger));
        List<DigitModel.Posed> fingers = fingers(start);
        return search(start, List.of(), digits -> cost(digits, fingers, target, 0.5));
    }

    /** Pushes the thumb's end between two fingers, at a share of their first bones. */
    DigitValues wedge(DigitValues start, Finger one, Finger other, double share, double padward) {
        Vector3d target = model.pose(start, one)
                .at(0, share, 0, padward)
                .lerp(model.pose(start, other).at(0, share, 0, padward), 0.5);
        return search(
                start,
                List.of(),
                digits -> model.pose(digits, Finger.THUMB).at(2, 0.5, 0, 0).distanceSquared(target));
    }

    private List<DigitModel.Posed> fingers(DigitValues digits) {
        return DigitValues.FINGERS.stream()
                .map(finger -> model.pose(digits, finger))
                .toList();
    }

    private double cost(DigitValues digits, List<DigitModel.Posed> fingers, Vector3dc target, double pull) {
        DigitModel.Posed thumb = model.pose(digits, Finger.THUMB);
        double cost = pull * pull * thumb.pad().distanceSquared(target);
        for (DigitModel.Posed finger : fingers) {
            cost += thumb.overlap(finger, GIVE);
        }
        return cost;
    }

    /** Hooke and Jeeves' search: try each value in turn, then try the whole gain again. */
    private static DigitValues search(DigitValues start, List<Finger> helping, ToDoubleFunction<DigitValues> miss) {
        ToDoubleFunction<double[]> cost = change -> {
            double sum = miss.applyAsDouble(changed(start, helping, change));
            for (int i = 0; i < change.length; i++) {
                sum += Math.pow(STIFFNESS[i] * change[i], 2);
            }
            return sum;
        };
        double[] best = new double[helping.isEmpty() ? THUMB_VALUES : STIFFNESS.length];
        double least = cost.applyAsDouble(best);
        double[] from = best;
        boolean leapt = false;
        double step = FIRST_STEP;
        for (int round = 0; round < MOST_ROUNDS && step > LAST_STEP; round++) {
            double[] found = from.clone();
            double foundCost = explore(found, step, cost);
            boolean gained = foundCost < least - 1e-3;
            from = gained ? found.clone() : best;
            if (gained) {
                for (int i = 0; i < from.length; i++) {
                    from[i] += found[i] - best[i];
                }
                best = found;
                least = foundCost;
            } else if (!leapt) {
                step /= 2;
            }
            leapt = gained;
        }
        return changed(start, helping, best);
    }

    /** Moves each value by a step if that gains, in place, and returns the cost reached. */
    private static double explore(double[] change, double step, ToDoubleFunction<double[]> cost) {
        double least = cost.applyAsDouble(change);
        for (int i = 0; i < change.length; i++) {
            double held = change[i];
            for (double tried : new double[] {held + step, held - step}) {
                change[i] = tried;
                double reached = cost.applyAsDouble(change);
                if (reached < least) {
                    least = reached;
                    break;
                }
                change[i] = held;
            }
        }
        return least;
    }

    private static DigitValues changed(DigitValues start, List<Finger> helping, double[] change) {
        DigitValues digits = start.copy();
        for (int joint = 0; joint < THUMB_VALUES; joint++) {
            digits.add(Finger.THUMB, joint, change[joint]);
        }
        for (Finger finger : helping) {
            digits.add(finger, DigitValues.FOLD, change[THUMB_VALUES]);
            digits.add(finger, DigitValues.CURL, change[THUMB_VALUES + 1]);
        }
        return digits;
    }
}
