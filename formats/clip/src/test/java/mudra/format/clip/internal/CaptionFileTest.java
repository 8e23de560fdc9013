package mudra.format.clip.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Mark;
import mudra.harness.WithPlatform;
import mudra.io.subtitles.Subtitles;
import mudra.testkit.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaptionFileTest extends WithPlatform {
    private static final String AWKWARD = "<i>R&amp;D</i> --> 手";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"a.vtt", "a.srt"})
    void ffmpegReadsTheSameTimesAndText(String name) throws IOException, InterruptedException {
        Path file = folder.resolve(name);
        List<Mark> marks = List.of(new Mark(AWKWARD, 0.25, 0.5), new Mark("B", 1, 61.5));
        stand.job.write(new Clip("clip", "2.0", List.of(), marks), file);

        Process ffmpeg = new ProcessBuilder(
                        Needs.program("ffmpeg").toString(), "-v", "error", "-i", file.toString(), "-f", "ass", "-")
                .redirectErrorStream(true)
                .start();
        String judged = new String(ffmpeg.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(ffmpeg.waitFor()).as(judged).isZero();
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
}
