package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import mudra.testkit.Needs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeClip() throws IOException {
        write(
                "nod.json",
                "{'format': 'mudra-clip/1', 'keys': [{'t': 0.1, 'values': {'h_yaw': 0.5, 'g_index_curl_r': 1}, 'viseme': {'viseme_aa': 1}}]}");
    }

    @Test
    void decodePrintsEachFrameInTheDocumentedShape() {
        List<JsonNode> frames =
                Run.in(folder, "decode nod.json --fps 30000/1001").jsonLines();
        assertThat(frames).hasSize(4);
        JsonNode last = frames.get(3);
        assertThat(last.fieldNames())
                .toIterable()
                .containsExactly("t", "paradigm", "values", "points", "palms", "bones", "morphs", "notes");
        assertThat(last.get("t").asDouble()).isCloseTo(0.1001, within(1e-9));
        assertThat(last.get("values")).hasSize(71);
        assertThat(last.at("/points/wrist_l")).hasToString("[0.17982,0.91618,0.189]");
        assertThat(last.at("/palms/l/fingers/1").asDouble()).isCloseTo(-0.9345, within(1e-4));
        assertThat(last.at("/bones/leftUpperArm")).hasSize(4);
        assertThat(last.get("morphs")).hasToString("{\"viseme_aa\":1}");
    }

    @Test
    void decodeTakesTimesAParadigmAndTheOtherHand() {
        List<JsonNode> frames = Run.in(folder, "decode nod.json --at 0,5 --left-handed --paradigm 1.0 --rig signer")
                .jsonLines();
        assertThat(frames)
                .extracting(frame -> frame.at("/values/h_yaw").asDouble())
                .containsExactly(0.0, -0.5);
        assertThat(frames.get(1).at("/values/g_index_curl_l").asDouble()).isEqualTo(1);
        assertThat(frames.get(1).get("paradigm").asText()).isEqualTo("1.0");
    }

    @Test
    void decodeStartsTheLibraryThatATableNeeds() throws IOException {
        write("turn.csv", "t,h_yaw\n0,0.25\n");
        assertThat(Run.in(folder, "decode nod.json turn.csv --at 9").json().at("/values/h_yaw"))
                .hasToString("0.25");
    }

    @Test
    void reportsHaveTheDocumentedShapes() {
        JsonNode registry = Run.in(folder, "registry --json").json();
        assertThat(registry.get("dimensions")).hasSize(71);
        assertThat(registry.at("/dimensions/0").fieldNames())
                .toIterable()
                .contains(
                        "id", "group", "side", "definition", "low", "high", "range", "max", "dof", "affect", "default");
        assertThat(registry.get("conditions")).hasSize(4);
        assertThat(Run.in(folder, "calibrate reference --json").json().at("/axes/y"))
                .hasToString("{\"d\":0.4,\"r\":0.45,\"unit\":0.36,\"calibrated\":true}");
        assertThat(Run.in(folder, "paradigms --json").json())
                .allMatch(row ->
                        row.get("ready").asBoolean() && !row.get("bundles").isEmpty())
                .extracting(row -> row.get("id").asText())
                .contains("1.0", "2.0");
    }

    @Test
    void theReadmesFirstCommandRendersAGif() throws IOException {
        String command = Files.readAllLines(Needs.root().resolve("README.md")).stream()
                .map(String::strip)
                .filter(line -> line.startsWith("./mudra "))
                .findFirst()
                .orElseThrow();
        Files.createSymbolicLink(folder.resolve("mudra"), Needs.root().resolve("mudra"));
        Files.createSymbolicLink(folder.resolve("examples"), Needs.root().resolve("examples"));
        assertThat(Run.shell(folder, command).succeeded().err()).isEqualTo("note: fingerspelled: ANNA\n");
        assertThat(ImageIO.read(folder.resolve(command.substring(command.lastIndexOf(' ') + 1))
                                .toFile())
                        .getWidth())
                .isEqualTo(720);
    }

    @Test
    void aDamagedClassArchiveLeavesTheOutputClean() throws IOException {
        Path target = Files.createDirectories(folder.resolve("launcher/target"));
        for (String name : List.of("mudra-launcher.jar", "lib", "export")) {
            Files.createSymbolicLink(target.resolve(name), Needs.root().resolve("launcher/target/" + name));
        }
        Files.copy(Needs.root().resolve("mudra"), folder.resolve("mudra"));
        Files.writeString(target.resolve("classes-" + System.getProperty("java.version") + ".jsa"), "x".repeat(9000));
        Run run = Run.shell(folder, "sh mudra --version").succeeded();
        assertThat(run.out()).matches("mudra [0-9.]+\\n");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void bytecodeIsVerified() {
        String asking = "-XX:+UnlockDiagnosticVMOptions -XX:+PrintFlagsFinal -version";
        Run run = Run.shell(folder, "MUDRA_JAVA_OPTS='" + asking + "' \"$MUDRA\" decode nod.json --at 0");
        assertThat(run.succeeded().out()).containsPattern("BytecodeVerificationRemote += true");
    }

    @Test
    void recolorGivesTheWorkedExample() throws IOException {
        BufferedImage layer = new BufferedImage(3, 1, BufferedImage.TYPE_INT_ARGB);
        layer.setRGB(0, 0, 3, 1, new int[] {0xFFA0785A, 0x80785037, 0xFF101010}, 0, 3);
        ImageIO.write(layer, "png", folder.resolve("in.png").toFile());
        Run.in(folder, "recolor in.png --from '#F0C8A0,#502814' --to '#FF80C0,#400060' --mode band -o out.png")
                .succeeded();
        int[] got = ImageIO.read(folder.resolve("out.png").toFile()).getRGB(0, 0, 3, 1, null, 0, 3);
        int[] wanted = {0xFFA04090, 0x805E146F, 0xFF101010};
        for (int channel = 0; channel < 12; channel++) {
            assertThat(got[channel / 4] >> (channel % 4 * 8) & 0xFF)
                    .isCloseTo(wanted[channel / 4] >> (channel % 4 * 8) & 0xFF, within(1));
        }
    }

    @Test
    void validateListsEveryProblemOfEveryFile() throws IOException {
        write(
                "bad.json",
                "{'format': 'mudra-clip/1', 'keys': [\n{'t': 0, 'values': {'h_yaws': 1}},\n{'t': 1, 'ease': 'soft'},\n{'t': 2, 'values': {'w_qx_l': 0}},\n{'t': 3, 'anchor': {'r': 'chim'}}]}");
        Run run = Run.in(folder, "validate nod.json bad.json missing.json");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .contains(
                        "nod.json",
                        "bad.json:2",
                        "h_yaw?",
                        "bad.json:3",
                        "smooth",
                        "bad.json:4",
                        "palm",
                        "bad.json:5",
                        "chin?",
                        "missing.json");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'format': 'mudra-clip/1', 'keys': [{'t': 0, 'val | ends in the middle",
                "{'format': 'mudra-clip/1', 'keys': [{'t': 0, 'values': {'a_hand_w_r': 1}}]} | Did you mean a_hand_",
                "{'format': 'mudra-clip/1', 'keys': [{'t': 0, 'values': {'h_yaw': NaN}}]} | h_yaw must be a finite number",
                "{'format': 'mudra-clip/1', 'paradigm': '9.9', 'keys': []} | unknown paradigm"
            })
    void badInputGetsTheErrorFormAndHarmsNoFile(String clip, String cause) throws IOException {
        write("bad.json", clip);
        write("old.gif", "precious");
        Run.in(folder, "render bad.json -o old.gif").failed(1, "bad.json", cause);
        assertThat(folder.resolve("old.gif")).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("nod.json", "bad.json", "old.gif");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "rendr nod.json | render?",
                "render nod.json | --output",
                "decode nod.json --fps 0 | frame rate",
                "render nod.json -o a.gif --size big | 720x720"
            })
    void aWrongCallExitsWithTwo(String arguments, String hint) {
        Run.in(folder, arguments).failed(2, hint);
    }

    @Test
    void debugAddsTheStackTrace() {
        assertThat(Run.in(folder, "decode missing.json --debug").err()).contains("missing.json", "\tat ");
    }

    @Test
    void helpShowsExamples() {
        assertThat(Run.in(folder, "convert --help").succeeded().out()).contains("Examples:", "mudra convert ");
    }

    @Test
    void anyFileNameWorksUnderTheCLocale() {
        String line =
                "cp nod.json '手話 ภาษามือ.JSON' && \"$MUDRA\" convert '手話 ภาษามือ.JSON' -o 'ออก.csv' && cut -c 1-12 'ออก.csv'; rm *.JSON *.csv";
        assertThat(Run.shell(folder, line).succeeded().out()).startsWith("t,a_hand_x_l");
    }

    @Test
    void aClosedPipeEndsTheRunQuietly() {
        Run run = Run.shell(folder, "\"$MUDRA\" decode nod.json --fps 1000 | head -n 1");
        assertThat(run.jsonLines()).hasSize(1);
        assertThat(run.err()).isEmpty();
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text.replace('\'', '"'));
    }
}
