package mudra.format.video.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.base.Note;
import mudra.api.base.Progress;
import mudra.api.video.Film;
import mudra.api.video.FilmOutput;
import mudra.api.video.FilmWriter;
import mudra.format.video.internal.ffmpeg.Ffmpeg;
import mudra.format.video.internal.ffmpeg.VideoWriter;
import mudra.format.video.internal.gif.GifWriter;
import mudra.format.video.internal.png.ApngWriter;
import mudra.format.video.internal.png.PngWriter;
import mudra.testkit.Needs;
import org.junit.jupiter.api.io.TempDir;

/** A folder to write films in, and the notes that the writers leave. */
public abstract class WriterFixture {
    @TempDir
    protected Path folder;

    protected final List<Note> notes = new ArrayList<>();

    /** Returns the writer that a name's ending chooses. */
    protected static FilmWriter writerFor(String name) {
        return Stream.<FilmWriter>of(new PngWriter(), new ApngWriter(), new GifWriter())
                .filter(writer -> writer.endings().stream().anyMatch(name::endsWith))
                .findFirst()
                .orElseGet(
                        () -> new VideoWriter(new Ffmpeg(Needs.program("ffmpeg").toString(), Duration.ofSeconds(30))));
    }

    protected FilmOutput to(String name) {
        return FilmOutput.to(folder.resolve(name));
    }

    protected Path write(Film film, FilmOutput output) {
        writerFor(output.path().toString()).write(film, output, notes::add, Progress.NONE);
        return output.path();
    }
}
