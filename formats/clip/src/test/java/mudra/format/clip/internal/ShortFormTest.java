package mudra.format.clip.internal;

import static mudra.harness.Poses.assertNear;
import static mudra.harness.Poses.at;
import static mudra.harness.Poses.between;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mudra.api.base.Side;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.harness.Poses;
import mudra.harness.WithPlatform;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShortFormTest extends WithPlatform {
    private static final String IN_FRONT =
            "{'t': 1, 'values': {'a_hand_x_r': 0.1, 'a_hand_y_r': -0.3, 'a_hand_z_r': 0.5}}";
    private static final String ON_CHEST = "'contact': [{'mover': 'palm_r', 'target': 'sternum'}]";
    private static final String TO_BODY = "'palm': {'r': {'fingers': 'in', 'facing': 'body'}}";

    @Test
    void namedPalmsAreMirrorImages() {
        Pose pose = stand.pose("'palm': {'both': {'fingers': 'up-in', 'facing': 'body'}}");
        double half = Math.sqrt(0.5);
        assertNear(Poses.fingers(pose, Side.RIGHT), half, half, 0, 1e-6);
        assertNear(Poses.fingers(pose, Side.LEFT), -half, half, 0, 1e-6);
        assertNear(Poses.normal(pose, Side.RIGHT), 0, 0, -1, 1e-6);
    }

    @Test
    void valuesWinOverASideAndASideOverBoth() {
        Pose pose = stand.pose("'values': {'g_ring_curl_r': 0.3}, 'hand': {'l': 'Flat', 'both': 'fist'}");
        assertThat(stand.value(pose, "g_ring_curl_r")).isEqualTo(0.3);
        assertThat(stand.value(pose, "g_index_curl_r")).isEqualTo(1);
        assertThat(stand.value(pose, "g_index_curl_l")).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pinch12", "pinchall", "pinch12open", "beak"})
    void pinchesClose(String shape) {
        Pose pose = stand.pose("'hand': {'both': '" + shape + "'}");
        for (Side side : Side.BOTH) {
            assertThat(between(pose, side.id("thumb_pad"), side.id("index_pad")).length())
                    .isLessThan(0.003);
        }
    }

    @Test
    void aFolderAddsShapesForItsOwnClips(@TempDir Path folder) throws IOException {
        String table =
                "{'format': 'mudra-handshapes/1', 'shapes': {'fist': {'like': 'fist', 'pinky': {'curl': 0.25}}}}";
        Path shapes = Files.writeString(folder.resolve("handshapes.json"), table.replace('\'', '"'));
        Path clip =
                Files.writeString(folder.resolve("a.json"), "{\"keys\": [{\"t\": 0, \"hand\": {\"r\": \"fist\"}}]}");
        assertThat(stand.job.read(clip).keys().get(0).values())
                .containsEntry("g_pinky_curl_r", 0.25)
                .containsEntry("g_ring_curl_r", 1.0);
        assertThat(stand.value(stand.pose("'hand': {'r': 'fist'}"), "g_pinky_curl_r"))
                .isEqualTo(1);
        assertThat(stand.job.formats().validate(Source.of(shapes))).isEmpty();

        Files.writeString(
                shapes,
                "{'format': 'mudra-handshapes/1', 'shapes': {'p': {'like': 'q'}, 'q': {'like': 'p'}}}"
                        .replace('\'', '"'));
        assertThatThrownBy(() -> stand.job.read(clip))
                .hasMessageContaining("handshapes.json:1")
                .hasMessageContaining("circle");
    }

    @Test
    void aTableWithAnotherEndingIsKnownByItsContent(@TempDir Path folder) throws IOException {
        String table =
                "{'format': 'mudra-handshapes/1', 'shapes': {'fist': {'pinky': {'curl': 0.25}}}}".replace('\'', '"');
        for (String name : List.of("one/Handshapes.JSON.txt", "two/handshapes", "two/handshapes.txt")) {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            Files.writeString(file, table);
            Files.writeString(file.resolveSibling("handshapes.md"), "# Our shapes");
            Files.writeString(file.resolveSibling("a.json"), "{\"keys\": [{\"t\": 0, \"hand\": {\"r\": \"fist\"}}]}");
        }
        assertThat(stand.job.read(folder.resolve("one/a.json")).keys().get(0).values())
                .containsEntry("g_pinky_curl_r", 0.25);
        assertThatThrownBy(() -> stand.job.read(folder.resolve("two/a.json")))
                .hasMessageContaining("several handshape tables: handshapes, handshapes.txt");
    }

    @Test
    void anArcOfHalfItsLengthIsAHalfCircle() {
        // 0.4 of 1.5 shoulder widths of 0.36 m is 0.216 m, and half of that is 0.6 hands.
        Decoder arc = stand.play(IN_FRONT
                + ", {'t': 2, 'values': {'a_hand_x_r': 0.5}, 'path': {'r': {'arc': {'towards': 'up', 'size': 0.6}}}}");
        Vector3d centre = wrist(arc, 1).add(-0.108, 0, 0);
        for (double time = 1; time <= 2; time += 0.03) {
            assertThat(wrist(arc, time).distance(centre)).isCloseTo(0.108, within(0.004));
        }
        assertNear(wrist(arc, 1.5).sub(centre), 0, 0.108, 0, 1e-4);
        assertNear(wrist(arc, 2).sub(centre), -0.108, 0, 0, 1e-6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"reference", "chibi"})
    void aCircleRubsTheChestOfAnyBody(String rig) {
        Decoder rub = stand.play(
                stand.clip("{'t': 1, " + TO_BODY + ", " + ON_CHEST + "}, {'t': 2, 'path': {'r': {'circle': {}}}}"),
                rig);
        double radius = 0.3 * rub.rig().calibration().handLength();
        for (double time = 1; time <= 2; time += 0.03) {
            Vector3d offset = between(at(rub, time), "sternum", "palm_r");
            assertThat(offset.z).isCloseTo(0, within(1e-6));
            assertThat(offset.distance(0, radius, 0)).isCloseTo(radius, within(0.05 * radius));
        }
        assertThat(between(at(rub, 1.3), "sternum", "palm_r").x).isLessThan(-0.8 * radius);
        assertNear(between(at(rub, 1.5), "sternum", "palm_r"), 0, 2 * radius, 0, 1e-5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wave", "zigzag"})
    void aWaveSwingsToBothSides(String shape) {
        Decoder wave =
                stand.play(IN_FRONT + ", {'t': 2, 'ease': 'linear', 'values': {'a_hand_x_r': 0.5}, 'path': {'r': {'"
                        + shape + "': {'towards': 'up', 'size': 0.2}}}}");
        for (int swing = 0; swing < 4; swing++) {
            double share = (swing + 0.5) / 4;
            assertNear(
                    wrist(wave, 1 + share).sub(wrist(wave, 1)),
                    -0.216 * share,
                    swing % 2 == 0 ? 0.036 : -0.036,
                    0,
                    1e-5);
        }
    }

    @Test
    void anArcFromAContactToAnAnchorBulgesFromTheStraightWay() {
        String keys = "{'t': 1, " + TO_BODY + ", " + ON_CHEST
                + "}, {'t': 2, 'anchor': {'r': 'stomach'}, 'values': {'a_hand_z_r': 0.5}%s}";
        Decoder straight = stand.play(keys.formatted(""));
        Decoder arc = stand.play(keys.formatted(", 'path': {'r': {'arc': {'towards': 'up', 'size': 0.3}}}"));
        assertNear(wrist(arc, 2), wrist(straight, 2), 1e-9);
        Vector3d bulge = wrist(arc, 1.5).sub(wrist(straight, 1).lerp(wrist(straight, 2), 0.5));
        assertThat(bulge.length()).isCloseTo(0.054, within(1e-4));
        assertThat(bulge.y).isGreaterThan(0.04);
    }

    @Test
    void aRepeatTouchesAgainAndMovesWhatFollows() {
        Clip clip = stand.read(
                "taps.json",
                "{'keys': [" + IN_FRONT + ", {'t': 1.2, " + ON_CHEST + ", 'repeat': {'from': 1, 'times': 2}},"
                        + "{'t': 2, 'values': {'h_yaw': 0.5}}], 'marks': [{'label': 'TAP', 'start': 1, 'end': 1.2}]}");
        Decoder taps = stand.play(clip, "signer");
        for (int tap = 0; tap < 3; tap++) {
            assertNear(wrist(taps, 1 + 0.4 * tap), wrist(taps, 1), 1e-6);
            assertThat(between(at(taps, 1.2 + 0.4 * tap), "sternum", "palm_r").length())
                    .isLessThan(1e-5);
        }
        assertThat(clip.duration()).isCloseTo(2.8, within(1e-9));
        assertThat(clip.marks().get(0).start()).isEqualTo(1);
        assertThat(clip.marks().get(0).end()).isCloseTo(2, within(1e-9));
    }

    @Test
    void repeatsFollowOneAnotherAndNest() {
        Decoder nods = stand.play("{'t': 1, 'values': {'h_pitch': 0}, 'repeat': {'from': 0, 'back': 0.5}},"
                + "{'t': 2, 'values': {'h_pitch': 0.5}, 'repeat': {'from': 1, 'back': 0.5}},"
                + "{'t': 3, 'values': {'h_pitch': -0.2}, 'repeat': {'from': 1, 'back': 0.5}},"
                + "{'t': 4, 'values': {'h_pitch': 0.9}, 'repeat': {'from': 3, 'back': 0.5}}");
        // The third plays 3.5 s again, with the second in it. The others add 1.5 s each.
        assertThat(nods.duration()).isCloseTo(12.5, within(1e-9));
        double[] times = {2.5, 3.5, 4, 5, 6, 6.5, 7.5, 8, 9, 10, 11, 11.5, 12.5};
        double[] pitches = {0, 0.5, 0, 0.5, -0.2, 0, 0.5, 0, 0.5, -0.2, 0.9, -0.2, 0.9};
        for (int i = 0; i < times.length; i++) {
            assertThat(Poses.value(nods, times[i], "h_pitch")).isCloseTo(pitches[i], within(1e-9));
        }
    }

    @Test
    void aStretchThatEndsAsItStartsRepeatsAtOnce() {
        Decoder circles = stand.play(IN_FRONT + ", {'t': 2, 'path': {'r': {'circle': {}}}, 'repeat': {'from': 1}}");
        assertThat(circles.duration()).isCloseTo(3, within(1e-9));
        assertNear(wrist(circles, 2.5).sub(wrist(circles, 1)), 0, 0.108, 0, 1e-5);
    }

    @Test
    void aChosenElbowStraightensTheWrist() {
        String key = TO_BODY + ", 'values': {'a_hand_x_r': 0.3, 'a_hand_y_r': -0.45, 'a_hand_z_r': 0.45";
        assertThat(wristBend(stand.pose(key + "}, 'elbow': {'r': 'auto'}")))
                .isLessThan(wristBend(stand.pose(key + ", 'a_spread_r': 0}")) - 3);
    }

    @Test
    void aChosenElbowStaysLowWhereTheWristIsNearlyEasy() {
        Pose pose = stand.pose(TO_BODY + ", " + ON_CHEST + ", 'elbow': {'r': 'auto'}");
        assertThat(wristBend(pose)).isLessThan(45);
        assertThat(between(pose, "shoulder_r", "elbow_r").y).isLessThan(-0.12);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'hand': {'r': 'fsit'}                                   | Did you mean fist?
            'hand': {'x': 'fist'}                                   | l, r or both
            'palm': {'r': {'fingers': 'up', 'facing': 'foward'}}    | Did you mean forward?
            'palm': {'r': {'fingers': 'up', 'facing': 'down'}}      | along one line
            'path': {'r': {'ark': 'up'}}                            | Did you mean arc?
            'path': {'r': {'circle': {'size': 0}}}                  | hand lengths
            'path': {'r': {'arc': 'up'}}, 'ease': 'step'            | no time
            'repeat': {'from': 1}                                   | earlier key
            'repeat': {'from': 0, 'times': 1e9}                     | whole number
            """)
    void aBadFormSaysWhereAndWhy(String fields, String message) {
        assertThatThrownBy(() -> stand.clip("{'t': 1, " + fields + "}"))
                .hasMessageContaining("clip.json:1")
                .hasMessageContaining(message);
    }

    private static Vector3d wrist(Decoder decoder, double time) {
        return at(decoder, time).position("wrist_r");
    }

    private static double wristBend(Pose pose) {
        return Math.toDegrees(between(pose, "elbow_r", "wrist_r").angle(Poses.fingers(pose, Side.RIGHT)));
    }
}
