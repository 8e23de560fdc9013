package mudra.format.video.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import mudra.api.video.Film;
import mudra.api.video.FilmWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What all writers promise. */
@ParameterizedClass
@ValueSource(strings = {"sheet.png", "f%d.png", "a.apng", "a.gif", "a.mp4", "a.webm", "a.mov"})
@Timeout(120)
class EveryFormatTest extends WriterFixture {
    private static final TestFilm FILM = TestFilm.square(64, 48, 23, 0);

    @Parameter
    String name = "";

    @Test
    void theBytesAreTheSameOnAnyNumberOfThreads() throws IOException {
        writerFor(name).write(FILM, to(name).withThreads(1), Notes.IGNORED, Progress.NONE);
        Map<Path, String> alone = contents();
        writerFor(name).write(FILM, to(name).withThreads(7), Notes.IGNORED, Progress.NONE);
        assertThat(contents()).isNotEmpty().isEqualTo(alone);
    }

    @Test
    void progressCountsEveryFrameOnce() {
        int frames = name.equals("sheet.png") ? 12 : 23;
        List<Long> steps = new ArrayList<>();
        writerFor(name).write(FILM, to(name), Notes.IGNORED, (done, total) -> {
            assertThat(total).isEqualTo(frames);
            steps.add(done);
        });
        assertThat(steps.stream().dropWhile(done -> done == 0))
                .containsExactlyElementsOf(
                        LongStream.rangeClosed(1, frames).boxed().toList());
    }

    @Test
    void aFilmThatThrowsHarmsNothing() throws IOException {
        MudraException fault = new MudraException("clip.json", "it broke", "");
        TestFilm broken = FILM.watched(frame -> {
            if (frame == 22) {
                throw fault;
            }
        });
        assertHarmless(broken, Progress.NONE, MudraException.class, "it broke");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1})
    void cancellingHarmsNothing(double share) throws IOException {
        Progress cancelling = (done, total) -> {
            if (done >= share * total) {
                throw new CancellationException("enough");
            }
        };
        assertHarmless(FILM, cancelling, CancellationException.class, "enough");
    }

    @Test
    void anInterruptCancelsAndIsKept() throws IOException {
        Progress interrupting = (done, total) -> {
            if (done == 5) {
                Thread.currentThread().interrupt();
            }
        };
        assertHarmless(FILM, interrupting, CancellationException.class, "interrupted");
    }

    @Test
    void whatTheFormatCannotHoldIsRefused() {
        assertThatThrownBy(() -> write(FILM, to(name).withEncoding("speed", "1")))
                .hasMessageContaining("no encoder setting \"speed\"");
        if (!name.equals("sheet.png")) {
            assertThatThrownBy(() -> write(FILM, to(name).withStill(0)))
                    .hasMessageContaining("one frame was asked for");
        }
        if (name.endsWith("png") || name.endsWith("gif")) {
            assertThatThrownBy(() -> write(FILM, to(name).withAudio(Path.of("a.wav"))))
                    .hasMessageContaining("cannot hold sound");
        }
        assertThat(folder).isEmptyDirectory();
    }

    private void assertHarmless(Film film, Progress progress, Class<? extends Exception> failure, String message)
            throws IOException {
        Files.writeString(folder.resolve(name.replace("%d", "0")), "an earlier film");
        Map<Path, String> before = contents();
        FilmWriter writer = writerFor(name);
        assertThatThrownBy(() -> writer.write(film, to(name), Notes.IGNORED, progress))
                .isInstanceOf(failure)
                .hasMessageContaining(message);
        assertThat(Thread.interrupted()).isEqualTo(message.equals("interrupted"));
        assertThat(contents()).isEqualTo(before);
        assertThat(ProcessHandle.current().children()).isEmpty();
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("mudra-frames"));
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                contents.put(file, HexFormat.of().formatHex(Files.readAllBytes(file)));
            }
        }
        return contents;
    }
}
