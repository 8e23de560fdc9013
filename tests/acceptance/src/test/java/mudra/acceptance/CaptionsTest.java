package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Mark;
import mudra.io.subtitles.Subtitles;
import mudra.testkit.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaptionsTest extends OnStand {
    private static final String AWKWARD = "<i>R&amp;D</i> --> 手";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"a.vtt", "a.srt"})
    void ffmpegReadsTheSameTimesAndText(String name) {
        Path file = folder.resolve(name);
        List<Mark> marks = List.of(new Mark(AWKWARD, 0.25, 0.5), new Mark("B", 1, 61.5));
        stand.job.write(new Clip("clip", "2.0", List.of(), marks), file);

        String judged = Run.shell(folder, "'" + Needs.program("ffmpeg") + "' -v error -i " + name + " -f ass -")
                .succeeded()
                .out();
        assertThat(judged.replace("\u2060", "").lines().filter(line -> line.startsWith("Dialogue")))
                .containsExactly(
                        "Dialogue: 0,0:00:00.25,0:00:01.00,Default,,0,0,0,," + AWKWARD,
                        "Dialogue: 0,0:00:01.00,0:01:01.50,Default,,0,0,0,,B");
        assertThat(Subtitles.read(Source.of(file), Limits.DEFAULT, Notes.IGNORED))
                .extracting(Subtitles.Cue::text)
                .containsExactly(AWKWARD, "B");
        assertThat(stand.job.formats().validate(Source.of(file))).isEmpty();
    }

    @Test
    void aClipWithNoMarksLeavesNoFile() {
        assertThatThrownBy(
                        () -> stand.job.write(new Clip("clip", "2.0", List.of(), List.of()), folder.resolve("a.vtt")))
                .hasMessageContaining("no marks");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void validateFindsTheLineWhateverTheName() {
        byte[] text = "1\n00:00:02,000 --> 00:00:01,000\nA\n".getBytes(StandardCharsets.UTF_8);
        assertThat(stand.job.formats().validate(Source.of("talk.txt", text)))
                .singleElement()
                .asString()
                .contains("talk.txt:2", "ends before");
    }

    @Test
    void oneRunDrawsAndWritesCaptionsInTheFilmsTime() throws IOException {
        Files.writeString(folder.resolve("a.json"), """
                {"format": "mudra-clip/1", "paradigm": "2.0", "keys": [{"t": 0}],
                 "marks": [{"label": "HI", "start": 1, "end": 2}]}""");
        Run.in(
                        folder,
                        "render a.json --speed 0.5 --at 3 --size 96x96 --background none --captions --captions-file a.vtt -o a.png")
                .succeeded();
        assertThat(folder.resolve("a.vtt")).content().contains("00:00:02.000 --> 00:00:04.000\nHI\n");
        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getRGB(0, 95) >>> 24)
                .isEqualTo(0xFF);
    }
}
