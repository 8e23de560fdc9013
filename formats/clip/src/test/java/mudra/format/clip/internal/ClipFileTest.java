package mudra.format.clip.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import mudra.api.base.FrameRate;
import mudra.api.base.MudraException;
import mudra.api.clip.Clip;
import mudra.api.clip.Key;
import mudra.api.clip.Mark;
import mudra.harness.Poses;
import mudra.harness.WithPlatform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClipFileTest extends WithPlatform {
    private static final String EVERYTHING = """
            {'format': 'mudra-clip/1', 'paradigm': '1.0',
             'keys': [
              {'t': 0.4, 'values': {'w_qx_r': 0, 'w_qy_r': 1, 'w_qz_r': 0},
               'contact': [{'mover': 'middle_pad_r', 'target': 'chin', 'offset': [0, 0, 0.25]}], 'viseme': {'viseme_PP': 0.7, 'viseme_aa': 0.3}},
              {'t': 0.9, 'ease': 'linear', 'anchor': {'r': 'sternum', 'l': {'point': 'chin', 'weight': 0.6}},
               'values': {'a_hand_x_r': 0.1, 'a_hand_y_r': 0, 'a_hand_z_r': 0.4}, 'viseme': {}, 'eye_lookat': 'hand_r', 'affect': {'joy': 0.5}},
              {'t': 1.2, 'still': true, 'anchor': {'l': null}}],
             'marks': [{'label': 'THANK, YOU', 'start': 0.4, 'end': 1.5}]}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"out.json", "out.csv", "OUT.CSV"})
    void aWrittenClipPlaysTheSame(String name) {
        Clip clip = stand.read("in.json", EVERYTHING);
        stand.job.write(clip, folder.resolve(name));
        Clip again = stand.job.read(folder.resolve(name));
        assertThat(again.paradigm()).isEqualTo("1.0");
        assertThat(again.keys()).filteredOn(Key::still).map(Key::time).containsExactly(1.2);
        assertThat(again.marks()).containsExactly(new Mark("THANK, YOU", 0.4, 1.5));
        for (int frame = 0; frame <= 15; frame++) {
            Poses.assertSamePose(
                    Poses.at(stand.play(again, "reference"), frame / 10.0),
                    Poses.at(stand.play(clip, "reference"), frame / 10.0));
        }
        assertThat(stand.notes).isEmpty();
    }

    @Test
    void aStillCellSaysYesOrNo() {
        assertThat(stand.read("a.csv", "t,h_yaw,still\n1,1,TRUE\n2,0,no\n3,1,").keys())
                .map(Key::still)
                .containsExactly(true, false, false);
        assertThatThrownBy(() -> stand.read("a.csv", "t,h_yaw,still\n1,1,perhaps"))
                .hasMessageContainingAll("a.csv:2", "still", "yes");
    }

    @Test
    void aCommaBeforeThreeDigitsIsDecimalOnlyWhereTheTableShowsIt() {
        assertThat(stand.read("a.csv", "t;h_yaw\n1,400;1").duration()).isEqualTo(1.4);
        assertThat(stand.read("a.csv", "t\th_yaw\n1,400\t0,5").duration()).isEqualTo(1.4);
        assertThatThrownBy(() -> stand.read("a.csv", "t,h_yaw\n'1,400',0.5"))
                .hasMessageContainingAll("a.csv:2", "thousands");
    }

    @Test
    void aClipEndsAtItsLatestKeyOrMark() {
        assertThat(FrameRate.DEFAULT.frameCount(
                        stand.read("in.json", EVERYTHING).duration()))
                .isEqualTo(46);
        assertThat(FrameRate.DEFAULT.frameCount(stand.clip("{'t': 0.11}").duration()))
                .isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "t,h_yaw,h_pitch\n1,0.5,\n2,,0.25\n",
                "\uFEFFMy sign\r\n\r\n T ;H_Yaw;h_pitch;\r\n1;0,5;;\r\n;;;\r\n2;;0,25;\r\n",
                "h_yaw\th_pitch\tt\n0.5\t\t1\n\t'0.25'\t2"
            })
    void anEmptyCellIsNotNamedHoweverTheTableWasSaved(String csv) {
        Clip clip = stand.read("sign.txt", csv);
        assertThat(clip.keys()).extracting(Key::time).containsExactly(1.0, 2.0);
        assertThat(clip.keys()).extracting(Key::values).containsExactly(Map.of("h_yaw", 0.5), Map.of("h_pitch", 0.25));
    }

    @Test
    void aHeaderAloneIsNoted() {
        assertThat(stand.read("a.csv", "t,h_yaw\n").keys()).isEmpty();
        assertThat(stand.notes.toString()).contains("a.csv:1", "the clip is empty");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "a.csv | t,h_yaw/0,0/1,NaN | a.csv:3: h_yaw must be a finite number",
                "a.csv | t,h_yaw/1,0,5 | a.csv:2: cell 3",
                "a.csv | t,h_yaw/,1 | a.csv:2: t must be a finite number",
                "a.csv | t,h_yaw/-1,1 | a.csv:2: the time -1",
                "a.csv | t,h_yaw,H_YAW/0,1,1 | twice",
                "a.csv | h_yaw/1 | the column t",
                "a.json | {'keys': [{'t': 0, 'vaules': {}}]} | Did you mean values?",
                "a.json | {'keys': [{'t': 0, 't': 1}]} | twice",
                "a.json | {'keys': [{'t': 0, 'viseme': {'PP': 1}}]} | Did you mean viseme_PP?",
                "a.json | {'keys': [{'t': 0, 'affect': {'joi': 1}}]} | Did you mean joy?",
                "a.json | {'keys': [{'t': 1e99}]} | is not between 0 and",
                "a.json | {'keys': [], 'marks': [{'label': 'A', 'start': 2, 'end': 1}]} | ends before it starts",
                "a.doc | Dear Sir | no kind of file"
            })
    void aBadFileIsRefusedWithItsPlaceAndCause(String name, String lines, String message) {
        assertThatThrownBy(() -> stand.play(stand.read(name, lines.replace('/', '\n')), "reference"))
                .isInstanceOf(MudraException.class)
                .hasMessageContainingAll(name, message);
    }

    @Test
    void aNewerFormatIsRefused() {
        assertThatThrownBy(() -> stand.read("a.json", "{'format': 'mudra-clip/2', 'keys': []}"))
                .hasMessageContaining("newer Mudra");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'anchor': {'r': 'elbow_r'} | own side",
                "'contact': [{'mover': 'index_tip_r', 'target': 'thumb_pad_r'}] | own side",
                "'contact': [{'mover': 'elbow_r', 'target': 'navel'}] | not on a hand",
                "'contact': [{'mover': 'chin', 'target': 'navel'}] | not on a hand",
                "'contact': [{'mover': 'wrist_r', 'target': 'chin'}, {'mover': 'palm_r', 'target': 'nose'}] | already has a contact",
                "'anchor': {'l': 'chinn'} | Did you mean chin?"
            })
    void anImpossibleConditionIsRefusedAtItsLine(String fields, String cause) {
        assertThatThrownBy(() -> stand.pose(fields))
                .isInstanceOf(MudraException.class)
                .hasMessageContainingAll("clip.json:1", cause);
    }
}
