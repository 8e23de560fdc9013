package mudra.contact.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mudra.api.base.Side;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.harness.Poses;
import mudra.harness.TestBodies;
import mudra.harness.WithPlatform;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContactTest extends WithPlatform {
    private static final String PALMS_IN =
            "'w_qx_r': 0, 'w_qy_r': 1, 'w_qz_r': 0, 'w_qx_l': 0, 'w_qy_l': 1, 'w_qz_l': 0";

    @ParameterizedTest
    @CsvSource({
        "reference,chin",
        "reference,nose",
        "reference,forehead",
        "reference,sternum",
        "reference,palm_l",
        "signer,chin",
        "signer,temple_r",
        "signer,shoulder_top_l",
        "signer,hand_ulnar_l"
    })
    void aContactHoldsOnEveryFrameWhileHeadTrunkPalmAndFingersMove(String rig, String target) {
        String contact = "'contact': [{'mover': 'index_tip_r', 'target': '" + target + "'}]";
        Decoder decoder = stand.play(
                stand.clip("{'t': 0.5, " + contact + ", 'values': {" + PALMS_IN
                        + ", 'a_hand_x_l': 0.1, 'a_hand_y_l': -0.4, 'a_hand_z_l': 0.5, 'h_yaw': -0.4, 'b_twist': 0.4}},"
                        + "{'t': 1.5, " + contact
                        + ", 'values': {'w_qx_r': 0, 'w_qy_r': -0.7, 'w_qz_r': 0.1, 'g_index_curl_r': 0.5, 'a_hand_y_l': -0.3, 'h_yaw': 0.4, 'h_pitch': 0.3, 'b_twist': -0.4, 'b_bend': 0.3, 'b_lean': 0.3}},"
                        + "{'t': 2, 'values': {'a_hand_x_r': 0.5, 'a_hand_y_r': 0, 'a_hand_z_r': 0.5}}"),
                rig);
        for (int frame = 60; frame <= 180; frame++) {
            Pose pose = Poses.at(decoder, frame / 120.0);
            assertThat(Poses.between(pose, "index_tip_r", target).length())
                    .as("frame %d", frame)
                    .isLessThan(0.001);
            assertThat(pose.notes()).isEmpty();
        }
    }

    @Test
    void aContactMovesNothingButItsOwnArm() {
        String values = "'values': {" + PALMS_IN + ", 'g_index_curl_r': 0.4, 'h_yaw': 0.3}";
        Pose free = stand.pose(values);
        Pose touching = stand.pose(
                values + ", 'anchor': {'r': 'navel'}, 'contact': [{'mover': 'index_pad_r', 'target': 'chin'}]");
        assertThat(Poses.between(touching, "index_pad_r", "chin").length())
                .as("the contact wins over the anchor")
                .isLessThan(1e-7);
        Poses.assertNear(
                Poses.between(touching, "wrist_r", "index_tip_r"), Poses.between(free, "wrist_r", "index_tip_r"), 1e-7);
        List.of("chin", "wrist_l", "elbow_l", "shoulder_r")
                .forEach(point -> Poses.assertNear(touching.position(point), free.position(point), 1e-12));
    }

    @Test
    void anOffsetIsInHandLengthsAlongTheBodysAxesWithXOutward() {
        Pose pose = stand.pose(
                "'values': {'b_twist': 1, 'h_yaw': 0.5}, 'contact': [{'mover': 'wrist_r', 'target': 'chin', 'offset': [1, -0.5, 0.25]}]");
        Poses.assertNear(
                Poses.between(pose, "chin", "wrist_r"),
                new Vector3d(-0.18, -0.09, 0.045).rotateY(Math.toRadians(60)),
                1e-7);
    }

    @Test
    void anAnchorMovesTheOriginByItsWeightAndKeepsTheBodysAxes() {
        Pose pose = stand.pose(
                "'anchor': {'r': {'point': 'chin', 'weight': 0.6}}, 'values': {'h_yaw': 0.5, 'a_hand_z_r': 0.2}");
        Poses.assertNear(
                Poses.between(pose, "neck", "wrist_r"),
                Poses.between(pose, "neck", "chin").mul(0.6).add(0, 0, 0.108),
                1e-7);
        Poses.assertNear(Poses.between(pose, "neck", "wrist_l"), 0.17982, -0.50382, 0.189, 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"r,l", "l,r"})
    void anArmIsSolvedAfterTheArmThatItTouches(String mover, String other) {
        Pose pose = stand.pose("'values': {" + PALMS_IN + "}, 'contact': [{'mover': 'index_tip_" + mover
                + "', 'target': 'hand_back_" + other + "'}, {'mover': 'palm_" + other + "', 'target': 'sternum'}]");
        assertThat(Poses.between(pose, "palm_" + other, "sternum").length()).isLessThan(1e-7);
        assertThat(Poses.between(pose, "index_tip_" + mover, "hand_back_" + other)
                        .length())
                .isLessThan(1e-7);
    }

    @Test
    void whereEachTouchesTheOtherTheRightGoesToTheLeft() {
        String values = "'values': {" + PALMS_IN + ", 'a_hand_x_l': 0.1, 'a_hand_y_l': -0.4, 'a_hand_z_l': 0.5}";
        Pose pose = stand.pose(
                values
                        + ", 'contact': [{'mover': 'index_tip_r', 'target': 'index_tip_l'}, {'mover': 'index_tip_l', 'target': 'index_tip_r'}]");
        Poses.assertNear(pose.position("index_tip_r"), stand.pose(values).position("index_tip_l"), 1e-7);
        Poses.assertNear(pose.position("index_tip_l"), pose.position("index_tip_r"), 1e-7);
    }

    @Test
    void outOfReachTheNoteGivesTheGap() {
        Pose pose = stand.pose("'contact': [{'mover': 'wrist_r', 'target': 'shoulder_r', 'offset': [0, 0, 4]}]");
        assertThat(pose.notes()).containsExactly("wrist_r cannot reach shoulder_r: the gap is 200.0 mm");
    }

    @Test
    void theWayIntoAContactIsTheStraightLineBetweenTheGoals() {
        Decoder decoder = stand.play(
                "{'t': 0, 'values': {" + PALMS_IN
                        + ", 'a_hand_y_r': 0, 'a_hand_z_r': 0.7}}, {'t': 1, 'ease': 'linear', 'contact': [{'mover': 'index_tip_r', 'target': 'forehead'}]}");
        Poses.assertNear(
                Poses.at(decoder, 0.3).position("wrist_r"),
                Poses.at(decoder, 0)
                        .position("wrist_r")
                        .lerp(Poses.at(decoder, 1).position("wrist_r"), 0.3),
                1e-7);
    }

    @Test
    void aGazeAtAHandAimsWhereTheContactPutsIt() {
        Pose pose = stand.pose(
                "'eye_lookat': 'hand_r', 'values': {'h_yaw': 0.2}, 'contact': [{'mover': 'palm_r', 'target': 'nose', 'offset': [0.3, -0.2, 1.5]}]");
        for (Side side : Side.BOTH) {
            Poses.assertNear(
                    pose.rotation(Bone.eye(side)).transform(new Vector3d(0, 0, 1)),
                    pose.position("palm_r").sub(pose.position(Bone.eye(side))).normalize(),
                    1e-7);
        }
    }

    @Test
    void aRigWithoutFingersStillTouchesWithItsPalm() {
        Anatomy mitten = TestBodies.withoutFingers(stand);
        Pose pose = Poses.at(
                stand.job.decoder(
                        stand.clip("{'t': 0, 'contact': [{'mover': 'palm_r', 'target': 'sternum'}]}"), mitten),
                0);
        assertThat(Poses.between(pose, "palm_r", "sternum").length()).isLessThan(1e-6);
    }
}
