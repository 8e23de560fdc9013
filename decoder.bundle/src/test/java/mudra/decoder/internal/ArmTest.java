package mudra.decoder.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.harness.Poses;
import mudra.harness.TestBodies;
import mudra.harness.TestPlatform;
import mudra.harness.WithPlatform;
import mudra.kinematics.FingerAngles;
import mudra.kinematics.HandPoser;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArmTest extends WithPlatform {
    @ParameterizedTest
    @ValueSource(strings = {"1.0", "2.0"})
    void theDefaultsHangAsInTheWorkedExamples(String paradigm) {
        Pose pose = Poses.at(stand.play(TestPlatform.clipOf(paradigm), "reference"), 0);
        Poses.assertNear(Poses.between(pose, "neck", "wrist_l"), 0.17982, -0.50382, 0.189, 1e-9);
        Poses.assertNear(Poses.fingers(pose, Side.LEFT), -0.0315, -0.9345, 0.3545, 6e-5);
        Poses.assertNear(Poses.normal(pose, Side.LEFT), -0.7882, -0.1949, -0.5837, 6e-5);
        assertThat(Math.abs(Poses.palm(pose, Side.LEFT).w)).isCloseTo(0.15519, within(6e-6));
        assertThat(pose.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0,15", "0.4,45", "1,90"})
    void spreadSwingsTheElbowFromDownToOut(double spread, double degrees) {
        // The wrist is straight ahead of the shoulder, where "down" is (0, -1, 0).
        Pose pose = stand.pose("'values': {'a_hand_x_l': " + 0.18 / 0.54 + ", 'a_hand_y_l': " + -0.045 / 0.54
                + ", 'a_hand_z_l': 0.6, 'a_spread_l': " + spread + "}");
        Vector3d elbow = Poses.between(pose, "shoulder_l", "elbow_l");
        assertThat(Math.toDegrees(Math.atan2(elbow.x, -elbow.y))).isCloseTo(degrees, within(1e-6));
    }

    @Test
    void aWristOutOfReachStopsOnTheLineWithANote() {
        Pose pose = stand.pose("'values': {'a_hand_x_l': 1, 'a_hand_y_l': 1, 'a_hand_z_l': 1}");
        Vector3d toGoal = new Vector3d(0.54 - 0.18, 0.54 + 0.045, 0.54 + 0.01);
        assertThat(pose.notes())
                .singleElement()
                .asString()
                .contains("wrist_l", String.format(Locale.ROOT, "%.1f mm", 1000 * (toGoal.length() - 0.52)));
        Poses.assertNear(Poses.between(pose, "shoulder_l", "wrist_l"), toGoal.normalize(0.52), 1e-7);
    }

    @Test
    void atTheIdentityPalmsFaceForwardAndThumbsPointInward() {
        Pose pose =
                stand.pose("'values': {'w_qx_l': 0, 'w_qy_l': 0, 'w_qz_l': 0, 'w_qx_r': 0, 'w_qy_r': 0, 'w_qz_r': 0}");
        for (Side side : Side.BOTH) {
            Poses.assertNear(Poses.between(pose, side.id("wrist"), side.id("middle_tip")), 0, 0.18, 0, 1e-7);
            Poses.assertNear(
                    Poses.between(pose, side.id("wrist"), side.id("thumb_base")),
                    -0.022 * side.sign(),
                    0.022,
                    0.008,
                    1e-7);
            assertThat(Poses.between(pose, side.id("hand_back"), side.id("palm")).z)
                    .isPositive();
        }
    }

    @ParameterizedTest
    @CsvSource({"1,0,0", "1.009,0,0", "1.5,0.198997,1"})
    void aLongPalmIsNormalisedOrScaledWithANote(double y, double w, int notes) {
        Pose pose = stand.pose("'values': {'w_qx_l': 0, 'w_qy_l': " + y + ", 'w_qz_l': 0}");
        assertThat(Math.abs(Poses.palm(pose, Side.LEFT).w)).isCloseTo(w, within(1e-6));
        assertThat(stand.notes).hasSize(notes);
    }

    @Test
    void aLongPalmKeepsItsAxis() {
        Pose pose = stand.pose("'values': {'w_qx_l': 3, 'w_qy_l': 0, 'w_qz_l': -4}");
        assertThat(new double[] {stand.value(pose, "w_qx_l"), stand.value(pose, "w_qz_l")})
                .containsExactly(new double[] {0.6 * 0.98, -0.8 * 0.98}, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "-1"})
    void aHalfTurnPassesThePalmThroughTheMidlineAsAForearmDoes(String y) {
        Decoder turn = stand.play(
                "{'t': 0, 'values': {'w_qx_r': 0, 'w_qy_r': 0, 'w_qz_r': 0}}, {'t': 1, 'values': {'w_qx_r': 0, 'w_qy_r': "
                        + y + ", 'w_qz_r': 0}}");
        Poses.assertNear(Poses.normal(Poses.at(turn, 0.5), Side.RIGHT), 1, 0, 0, 1e-7);
        Poses.assertNear(Poses.normal(Poses.at(turn, 1), Side.RIGHT), 0, 0, -1, 1e-7);
    }

    @ParameterizedTest
    @CsvSource({"1,0,0,90,90,90", "-1,0,0,-30,-30,-30", "0,1,0,0,100,170", "0,-1,0,0,-20,-40", "0.5,0.5,0,45,95,130"})
    void foldAndCurlTurnAFingersBones(
            double fold, double curl, double aside, double first, double second, double third) {
        Pose pose = stand.pose("'values': {'w_qx_r': 0, 'w_qy_r': 0, 'w_qz_r': 0, 'g_index_fold_r': " + fold
                + ", 'g_index_curl_r': " + curl + ", 'g_index_side_r': " + aside + "}");
        Vector3d expected = new Vector3d();
        double[] lengths = {0.040, 0.023, 0.018};
        double[] angles = {first, second, third};
        for (int i = 0; i < 3; i++) {
            expected.add(
                    0,
                    lengths[i] * Math.cos(Math.toRadians(angles[i])),
                    lengths[i] * Math.sin(Math.toRadians(angles[i])));
        }
        Poses.assertNear(Poses.between(pose, "index_base_r", "index_tip_r"), expected, 1e-7);
    }

    @Test
    void sideMovesAFingerTowardsTheLittleFinger() {
        Pose pose = stand.pose("'values': {'w_qx_r': 0, 'w_qy_r': 0, 'w_qz_r': 0, 'g_index_side_r': 1}");
        Poses.assertNear(
                Poses.between(pose, "index_base_r", "index_tip_r"),
                -0.081 * Math.sin(Math.toRadians(25)),
                0.081 * Math.cos(Math.toRadians(25)),
                0,
                1e-7);
    }

    @Test
    void theThumbGoesWhereTheWorkedExamplesPutIt() {
        Pose straightOut = thumb(-1, -1, 0, "");
        Poses.assertNear(Poses.between(straightOut, "thumb_base_r", "thumb_tip_r"), 0.106, 0, 0, 1e-7);

        String fist = Stream.of("index", "middle", "ring", "pinky")
                .map(finger -> ", 'g_" + finger + "_fold_r': 1, 'g_" + finger + "_curl_r': 1")
                .collect(Collectors.joining());
        Vector3d across = Poses.between(thumb(0, 0.42, 0.82, fist), "wrist_r", "thumb_tip_r");
        assertThat(across.x).as("over the middle finger").isBetween(-0.01, 0.01);
        assertThat(across.z)
                .as("on the folded fingers, whose joints are 43 mm out")
                .isBetween(0.05, 0.065);
        assertThat(Poses.between(thumb(0.2, -0.36, 0.12, fist), "index_base_r", "thumb_tip_r").x)
                .as("beside the index finger")
                .isBetween(0.012, 0.025);

        assertThat(Poses.between(thumb(0.4, -0.28, -0.3, ", 'g_index_curl_r': 0.87"), "thumb_pad_r", "index_pad_r")
                        .length())
                .isLessThan(0.003);
    }

    @ParameterizedTest
    @CsvSource({
        "reference,index",
        "reference,middle",
        "reference,ring",
        "reference,pinky",
        "signer,index",
        "signer,pinky"
    })
    void theThumbsPadCanMeetEachFingersPad(String rigName, String finger) {
        Rig rig = stand.job.rigs().calibrate(stand.job.anatomy(rigName), "2.0");
        HandPoser poser = new HandPoser(rig.anatomy(), Side.RIGHT, FingerAngles.of(stand.job.paradigm("2.0")));
        Pose pose = new Pose(rig, 0, List.of());
        Random random = new Random(1);
        double nearest = 1;
        for (int i = 0; i < 100_000 && nearest >= 0.003; i++) {
            poser.setDigit(
                    pose,
                    Finger.THUMB,
                    random.nextDouble(),
                    random.nextDouble(),
                    random.nextDouble(),
                    random.nextDouble());
            poser.setDigit(
                    pose,
                    Finger.valueOf(finger.toUpperCase(Locale.ROOT)),
                    random.nextDouble(),
                    0,
                    random.nextDouble(),
                    0);
            nearest = Math.min(
                    nearest,
                    Poses.between(pose, "thumb_pad_r", finger + "_pad_r").length());
        }
        assertThat(nearest).isLessThan(0.003);
    }

    @Test
    void aBentBindPoseStillDecodesToAFlatHand() {
        Anatomy relaxed = TestBodies.withBentBindPose(stand);
        Pose pose = Poses.at(stand.job.decoder(stand.clip(""), relaxed), 0);
        assertThat(Poses.between(pose, "wrist_r", "middle_tip_r").length()).isCloseTo(0.18, within(1e-6));
        Poses.assertNear(Poses.between(pose, "neck", "wrist_r"), -0.17982, -0.50382, 0.189, 1e-6);
    }

    private Pose thumb(double fold, double aside, double curl, String more) {
        return stand.pose("'values': {'w_qx_r': 0, 'w_qy_r': 0, 'w_qz_r': 0, 'g_thumb_fold_r': " + fold
                + ", 'g_thumb_side_r': " + aside + ", 'g_thumb_curl_r': " + curl + more + "}");
    }
}
