package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import mudra.api.base.FrameRate;
import mudra.api.base.Note;
import mudra.api.base.Side;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import mudra.testkit.Needs;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** One clip, exported in every format for every rig, as the Khronos validator and three.js see it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ExportTest {
    private static final String CLIP = """
        {'format': 'mudra-clip/1', 'marks': [{'label': 'CHIN', 'start': 0.4, 'end': 0.5}, {'label': 'มือ', 'start': 1, 'end': 1.5}],
         'keys': [
          {'t': 0.5,
           'contact': [{'mover': 'index_tip_r', 'target': 'chin'}],
           'values': {'w_qx_r': 0, 'w_qy_r': 1, 'w_qz_r': 0,
                      'g_middle_curl_r': 1, 'g_middle_fold_r': 1, 'g_thumb_fold_r': 0.4, 'h_yaw': 0.3, 'b_twist': -0.3, 'b_bend': 0.2},
           'viseme': {'viseme_aa': 1}, 'eye_lookat': 'left'},
          {'t': 1,
           'values': {'w_qx_l': 0, 'w_qy_l': 0.71, 'w_qz_l': 0.71, 'w_qx_r': 0, 'w_qy_r': 0.71, 'w_qz_r': 0.71,
                      'a_hand_x_l': 0.3, 'a_hand_y_l': -0.55, 'a_hand_z_l': 0.5, 'a_spread_l': 0,
                      'a_hand_x_r': 0.3, 'a_hand_y_r': -0.55, 'a_hand_z_r': 0.5, 'a_spread_r': 0,
                      'f_eye_l': -1, 'f_eye_r': -1, 'f_brow_inner': 0.6, 'b_twist': 0, 'b_bend': 0},
           'viseme': {}, 'eye_lookat': 'down'},
          {'t': 1.5,
           'values': {'w_qx_l': 0, 'w_qy_l': 0.71, 'w_qz_l': 0, 'w_qx_r': 0, 'w_qy_r': 0.71, 'w_qz_r': 0,
                      'a_hand_y_l': 0.7, 'a_hand_x_r': -0.3, 'g_index_curl_l': 1, 'g_pinky_side_l': 1, 'b_lean': 0.4, 'm_cheek': -1}}]}
        """;
    private static final List<Double> TIMES = List.of(0.0, 0.5, 1.0, 0.3, 0.8, 1.2, 1.5);
    private static final int ON_CHIN = 1;
    private static final int PALMS_UP = 2;
    private static final List<String> ENDINGS = List.of(".glb", ".vrma", ".bvh");
    private static final double TOLERANCE = 1e-5;
    private static final String ODD = "odd.gltf";

    private final Stand stand = new Stand();
    private final Map<String, Decoder> decoders = new LinkedHashMap<>();
    private final Map<Path, String> files = new LinkedHashMap<>();
    private Map<Path, JsonNode> verdicts = Map.of();
    private Path folder = Path.of("");

    @BeforeAll
    void exportAndJudge(@TempDir Path temporary) throws IOException {
        folder = temporary;
        Clip clip = stand.read("clip.json", CLIP);
        List<String> rigs = new ArrayList<>(
                List.of("reference", "signer", OddModel.write(stand, folder).toString()));
        try (Stream<Path> shared = Files.list(Needs.shared("data/rigs"))) {
            shared.map(Path::toString)
                    .filter(name -> name.matches(".*\\.(glb|vrm)"))
                    .sorted()
                    .forEach(rigs::add);
        }
        for (String rig : rigs) {
            Anatomy anatomy = stand.job.anatomy(rig);
            String name = Path.of(rig).getFileName().toString();
            decoders.put(name, stand.job.decoder(clip, anatomy));
            for (String ending : ENDINGS) {
                stand.job.formats().write(clip, anatomy, new FrameRate(20, 1), folder.resolve(name + ending));
                files.put(folder.resolve(name + ending), rig);
            }
        }
        verdicts = Judges.verdicts(files, TIMES, folder);
    }

    @AfterAll
    void closeJob() {
        stand.close();
    }

    Stream<String> exports() {
        return files.keySet().stream().map(file -> file.getFileName().toString());
    }

    Stream<String> sharedModels() {
        return decoders.keySet().stream().filter(name -> name.contains(".") && !name.equals(ODD));
    }

    @Test
    void theJudgesSeeEightModelsByOtherPeople() {
        assertThat(sharedModels()).hasSizeGreaterThanOrEqualTo(8);
    }

    @ParameterizedTest
    @MethodSource("exports")
    void isValidAndWhole(String file) {
        assertThat(verdict(file).required("newErrors")).isEmpty();
        assertThat(verdict(file).required("duration").asDouble()).isCloseTo(1.5, within(1e-6));
        assertThat(verdict(file).required("keyAgreement").asDouble()).isPositive();
    }

    @ParameterizedTest
    @MethodSource("exports")
    void putsWristsAndFingertipsWhereTheDecoderDoes(String file) {
        Decoder decoder = Objects.requireNonNull(decoders.get(file.substring(0, file.lastIndexOf('.'))));
        Matrix4d toMetres = file.equals(ODD + ".glb") ? new Matrix4d().scale(-0.01, 0.01, -0.01) : new Matrix4d();
        double worst = 0;
        for (int i = 0; i < TIMES.size(); i++) {
            Pose pose = Stand.at(decoder, TIMES.get(i));
            for (Side side : Side.BOTH) {
                Vector3d wrist = Judges.world(Judges.bone(frame(file, i), Bone.hand(side)))
                        .getTranslation(new Vector3d());
                worst = Math.max(worst, wrist.mulPosition(toMetres).distance(pose.position(side.id("wrist"))));
                for (Finger finger : Finger.ALL) {
                    Bone last = Bone.finger(side, finger, 2);
                    if (decoder.rig().skeleton().has(last)) {
                        String tip = side.id(finger.id() + "_tip");
                        Vector3d joint =
                                Judges.world(Judges.bone(frame(file, i), last)).getTranslation(new Vector3d());
                        worst = Math.max(worst, joint.mulPosition(toMetres).distance(pose.position(last)));
                        worst = Math.max(
                                worst,
                                playedTip(file, i, last, Stand.at(decoder, 0).position(tip))
                                        .mulPosition(toMetres)
                                        .distance(pose.position(tip)));
                    }
                }
            }
        }
        assertThat(worst).isLessThan(TOLERANCE);
    }

    /** Returns the finger's end node. Without one, the tip of the first frame is carried along on the last bone. */
    private Vector3d playedTip(String file, int frame, Bone last, Vector3d atStart) {
        JsonNode bone = Judges.bone(frame(file, frame), last);
        return bone.has("end")
                ? new Vector3d(Judges.JSON.convertValue(bone.get("end"), double[].class))
                : atStart.mulPosition(
                                Judges.world(Judges.bone(frame(file, 0), last)).invert())
                        .mulPosition(Judges.world(bone));
    }

    @ParameterizedTest
    @MethodSource("sharedModels")
    void leavesTheModelAsItWas(String name) throws IOException {
        Path source = Needs.shared("data/rigs/" + name);
        ObjectNode before = Judges.json(source);
        ObjectNode after = Judges.json(folder.resolve(name + ".glb"));
        int length = before.at("/buffers/0/byteLength").asInt();
        assertThat(Arrays.mismatch(
                        Judges.binary(source), 0, length, Judges.binary(folder.resolve(name + ".glb")), 0, length))
                .isEqualTo(-1);
        assertThat(after.path("animations")).hasSize(before.path("animations").size() + 1);
        assertThat(verdict(name + ".glb").path("name").asText()).isEqualTo("CHIN มือ");
        for (String list : List.of("animations", "accessors", "bufferViews")) {
            while (after.path(list).size() > before.path(list).size()) {
                after.withArrayProperty(list).remove(after.path(list).size() - 1);
            }
            before.withArrayProperty(list);
        }
        after.withObject("/buffers/0").put("byteLength", length);
        assertThat(after).isEqualTo(before);
    }

    @Test
    void packsOutsideFilesIntoOne() throws IOException {
        Path file = folder.resolve(ODD + ".glb");
        ObjectNode json = Judges.json(file);
        assertThat(json.findValues("uri")).isEmpty();
        assertThat(json.at("/images/0/mimeType").asText()).isEqualTo("image/png");
        assertThat(view(file, json.at("/images/0/bufferView").asInt()))
                .isEqualTo(Files.readAllBytes(folder.resolve("skin.png")));
        assertThat(view(file, 1)).isEqualTo(view(folder.resolve("skeleton.glb"), 1));
    }

    private static byte[] view(Path glb, int index) throws IOException {
        JsonNode view = Judges.json(glb).path("bufferViews").path(index);
        int start = view.path("byteOffset").asInt();
        return Arrays.copyOfRange(
                Judges.binary(glb), start, start + view.path("byteLength").asInt());
    }

    @ParameterizedTest
    @CsvSource({"left, forearm_twist_l", "right, forearm_twist_r"})
    void spreadsTheTwistOverTwistBones(String side, String twistBone) {
        double whole = twist("reference.glb", side + "UpperArm", side + "LowerArm");
        assertThat(Math.abs(whole)).isGreaterThan(60);
        assertThat(twist(ODD + ".glb", side + "UpperArm", side + "LowerArm")).isCloseTo(whole / 4, within(0.1));
        assertThat(twist(ODD + ".glb", side + "LowerArm", twistBone)).isCloseTo(whole / 2, within(0.1));
        assertThat(twist(ODD + ".glb", twistBone, side + "Hand")).isCloseTo(whole / 4, within(0.1));
    }

    @Test
    void sharesTheTwistBetweenElbowAndWristWithoutTwistBones() {
        double whole = twist("reference.glb", "leftUpperArm", "leftLowerArm");
        assertThat(twist("reference.vrma", "leftUpperArm", "leftLowerArm")).isCloseTo(whole / 2, within(0.1));
        assertThat(twist("reference.vrma", "leftLowerArm", "leftHand")).isCloseTo(whole / 2, within(0.1));
    }

    /** Returns the degrees by which one bone is turned from another about x, the forearm's axis on these rigs. */
    private double twist(String file, String from, String to) {
        JsonNode bones = frame(file, PALMS_UP).path("bones");
        Quaterniond turn = Judges.world(bones.path(from))
                .invert()
                .mul(Judges.world(bones.path(to)))
                .getUnnormalizedRotation(new Quaterniond());
        return Math.toDegrees(2 * Math.atan(turn.x / turn.w));
    }

    @ParameterizedTest
    @CsvSource({
        "rpm-t.glb.glb, viseme_aa, eyeBlinkLeft",
        "valid-meshopt.glb.glb, h_expressions.AE_AA_h, h_expressions.LeyeClose_h",
        "chibi-vrm0.vrm.glb, vrc_v_aa, close",
        "chibi-vrm0.vrm.vrma, vrc_v_aa, close",
        // This model names its targets where three.js does not look, so they go by number.
        "coolloops-vrm0.vrm.glb, 15, 0",
        "coolloops-vrm0.vrm.vrma, 15, 0"
    })
    void opensTheMouthAndThenShutsTheEyes(String file, String mouth, String blink) {
        for (int i = 0; i <= PALMS_UP; i++) {
            JsonNode morphs = frame(file, i).path("morphs");
            assertThat(morphs.required(mouth).asDouble()).isCloseTo(i == ON_CHIN ? 1 : 0, within(1e-4));
            if (i != ON_CHIN) {
                assertThat(morphs.required(blink).asDouble()).isCloseTo(i == PALMS_UP ? 1 : 0, within(1e-4));
            }
        }
    }

    @Test
    void closesTheLipsThoughNoFrameFallsInTheClosure() throws IOException {
        String closed = "'viseme': {'viseme_PP': 1}}, ";
        Clip clip = stand.clip("{'t': 0.21, 'viseme': {}}, {'t': 0.22, " + closed + "{'t': 0.26, " + closed
                + "{'t': 0.27, 'viseme': {}}, {'t': 1}");
        String rig = Needs.shared("data/rigs/rpm-t.glb").toString();
        Path slow = folder.resolve("slow.glb");
        stand.job.formats().write(clip, stand.job.anatomy(rig), new FrameRate(5, 1), slow);

        JsonNode played = Judges.verdicts(Map.of(slow, rig), List.of(0.0, 0.2, 0.4), folder)
                .get(slow);
        assertThat(played.required("frames").findValues("viseme_PP"))
                .extracting(weight -> Math.round(100 * weight.asDouble()))
                .containsExactly(0L, 100L, 0L);
    }

    @Test
    void steersAVrmsGazeAndExpressions() {
        String file = "vrm1-no-fingers.vrm.vrma";
        // A glance is 0.8 of 35 degrees sideways, or of 30 degrees down.
        assertThat(frame(file, ON_CHIN).at("/gaze/yaw").asDouble()).isCloseTo(28, within(0.01));
        assertThat(frame(file, PALMS_UP).at("/gaze/pitch").asDouble()).isCloseTo(24, within(0.01));
        assertThat(frame(file, PALMS_UP).at("/expressions/blink").asDouble()).isCloseTo(1, within(1e-4));
    }

    @Test
    void keepsEyeBonesWithinAVrmsOwnRange() {
        for (int i = ON_CHIN; i <= PALMS_UP; i++) {
            JsonNode eye = frame("chibi-vrm0.vrm.glb", i).at("/bones/leftEye");
            JsonNode byPlayer = frame("chibi-vrm0.vrm.vrma", i).at("/bones/leftEye");
            assertThat(Judges.world(eye).equals(Judges.world(byPlayer), 1e-4)).isTrue();
        }
    }

    @Test
    void notesWhatTheModelLacks() {
        assertThat(stand.notes)
                .map(Note::toString)
                .anyMatch(note -> note.matches(".*rpm-t.glb.*lacks these morphs, which are left out: cheekSuck"))
                .anyMatch(
                        note -> note.matches(".*coolloops.*lacks these expressions, which are left out: browInnerUp.*"))
                .anyMatch(note -> note.matches(".*quaternius-male.*left out: .*viseme_aa.*"))
                .anyMatch(note -> note.contains("BVH holds no morphs"));
    }

    @Test
    void givesAVrmAnimationTheBonesThatTheFormatRequires() throws IOException {
        JsonNode extension = Judges.json(folder.resolve("signer.vrma")).at("/extensions/VRMC_vrm_animation");
        assertThat(extension.at("/humanoid/humanBones").fieldNames())
                .toIterable()
                .contains("hips", "spine", "head", "leftUpperLeg", "leftLowerLeg", "rightFoot", "rightHand")
                .doesNotContain("leftEye", "rightEye");
        assertThat(extension.at("/expressions/preset").fieldNames())
                .toIterable()
                .contains("aa", "blink")
                .doesNotContain("lookLeft");
        assertThat(extension.at("/expressions/custom").fieldNames())
                .toIterable()
                .contains("browInnerUp");
    }

    private JsonNode verdict(String file) {
        return Objects.requireNonNull(verdicts.get(folder.resolve(file)));
    }

    private JsonNode frame(String file, int index) {
        return verdict(file).required("frames").required(index);
    }
}
