package mudra.contact.internal.posture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import mudra.api.base.Side;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.harness.Poses;
import mudra.harness.WithPlatform;
import mudra.kinematics.BodyFrame;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

/** What paradigm 2.2 adds to the body, against the same keys under 2.1. */
class PostureTest extends WithPlatform {
    private static final String UP = "'a_hand_x_r': 0.5, 'a_hand_y_r': -0.1, 'a_hand_z_r': 0.55, 'a_spread_r': 0.1";
    private static final String UPRIGHT = "'w_qx_r': 0, 'w_qy_r': 0, 'w_qz_r': 0";
    private static final Vector3dc IN = new Vector3d(-1, 0, 0);

    private Pose pose(String paradigm, String fields) {
        return Poses.at(play(paradigm, "{'t': 0, " + fields + "}"), 0);
    }

    private Decoder play(String paradigm, String keys) {
        return stand.play(stand.clip(keys).withParadigm(paradigm), "reference");
    }

    private static Vector3d inBody(Pose pose, String point) {
        return BodyFrame.toBody(pose, pose.position(point));
    }

    private static double degrees(Pose pose, Bone bone) {
        return Math.toDegrees(
                2 * Math.acos(Math.min(1, Math.abs(pose.localRotation(bone).w()))));
    }

    @Test
    void aBodyAtRestIsThatOf21() {
        Poses.assertSamePose(pose("2.2", "'values': {}"), pose("2.1", "'values': {}"));
    }

    @Test
    void aShoulderValueTurnsItsCollarboneAndLeavesTheHand() {
        Pose rest = pose("2.2", "'values': {}");
        Pose shrug = pose("2.2", "'values': {'c_raise_l': 0.4, 'c_forward_r': 0.5}");
        assertThat(degrees(shrug, Bone.LEFT_SHOULDER)).isCloseTo(10, within(1e-6));
        assertThat(degrees(shrug, Bone.RIGHT_SHOULDER)).isCloseTo(10, within(1e-6));
        assertThat(shrug.position("shoulder_l").y).isGreaterThan(rest.position("shoulder_l").y + 0.02);
        assertThat(shrug.position("shoulder_r").z).isGreaterThan(rest.position("shoulder_r").z + 0.02);
        Poses.assertNear(shrug.position("middle_tip_r"), rest.position("middle_tip_r"), 1e-6);
    }

    @Test
    void aShoulderRisesWithItsOwnArmAndTheWristKeepsItsPlaceOnTheBody() {
        Pose stiff = pose("2.1", "'values': {" + UP + ", " + UPRIGHT + "}");
        Pose alive = pose("2.2", "'values': {" + UP + ", " + UPRIGHT + "}");
        double wristRise = (0.933 - 0.1) * 1.5 * 0.36;
        assertThat((inBody(alive, "shoulder_r").y - inBody(stiff, "shoulder_r").y) / wristRise)
                .isBetween(0.02, 0.06);
        Poses.assertNear(inBody(alive, "shoulder_l"), inBody(stiff, "shoulder_l"), 1e-9);
        Poses.assertNear(inBody(alive, "wrist_r"), inBody(stiff, "wrist_r"), 1e-9);
    }

    @Test
    void theHeadGoesWithTheHandUnlessTheClipMovesIt() {
        Pose free = pose("2.2", "'values': {" + UP + "}");
        assertThat(Poses.between(free, "neck", "nose").x).isBetween(-0.04, -0.005);

        String nod = "{'t': 0, 'values': {" + UP + ", 'h_pitch': 0.2}}, {'t': 1, 'values': {'h_pitch': 0}},"
                + " {'t': 2, 'values': {'h_pitch': -0.2}}";
        for (double time = 0; time <= 2; time += 0.25) {
            Pose alive = Poses.at(play("2.2", nod), time);
            Poses.assertNear(inBody(alive, "nose"), inBody(Poses.at(play("2.1", nod), time), "nose"), 1e-9);
            assertThat(degrees(alive, Bone.SPINE)).isGreaterThan(0.5);
        }
    }

    @Test
    void theTrunkIsTheClipsOwnWhereItMovesIt() {
        String fields = "'values': {" + UP + ", 'b_lean': 0.1}";
        Poses.assertNear(
                pose("2.2", fields).position("neck"), pose("2.1", fields).position("neck"), 1e-9);
    }

    @Test
    void theEyesStayOnTheViewerWhileTheHeadTurns() {
        String turned = "'values': {'h_yaw': 0.25, 'h_pitch': -0.2}";
        for (String paradigm : List.of("2.1", "2.2")) {
            Pose pose = pose(paradigm, turned);
            // 20 of the eyes' 35 degrees, towards the nose on the left.
            assertThat(pose.morph("eyeLookInLeft")).isCloseTo(paradigm.equals("2.2") ? 20 / 35.0 : 0, within(0.02));
        }
    }

    @Test
    void aContactHoldsOnTheBodyAsItMoves() {
        Pose pose =
                pose("2.2", "'values': {" + UPRIGHT + "}, 'contact': [{'mover': 'index_tip_r', 'target': 'temple_r'}]");
        assertThat(degrees(pose, Bone.HEAD)).isGreaterThan(0.5);
        assertThat(Poses.between(pose, "index_tip_r", "temple_r").length()).isLessThan(1e-6);
    }

    @Test
    void onlyAWristThatNoPersonHasIsEased() {
        String level = "'values': {'a_hand_x_r': 0.3, 'a_hand_y_r': -0.55, 'a_hand_z_r': 0.5, 'a_spread_r': 0, %s}";
        String broken = level.formatted(Poses.palmValues(Side.RIGHT, new Vector3d(0, -1, 0), IN));
        assertThat(Poses.sidewaysBend(pose("2.1", broken), Side.RIGHT)).isGreaterThan(70);
        assertThat(Poses.sidewaysBend(pose("2.2", broken), Side.RIGHT)).isLessThan(45);

        Pose easy = pose("2.2", level.formatted(Poses.palmValues(Side.RIGHT, new Vector3d(0, 0, 1), IN)));
        Poses.assertNear(BodyFrame.rotation(easy).transformInverse(Poses.fingers(easy, Side.RIGHT)), 0, 0, 1, 1e-5);
    }

    @Test
    void aParadigmWithoutShouldersDropsTheirValuesWithANote() {
        Poses.assertSamePose(pose("2.1", "'values': {'c_raise_l': 0.4}"), pose("2.1", "'values': {}"));
        assertThat(stand.notes).anyMatch(note -> note.text().contains("shoulder values are dropped"));
    }
}
