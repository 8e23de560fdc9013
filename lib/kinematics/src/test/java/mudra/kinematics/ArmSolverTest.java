package mudra.kinematics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.Proxy;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import mudra.api.base.Side;
import mudra.api.paradigm.Settings;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Calibration;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.api.rig.Skeleton;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** An arm of 0.3 m and 0.2 m, whose elbow swings from 10° to 70°. Goals are given from the shoulder. */
class ArmSolverTest {
    /** The solver reads one setting, {@code elbowSwing}. */
    private static final Settings ARM = (Settings) Proxy.newProxyInstance(
            Settings.class.getClassLoader(), new Class<?>[] {Settings.class}, (settings, method, arguments) ->
                    new double[] {10, 70});

    private final Pose pose = restPose();

    @ParameterizedTest
    @EnumSource(Side.class)
    void theWristMeetsAnyGoalInReachAndTheHandKeepsItsTurn(Side side) {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            Vector3d goal = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .normalize(random.nextDouble(0.11, 0.49));
            Quaterniond turn =
                    new Quaterniond().rotationYXZ(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            pose.setRotation(Bone.hand(side), turn);

            assertThat(solve(side, goal, random.nextDouble())).isCloseTo(0, within(1e-12));
            assertThat(fromShoulder(side, Bone.hand(side)).distance(goal)).isLessThan(1e-7);
            assertThat(Math.abs(pose.rotation(Bone.hand(side)).dot(turn))).isCloseTo(1, within(1e-9));
        }
    }

    @ParameterizedTest
    @EnumSource(Side.class)
    void aShiftWithNoSolverMovesTheWristSoFarAndTheElbowLess(Side side) {
        solve(side, new Vector3d(0, -0.2, 0.25), 0.4);
        Vector3d elbow = fromShoulder(side, Bone.lowerArm(side));
        Quaterniond turn = new Quaterniond(pose.rotation(Bone.hand(side)));

        WristShift.defer(pose, side, new Vector3d(0.03, -0.04, 0));
        pose.settle();

        assertThat(fromShoulder(side, Bone.hand(side)).distance(0.03, -0.24, 0.25))
                .isLessThan(1e-7);
        assertThat(fromShoulder(side, Bone.lowerArm(side)).distance(elbow)).isLessThan(0.05);
        assertThat(Math.abs(pose.rotation(Bone.hand(side)).dot(turn))).isCloseTo(1, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"LEFT,0,10", "LEFT,0.5,40", "RIGHT,1,70"})
    void theElbowLiesOnItsCircleAtTheAngleOfTheSpread(Side side, double spread, double degrees) {
        solve(side, new Vector3d(0, 0, 0.4), spread);

        // By the law of cosines, the elbow is (0.4² + 0.3² − 0.2²) / 0.8 along the line.
        double along = 0.2625;
        double aside = Math.sqrt(0.3 * 0.3 - along * along);
        double angle = Math.toRadians(degrees);
        assertThat(fromShoulder(side, Bone.lowerArm(side))
                        .distance(side.sign() * aside * Math.sin(angle), -aside * Math.cos(angle), along))
                .isLessThan(1e-7);
    }

    @Test
    void aGoalOutOfReachIsMissedByItsDistanceLessTheArm() {
        assertThat(solve(Side.LEFT, new Vector3d(0, 0.6, 0.8), 0)).isCloseTo(0.5, within(1e-12));
        assertThat(fromShoulder(Side.LEFT, Bone.LEFT_HAND).distance(0, 0.3, 0.4))
                .isLessThan(1e-7);
        assertThat(pose.notes()).containsExactly("wrist_l cannot reach its goal: the gap is 500.0 mm");
    }

    @Test
    void aHangingArmThatIsMerelyStraightGetsNoNote() {
        assertThat(solve(Side.LEFT, new Vector3d(0.2, -0.5, 0.17), 0.4)).isGreaterThan(0.05);
        assertThat(fromShoulder(Side.LEFT, Bone.LEFT_HAND).length()).isCloseTo(0.5, within(1e-9));
        assertThat(pose.notes()).isEmpty();
    }

    @Test
    void theForearmTakesAllOfTheHandsTwist() {
        pose.setRotation(Bone.LEFT_HAND, new Quaterniond(0.1, -0.8, -0.5, 0.3).normalize());
        solve(Side.LEFT, new Vector3d(0, -0.1, 0.3), 0.4);
        assertThat(pose.localRotation(Bone.LEFT_HAND).x()).isCloseTo(0, within(1e-7));
    }

    private double solve(Side side, Vector3dc goal, double spread) {
        ArmSolver solver = new ArmSolver(pose.rig().skeleton(), side, ARM);
        double miss = solver.solve(pose, goal.add(pose.position(Bone.upperArm(side)), new Vector3d()), spread);
        solver.noteMiss(pose, miss);
        return miss;
    }

    private Vector3d fromShoulder(Side side, Bone bone) {
        return pose.position(bone).sub(pose.position(Bone.upperArm(side)), new Vector3d());
    }

    private static Pose restPose() {
        Map<Bone, Vector3dc> joints = new EnumMap<>(Bone.class);
        joints.put(Bone.HIPS, new Vector3d(0, 1, 0));
        for (Side side : Side.BOTH) {
            joints.put(Bone.upperArm(side), new Vector3d(side.sign() * 0.2, 1.4, 0));
            joints.put(Bone.lowerArm(side), new Vector3d(side.sign() * 0.5, 1.4, 0));
            joints.put(Bone.hand(side), new Vector3d(side.sign() * 0.7, 1.4, 0));
        }
        Calibration.Axis axis = new Calibration.Axis(1, 1, 1, true);
        Rig rig = new Rig(
                new Anatomy("arms", new Skeleton(joints), List.of(), List.of()),
                new Calibration(1, 1, axis, axis, axis, true, List.of()));
        return new Pose(rig, List.of(), List.of());
    }
}
