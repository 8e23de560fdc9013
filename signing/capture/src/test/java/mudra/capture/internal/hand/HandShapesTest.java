package mudra.capture.internal.hand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import mudra.api.base.Side;
import mudra.capture.internal.signal.Series;
import mudra.kinematics.FingerAngles;
import mudra.kinematics.JointRange;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandShapesTest {
    private static final FingerAngles ANGLES = new FingerAngles(
            new FingerAngles.Digit(range(-30, 0, 90), range(-25, 0, 25), range(-20, 0, 100), range(-20, 0, 70)),
            new FingerAngles.Digit(range(90, 30, -40), range(0, 10, 70), range(-10, 0, 55), range(-25, 0, 80)),
            range(10, 70, 130));

    /** Index and middle spread, the other two closed, and the thumb out. */
    private static final double[] THREE = {-0.6, 0, 0, 0, -0.5, 0, 0, 0.3, 0, 0.8, 0, 0.9, 0.8, 0, 0.9, 0};

    private static final Quaterniondc PALM =
            new Quaterniond().rotateZ(0.3).rotateY(-0.6).rotateX(0.3);

    private static JointRange range(double low, double zero, double high) {
        return new JointRange(Math.toRadians(low), Math.toRadians(zero), Math.toRadians(high));
    }

    private static Vector3dc[] points(HandSkeleton model, double[] values) {
        return model.pose(IntStream.range(0, values.length)
                .mapToDouble(i -> HandSkeleton.range(ANGLES, i).angle(values[i]))
                .toArray());
    }

    /** Shows a hand to a camera whose depth is scaled, and fits it. */
    private static HandShapes fit(Vector3dc[] hand, Side side, double depth) {
        double[] confidence = new double[hand.length];
        Arrays.fill(confidence, 1);
        Vector3dc[] seen = Arrays.stream(hand)
                .map(point -> PALM.transform(point, new Vector3d())
                        .mul(side.sign(), 1, depth)
                        .div(900))
                .toArray(Vector3dc[]::new);
        Series forearms = new Series(1, 3, 25);
        forearms.set(0, 0, 0.2, 0.1);
        return HandShapes.fit(
                ANGLES, side, new TreeMap<>(Map.of(0, new Sighting(seen, confidence))), forearms, depth == 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"LEFT, 1", "RIGHT, 1", "RIGHT, 0.6", "LEFT, 0", "RIGHT, 0"})
    void findsThePalmAndTheFingersWhateverTheDepthIsWorth(Side side, double depth) {
        HandShapes shapes = fit(points(HandSkeleton.tracked(ANGLES), THREE), side, depth);
        double[] palm = shapes.palms().row(0);
        assertThat(Math.abs(PALM.dot(new Quaterniond(palm[0], palm[1], palm[2], palm[3]))))
                .isGreaterThan(Math.cos(Math.toRadians(25) / 2));
        for (int digit = 1; digit < 5; digit++) {
            int curl = 3 * digit + HandSkeleton.CURL;
            assertThat(shapes.fingers().get(0, curl)).isCloseTo(THREE[curl], within(0.3));
        }
        assertThat(shapes.fingers().get(0, 7) - shapes.fingers().get(0, 4))
                .as("spread")
                .isGreaterThan(0.5);
    }

    @Test
    void flatLandmarksSendNoThumbRoll() {
        double[] rolled = THREE.clone();
        rolled[HandSkeleton.CURL] = 0.8;
        rolled[HandSkeleton.ROLL] = 0.9;
        assertThat(fit(points(HandSkeleton.tracked(ANGLES), rolled), Side.RIGHT, 0)
                        .fingers()
                        .get(0, HandSkeleton.ROLL))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aThumbThatTouchesAFingertipTouchesItOnTheDrawnHand(int digit) {
        double[] values = new double[HandSkeleton.ANGLES];
        values[3 * digit + HandSkeleton.FOLD] = 0.6;
        values[3 * digit + HandSkeleton.CURL] = 0.6;
        Vector3dc[] hand = points(HandSkeleton.tracked(ANGLES), values).clone();
        int tip = HandSkeleton.base(digit) + 3;
        for (int joint = 1; joint <= 3; joint++) {
            hand[1 + joint] = hand[1].lerp(hand[tip], 0.29 * joint, new Vector3d())
                    .add(joint < 3 ? -10 : 0, 0, joint < 3 ? 10 : 0);
        }
        Vector3dc[] drawn = points(
                HandSkeleton.drawn(ANGLES), fit(hand, Side.LEFT, 0.8).fingers().row(0));
        assertThat(drawn[4].distance(drawn[tip])).as("mm between the tips").isLessThan(15);
    }
}
