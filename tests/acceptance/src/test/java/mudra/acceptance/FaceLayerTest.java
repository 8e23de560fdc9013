package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.testkit.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FaceLayerTest extends OnStand {
    private static final String SIGN =
            "{'t': 0.4, 'contact': [{'mover': 'index_tip_r', 'target': 'chin'}], 'viseme': {'viseme_O': 1},"
                    + " 'values': {'m_jaw': 0.8, 'm_mouth_l': 0.6, 'f_brow_l': 0.5, 'b_lean': 0.2}},"
                    + " {'t': 1, 'ease': 'linear', 'anchor': {'r': 'sternum'}, 'values': {'g_index_curl_r': 1}}";

    private static final String LIPS = "0\tX\n0.4\tA\n0.7\tD\n1\tX";

    private void assertSameArms(Clip signs, Clip face) {
        Decoder alone = stand.play(signs, "reference");
        Decoder layered = stand.play(stand.job.edits().withFace(signs, face), "reference");
        for (int frame = 0; frame < 30 * signs.duration() + 5; frame++) {
            Pose before = Stand.at(alone, frame / 30.0);
            Pose after = Stand.at(layered, frame / 30.0);
            for (String point :
                    List.of("elbow_l", "elbow_r", "wrist_l", "wrist_r", "index_tip_l", "index_tip_r", "thumb_tip_r")) {
                assertThat(after.position(point)).as(point).isEqualTo(before.position(point));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"papagayo.pgo", "live-link-face.csv"})
    void armsStayExactly(String file) {
        Clip face = stand.job.read(Needs.shared("data/face").resolve(file));
        assertSameArms(stand.clip(SIGN), face);
        assertSameArms(stand.job.read(Needs.shared("data/pose").resolve("words/sgg/kleine.pose")), face);
    }

    @Test
    void aFaceBringsNoTrunkOrArm() {
        assertSameArms(
                stand.clip(SIGN),
                stand.clip("{'t': 0.4, 'ease': 'step', 'values': {'b_twist': 1, 'a_hand_y_l': 0, 'f_nose': 1}}"));
        assertThat(stand.notes.toString()).contains("trunk, arms and hands were left out", "parts of clip.json: face");
    }

    @Test
    void visemesReplaceSpeechButKeepTheExpression() {
        Decoder decoder =
                stand.play(stand.job.edits().withFace(stand.clip(SIGN), stand.read("a.tsv", LIPS)), "reference");
        Pose pose = Stand.at(decoder, 0.55);
        assertThat(pose.morph(decoder.paradigm().morphs().indexOf("viseme_PP"))).isEqualTo(1);
        assertThat(stand.value(pose, "m_jaw")).isZero();
        assertThat(stand.value(pose, "m_mouth_l")).isEqualTo(0.6);
        assertThat(stand.value(pose, "f_brow_l")).isEqualTo(0.5);
        assertThat(stand.notes.toString()).contains("clip.json: viseme", "take the place of m_jaw");
    }

    @Test
    void aContactFollowsTheLayersHead() {
        Clip face = stand.clip("{'t': 0, 'values': {'h_yaw': -0.3}}");
        Pose pose = Stand.at(stand.play(stand.job.edits().withFace(stand.clip(SIGN), face), "reference"), 0.4);
        assertThat(stand.value(pose, "h_yaw")).isEqualTo(-0.3);
        assertThat(Stand.between(pose, "index_tip_r", "chin").length()).isLessThan(1e-3);
    }

    @Test
    void theCommandGivesItsRateToAFileThatStatesNone(@TempDir Path scratch) throws IOException {
        Files.writeString(scratch.resolve("a.dat"), "MohoSwitch1\n1 X\n61 D\n91 X\n");
        Files.writeString(scratch.resolve("still.json"), "{\"format\": \"mudra-clip/1\", \"keys\": [{\"t\": 0}]}");
        for (String inputs : List.of("a.dat", "still.json --face a.dat")) {
            Run.in(scratch, "convert " + inputs + " --face-fps 60 -o out.json").succeeded();
            Pose pose = Stand.at(stand.play(stand.job.read(scratch.resolve("out.json")), "reference"), 1.25);
            assertThat(stand.job.paradigm("2.0").visemes())
                    .filteredOn(viseme -> pose.morph(viseme) > 0.01)
                    .containsExactly("viseme_aa");
        }
    }
}
