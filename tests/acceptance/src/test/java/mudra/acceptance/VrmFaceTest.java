package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import mudra.api.base.FrameRate;
import mudra.testkit.Needs;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A VRM's overrides and range maps. Its expressions bind one morph target each, in the order of their names here. */
class VrmFaceTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int FACE_NODE = 24;
    private static final String SMILE = "'m_mouth_l': 0.6, 'm_mouth_r': 0.6";

    /** The paradigm's glance is 0.8 of 35 degrees. */
    private static final double GLANCE = 28;

    private final Stand stand = new Stand();

    @TempDir
    Path folder = Path.of("");

    /** An export at ten frames a second. */
    private record Export(JsonNode json, ByteBuffer data) {
        double morph(int frame, int target) {
            return value(FACE_NODE, "weights", frame, target);
        }

        double expression(int frame, String name) {
            String path = "/extensions/VRMC_vrm_animation/expressions/preset/" + name + "/node";
            return value(json.at(path).asInt(-1), "translation", frame, 0);
        }

        /** Both kinds of track have three numbers a key here. One that never changes has two keys, or none. */
        private double value(int node, String path, int frame, int component) {
            for (JsonNode channel : json.at("/animations/0/channels")) {
                if (channel.at("/target/node").asInt() == node
                        && channel.at("/target/path").asText().equals(path)) {
                    JsonNode sampler = json.at("/animations/0/samplers/" + channel.path("sampler"));
                    int keys = json.at("/accessors/" + sampler.path("input") + "/count")
                            .asInt();
                    JsonNode output = json.at("/accessors/" + sampler.path("output"));
                    int start = json.at("/bufferViews/" + output.path("bufferView") + "/byteOffset")
                                    .asInt()
                            + output.path("byteOffset").asInt();
                    return data.getFloat(start + 4 * (3 * Math.min(frame, keys - 1) + component));
                }
            }
            return 0;
        }
    }

    @AfterEach
    void close() {
        stand.close();
    }

    /** The smile is 0.6. A player multiplies the mouth by 1 less a blending smile, so 0.5 is written as 1. */
    @ParameterizedTest
    @CsvSource({"none, 0.5, 0.6, 0.5", "block, 0.5, 0, 0.5", "blend, 0.5, 0.5, 1", "blend, 0.2, 0.6, 0.5"})
    void theMouthShowsAlikeInBothFormats(String override, double mouth, double smile, double written)
            throws IOException {
        ObjectNode model = model("happy", "aa", "blink");
        preset(model, "happy").put("overrideMouth", override);
        String keys = "{'t': 0, 'values': {" + SMILE + "}, 'viseme': {'viseme_aa': " + mouth + "}}";
        Export vrma = export(model, keys, ".vrma");
        Export glb = export(model, keys, ".glb");
        assertThat(vrma.expression(0, "happy")).isCloseTo(smile, within(1e-4));
        assertThat(vrma.expression(0, "aa")).isCloseTo(written, within(1e-4));
        assertThat(glb.morph(0, 0)).isCloseTo(smile, within(1e-4));
        assertThat(glb.morph(0, 1)).isCloseTo(mouth, within(1e-4));
    }

    @Test
    void aSmileLeavesBeforeABlinkThatItWouldBlock() throws IOException {
        ObjectNode model = model("happy", "aa", "blink");
        preset(model, "happy").put("overrideBlink", "block");
        String open = "'values': {'f_eye_l': 0, 'f_eye_r': 0, " + SMILE + "}}";
        Export vrma = export(
                model,
                "{'t': 0, " + open + ", {'t': 0.4, " + open + ", {'t': 0.5, 'values': {'f_eye_l': -1, 'f_eye_r': -1}},"
                        + "{'t': 0.6, " + open + ", {'t': 1, " + open,
                ".vrma");
        assertThat(vrma.expression(5, "blink")).isCloseTo(1, within(1e-4));
        for (int frame = 0; frame <= 10; frame++) {
            assertThat(vrma.expression(frame, "happy")).isCloseTo(Math.abs(frame - 5) > 1 ? 0.6 : 0, within(1e-4));
        }
    }

    @Test
    void aBinaryMouthLeavesNoRoomForABlendingSmile() throws IOException {
        ObjectNode model = model("happy", "aa", "blink");
        preset(model, "happy").put("overrideMouth", "blend");
        preset(model, "aa").put("isBinary", true);
        Export glb = export(model, "{'t': 0, 'values': {" + SMILE + "}, 'viseme': {'viseme_aa': 0.6}}", ".glb");
        assertThat(glb.morph(0, 0)).isZero();
        assertThat(glb.morph(0, 1)).isEqualTo(1);
    }

    @Test
    void gazeExpressionsFollowTheRangeMapAndAreNotBlocked() throws IOException {
        ObjectNode model = model("happy", "lookLeft", "lookRight");
        preset(model, "happy").put("overrideLookAt", "block");
        model.withObject("/extensions/VRMC_vrm/lookAt")
                .put("type", "expression")
                .putObject("rangeMapHorizontalOuter")
                .put("inputMaxValue", 40)
                .put("outputScale", 0.5);
        String keys = "{'t': 0, 'eye_lookat': 'right', 'values': {" + SMILE + "}}";
        Export glb = export(model, keys, ".glb");
        assertThat(glb.morph(0, 0)).isZero();
        assertThat(glb.morph(0, 1)).isZero();
        assertThat(glb.morph(0, 2)).isCloseTo(GLANCE / 40 * 0.5, within(1e-4));
        assertThat(export(model, keys, ".vrma").expression(0, "happy")).isZero();
    }

    /** The curve leaves 0 level and reaches 1 with a slope of 2, so it is the square. */
    @Test
    void anOldModelsGazeFollowsItsCurve() throws IOException {
        ObjectNode model = model();
        ObjectNode old = (ObjectNode) JSON.readTree("""
            {"blendShapeMaster": {"blendShapeGroups": [
              {"presetName": "lookleft", "binds": [{"mesh": 1, "index": 0, "weight": 100}]}]},
             "firstPerson": {"lookAtTypeName": "BlendShape",
              "lookAtHorizontalOuter": {"curve": [0, 0, 0, 0, 1, 1, 2, 0], "xRange": 56, "yRange": 1}}}
            """);
        ArrayNode bones = old.putObject("humanoid").putArray("humanBones");
        model.at("/extensions/VRMC_vrm/humanoid/humanBones")
                .properties()
                .forEach(bone -> bones.addObject()
                        .put("bone", bone.getKey())
                        .set("node", bone.getValue().path("node")));
        model.putObject("extensions").set("VRM", old);
        assertThat(export(model, "{'t': 0, 'eye_lookat': 'left'}", ".glb").morph(0, 0))
                .isCloseTo(Math.pow(GLANCE / 56, 2), within(1e-4));
    }

    private static ObjectNode model(String... presets) throws IOException {
        Export box = parse(Files.readAllBytes(Needs.shared("cases/vrm-override/box.vrm")));
        byte[] data = new byte[box.data().remaining()];
        box.data().get(data);
        ObjectNode model = (ObjectNode) box.json();
        model.withObject("/buffers/0")
                .put(
                        "uri",
                        "data:application/octet-stream;base64,"
                                + Base64.getEncoder().encodeToString(data));
        model.withObject("/extensions/VRMC_vrm").remove("expressions");
        for (int target = 0; target < presets.length; target++) {
            preset(model, presets[target])
                    .putArray("morphTargetBinds")
                    .addObject()
                    .put("node", FACE_NODE)
                    .put("index", target)
                    .put("weight", 1);
        }
        return model;
    }

    private static ObjectNode preset(ObjectNode model, String name) {
        return model.withObject("/extensions/VRMC_vrm/expressions/preset/" + name);
    }

    private Export export(ObjectNode model, String keys, String ending) throws IOException {
        Path rig = Files.writeString(folder.resolve("model.vrm"), model.toString());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        stand.job
                .formats()
                .write(
                        stand.read("clip.json", "{'format': 'mudra-clip/1', 'keys': [" + keys + "]}"),
                        stand.job.anatomy(rig.toString()),
                        new FrameRate(10, 1),
                        "out" + ending,
                        out);
        return parse(out.toByteArray());
    }

    private static Export parse(byte[] glb) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN);
        int length = file.getInt(12);
        return new Export(
                JSON.readTree(glb, 20, length),
                file.position(28 + length).slice().order(ByteOrder.LITTLE_ENDIAN));
    }
}
