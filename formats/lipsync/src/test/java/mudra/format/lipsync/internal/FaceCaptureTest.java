package mudra.format.lipsync.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Decoder;
import mudra.api.paradigm.Gaze;
import mudra.api.rig.Pose;
import mudra.harness.Poses;
import mudra.harness.WithPlatform;
import mudra.testkit.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaceCaptureTest extends WithPlatform {
    private Clip take(String columns, String... rows) {
        return stand.read("a.txt", "Timecode," + columns + "\n" + String.join("\n", rows));
    }

    private Pose pose(String columns, String row) {
        return Poses.at(stand.play(take(columns, "10:00:00:00.0," + row), "reference"), 0);
    }

    @Test
    void undoesTheMorphTable() {
        // By the table: pucker 0.5 adds 0.1 of funnel, and tongue 0.5 adds 0.1 of jaw.
        Pose pose = pose(
                "EyeBlinkLeft,EyeWideRight,BrowDownRight,BrowInnerUp,MouthSmileLeft,MouthPucker,MouthFunnel,TongueOut,JawOpen",
                "1.05,0.4,0.6,0.3,0.8,0.5,0.1,0.5,0.7");
        Map.of(
                        "f_eye_l",
                        -1.0,
                        "f_eye_r",
                        0.4,
                        "f_brow_r",
                        -0.6,
                        "f_brow_l",
                        0.0,
                        "f_brow_inner",
                        0.3,
                        "m_mouth_l",
                        0.8,
                        "m_mouth_r",
                        0.0,
                        "m_lips",
                        0.5,
                        "m_tongue",
                        0.5,
                        "m_jaw",
                        0.6)
                .forEach((id, value) -> assertThat(stand.value(pose, id)).as(id).isCloseTo(value, within(1e-6)));
        assertThat(stand.notes.toString()).contains("clamped: 1");
    }

    @Test
    void readsColumnNamesThatAreWrittenAsWords() {
        Clip clip = stand.read("a.txt", "Time Code,Jaw Open,Head_Yaw\n10:00:00:00.0,0.4,0.2");
        assertThat(clip.keys().get(0).values())
                .containsEntry("m_jaw", 0.4)
                .isEqualTo(take("JawOpen,HeadYaw", "10:00:00:00.0,0.4,0.2")
                        .keys()
                        .get(0)
                        .values());
    }

    @Test
    void lipsShutOverAnOpenJaw() {
        assertThat(stand.value(pose("JawOpen,MouthClose", "0.4,0.4"), "m_jaw")).isZero();
    }

    @Test
    void turnsTheHeadRightUpAndToTheRightShoulder() {
        Pose pose = pose("JawOpen,HeadYaw,HeadPitch,HeadRoll", "0,0.349066,0.523599,0.174533");
        assertThat(Stream.of("h_yaw", "h_pitch", "h_roll")
                        .mapToDouble(id -> stand.value(pose, id))
                        .toArray())
                .containsExactly(new double[] {-20 / 80.0, -30 / 60.0, 10 / 50.0}, within(1e-5));
    }

    @Test
    void aGlanceDoesNotFlicker() {
        Clip clip = take(
                "JawOpen,EyeLookOutLeft,EyeLookInRight",
                "1:00:00:00,0,.45,.45",
                "1:00:00:01,0,.6,.6",
                "1:00:00:02,0,.45,.45",
                "1:00:00:03,0,.1,.1");
        assertThat(clip.keys())
                .extracting(key -> key.gaze().map(Gaze::id).orElse(""))
                .containsExactly("front", "left", "", "front");
    }

    @ParameterizedTest
    @CsvSource({"56,58,00,04,30", "28,29,00,02,30", "23,24,00,02,25"})
    void findsTheRateAndPassesMidnight(String a, String b, String c, String d, double rowsASecond) {
        Clip clip = take(
                "JawOpen",
                "23:59:59:" + a + ",0",
                "23:59:59:" + b + ",0",
                "00:00:00:" + c + ",0",
                "00:00:00:" + d + ",1");
        assertThat(clip.duration()).isCloseTo(4 / rowsASecond, within(1e-9));
        assertThat(stand.notes.toString()).contains("dropped rows");
    }

    @Test
    void placesBadRows() {
        assertThatThrownBy(() -> take("JawOpen", "1:00:00:00,0", "1:00:00:01,x"))
                .hasMessageStartingWith("a.txt:3: JawOpen must be a number");
        assertThatThrownBy(() -> take("JawOpen", "1:00:09:00,0", "1:00:00:01,0"))
                .hasMessageStartingWith("a.txt:3: the timecode goes back");
        assertThatThrownBy(() -> take("JawOpen", "1:00:00:00,80")).hasMessageStartingWith("a.txt:2: jawOpen is 80");
    }

    @Test
    void readsAzureFrames() {
        String frame = IntStream.rangeClosed(1, 55)
                .mapToObj(order -> order == 18 ? "0.6" : order == 25 ? "0.3" : "0")
                .collect(Collectors.joining(",", "[", "]"));
        Clip clip = stand.read(
                "a.txt",
                "[{'audioOffset':0,'visemeId':0,'animation':'{\\'FrameIndex\\':30,\\'BlendShapes\\':[" + frame
                        + "]}'}]");
        assertThat(clip.duration()).isEqualTo(0.5);
        assertThat(clip.keys().get(0).values())
                .containsEntry("m_jaw", 0.6)
                .containsEntry("m_mouth_r", 0.3)
                .containsEntry("m_mouth_l", 0.0);
    }

    @Test
    void theSampleComesBackAsItsOwnMorphs() throws IOException {
        Path file = Needs.shared("data/face").resolve("live-link-face.csv");
        Clip clip = stand.job.read(file);
        // From 16:55:51:38.453 to 16:57:58:37.410.
        assertThat(clip.duration()).isCloseTo(127 - 1.043 / 60, within(1e-6));
        assertThat(clip.keys().get(0).values()).doesNotContainKey("h_yaw");
        List<String[]> rows = Files.readAllLines(file).stream()
                .map(line -> line.toLowerCase(Locale.ROOT).split(",", -1))
                .toList();
        Decoder decoder = stand.play(clip, "reference");
        for (String morph : List.of("eyeBlinkLeft", "browInnerUp", "browDownRight", "mouthSmileLeft", "jawOpen")) {
            int column = List.of(rows.get(0)).indexOf(morph.toLowerCase(Locale.ROOT));
            double error = IntStream.iterate(0, i -> i < clip.keys().size(), i -> i + 10)
                    .mapToDouble(i -> Math.abs(Double.parseDouble(rows.get(i + 1)[column])
                            - Poses.at(decoder, clip.keys().get(i).time())
                                    .morph(decoder.paradigm().morphs().indexOf(morph))))
                    .average()
                    .orElseThrow();
            assertThat(error).as(morph).isLessThan(0.05);
        }
    }
}
