package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.clip.Clip;
import mudra.api.clip.Key;
import mudra.api.clip.Mark;
import mudra.api.lexicon.SayOptions;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import org.junit.jupiter.api.Test;

/** Sampling as a decoder shows it. The rules themselves are tested in lib/motion. */
class SamplingTest extends OnStand {
    @Test
    void aNewAnchorResetsTheUnnamedAxesAndNoAnchorCarriesOver() {
        Decoder decoder = stand.play(
                "{'t': 1, 'anchor': {'r': 'chin'}, 'values': {'a_hand_z_r': 0.2}}, {'t': 2, 'anchor': {'r': 'chin'}}, {'t': 3, 'values': {'a_spread_r': 1}}");
        assertThat(Stream.of("a_hand_x_r", "a_hand_z_r").map(id -> Stand.value(decoder, 2, id)))
                .containsExactly(0.0, 0.2);
        Stand.assertNear(Stand.between(Stand.at(decoder, 3), "neck", "wrist_r"), -0.17982, -0.50382, 0.189, 1e-9);
    }

    @Test
    void gazeSwitchesAtItsKey() {
        Decoder decoder = stand.play("{'t': 1, 'eye_lookat': 'up'}");
        assertThat(Stand.at(decoder, 0.999).morph("eyeLookUpLeft")).isZero();
        assertThat(Stand.at(decoder, 1).morph("eyeLookUpLeft")).isPositive();
    }

    @Test
    void joinsAndSentencesHaveNoKeysAnInstantApart() {
        Clip said = stand.job.say("HELLO MY NAME ANNA", SayOptions.DEFAULT).clip();
        for (Clip clip : List.of(said, stand.job.join(List.of(said, said)))) {
            double[] times = clip.keys().stream()
                    .filter(key -> key.values().containsKey("a_hand_x_r"))
                    .mapToDouble(Key::time)
                    .toArray();
            assertThat(IntStream.range(1, times.length).mapToObj(i -> times[i] - times[i - 1]))
                    .isNotEmpty()
                    .allMatch(gap -> gap > 0.001);
        }
    }

    @Test
    void joinedClipsPlayAsTheyDoAloneAndInheritNothing() {
        Clip first = stand.read(
                "first.json",
                "{'format': 'mudra-clip/1', 'marks': [{'label': 'A', 'start': 0.2, 'end': 1}], 'keys': [{'t': 0.5, 'values': {'h_yaw': 0.1}}, {'t': 1, 'values': {'h_yaw': 0.3, 'g_index_curl_r': 1},"
                        + " 'eye_lookat': 'up', 'viseme': {'viseme_O': 1}, 'affect': {'joy': 1}, 'contact': [{'mover': 'palm_r', 'target': 'chin'}]}]}");
        Clip second = stand.read(
                "second.json",
                "{'format': 'mudra-clip/1', 'marks': [{'label': 'B', 'start': 0, 'end': 1}], 'keys': [{'t': 0, 'values': {'h_yaw': 0.7}}, {'t': 1, 'values': {'h_yaw': 1}, 'anchor': {'l': 'sternum'}}]}");
        Clip joined = stand.job.join(List.of(first, second));
        Decoder both = stand.play(joined, "reference");

        assertThat(joined.duration()).isCloseTo(2.3, within(1e-9));
        assertThat(joined.marks()).containsExactly(new Mark("A", 0.2, 1), new Mark("B", 1.3, 2.3));
        assertThat(Stand.value(both, 1.15, "h_yaw")).isCloseTo(0.5, within(1e-5));
        for (int frame = 0; frame <= 10; frame++) {
            assertSamePose(Stand.at(both, frame / 10.0), Stand.at(stand.play(first, "reference"), frame / 10.0));
            assertSamePose(Stand.at(both, 1.3 + frame / 10.0), Stand.at(stand.play(second, "reference"), frame / 10.0));
        }
    }

    @Test
    void majorVersionsAreNotJoined() {
        assertThatThrownBy(() -> stand.job.join(List.of(Stand.of("1.0"), Stand.of("2.0"))))
                .isInstanceOf(MudraException.class)
                .hasMessageContaining("Choose one paradigm for all");
    }

    static void assertSamePose(Pose actual, Pose expected) {
        expected.rig()
                .points()
                .forEach(point ->
                        Stand.assertNear(actual.position(point.name()), expected.position(point.name()), 1e-5));
        expected.morphNames()
                .forEach(morph ->
                        assertThat(actual.morph(morph)).as(morph).isCloseTo(expected.morph(morph), within(1e-5)));
    }
}
