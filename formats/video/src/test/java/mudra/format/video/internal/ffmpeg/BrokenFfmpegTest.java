package mudra.format.video.internal.ffmpeg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import mudra.api.video.FilmWriter;
import mudra.format.video.internal.TestFilm;
import mudra.format.video.internal.WriterFixture;
import mudra.testkit.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Scripts stand in for an ffmpeg that is missing, incomplete or dying. */
@Timeout(120)
class BrokenFfmpegTest extends WriterFixture {
    @TempDir
    Path programs;

    @Test
    void aMissingOneSaysHowToInstallIt() throws IOException {
        assertFails(programs.resolve("none"), "MUDRA_FFMPEG names", "apt install ffmpeg");
    }

    @Test
    void aMissingEncoderIsNamed() throws IOException {
        assertFails(
                script("case \"$*\" in *-encoders) printf 'Encoders:\\n V..... libx264rgb RGB\\n';; *) exit 1;; esac"),
                "without the encoder libx264");
    }

    @Test
    void oneThatIsKilledHalfWay() throws IOException {
        assertFails(script("head -c 100000 > \"$out\"; kill -9 $$"), "exit code 137");
    }

    @Test
    void oneThatStopsReadingAndCallsThatSuccess() throws IOException {
        assertFails(script("head -c 100 > \"$out\""), "ffmpeg failed");
    }

    @Test
    void aDiskThatFillsAtTheVeryEnd() throws IOException {
        assertFails(
                script("cat > \"$out\"; echo \"Error writing trailer of file:$out: No space left on device\" >&2"),
                "ffmpeg failed: Error writing trailer: No space left on device",
                "Make room on the disk");
    }

    @Test
    void oneThatIsTooOld() throws IOException {
        assertFails(
                script("echo \"Unrecognized option 'fps_mode:v'.\" >&2; exit 1"), "fps_mode", "ffmpeg 5.1 or later");
    }

    @Test
    void anotherFailureIsNotBlamedOnTheDisk() {
        assertThat(Ffmpeg.adviceOn("Invalid data found when processing input")).doesNotContain("disk");
    }

    @Test
    void oneThatStallsAtTheStartOrAtTheEnd() throws IOException {
        Duration patience = Duration.ofMillis(300);

        assertFails(new Ffmpeg(script("sleep 100").toString(), patience), "stalled for 0.3 s");
        assertFails(new Ffmpeg(script("cat > \"$out\"; sleep 100").toString(), patience), "stalled for 0.3 s");
    }

    /** The script finds the file that it should write in {@code $out}. */
    private Path script(String body) throws IOException {
        Path script = programs.resolve("ffmpeg");
        Files.writeString(
                script,
                "#!" + Needs.program("sh")
                        + "\nout=/dev/null\nfor a; do case \"$a\" in file:*) out=${a#file:};; esac; done\n" + body);
        assertThat(script.toFile().setExecutable(true)).isTrue();
        return script;
    }

    private void assertFails(Path program, String... message) throws IOException {
        assertFails(new Ffmpeg(program.toString(), Duration.ofSeconds(30)), message);
    }

    private void assertFails(Ffmpeg ffmpeg, String... message) throws IOException {
        Path file = Files.writeString(folder.resolve("a.mp4"), "an earlier film");
        FilmWriter writer = new VideoWriter(ffmpeg);
        assertThatThrownBy(
                        () -> writer.write(TestFilm.square(128, 128, 60, 0), to("a.mp4"), Notes.IGNORED, Progress.NONE))
                .isInstanceOf(MudraException.class)
                .hasMessageContainingAll(message);
        assertThat(folder.toFile().list()).containsExactly("a.mp4");
        assertThat(file).hasContent("an earlier film");
        assertThat(ProcessHandle.current().children()).isEmpty();
    }
}
