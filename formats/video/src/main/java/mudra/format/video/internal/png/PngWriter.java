package mudra.format.video.internal.png;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import mudra.api.draw.Picture;
import mudra.api.video.Film;
import mudra.api.video.FilmOutput;
import mudra.api.video.FilmWriter;
import mudra.format.video.internal.frames.FramePipeline;
import mudra.format.video.internal.frames.Requests;
import mudra.format.video.internal.sheet.ContactSheet;
import mudra.io.file.AtomicOutput;
import mudra.io.text.Numbers;
import org.osgi.service.component.annotations.Component;

/** Writes one frame, numbered frames or a contact sheet. */
@Component
public final class PngWriter implements FilmWriter {
    private final FramePipeline pipeline;

    public PngWriter() {
        this(FramePipeline.ALL_CORES);
    }

    public PngWriter(FramePipeline pipeline) {
        this.pipeline = pipeline;
    }

    @Override
    public List<String> endings() {
        return List.of(".png");
    }

    @Override
    public void check(Film film, FilmOutput output) {
        Requests.refuseVideoOptions(output, "PNG");
        if (NumberedName.of(output).isPresent() && output.still().isPresent()) {
            throw Requests.refusal(
                    output,
                    "one frame was asked for, but the name is that of numbered frames",
                    "Give a plain name such as frame.png, or leave out the time.");
        }
    }

    @Override
    public void write(Film film, FilmOutput output, Notes notes, Progress progress) {
        check(film, output);
        Optional<NumberedName> numbered = NumberedName.of(output);
        try {
            if (numbered.isPresent()) {
                NumberedFrames.writeAll(
                        film, output.path(), numbered.get(), pipeline.limitedBy(output), notes, progress);
            } else if (output.still().isPresent()) {
                save(still(film, output, notes, progress), film, output);
            } else {
                save(
                        ContactSheet.draw(film, output.path().toString(), pipeline.limitedBy(output), notes, progress),
                        film,
                        output);
            }
        } catch (IOException e) {
            throw MudraException.ofIo(output.path().toString(), "write", e);
        }
    }

    private static Picture still(Film film, FilmOutput output, Notes notes, Progress progress) {
        double time = output.still().orElseThrow();
        double end = film.rate().timeOf(film.frameCount() - 1L);
        if (!(time >= 0 && Double.isFinite(time))) {
            throw Requests.refusal(
                    output,
                    "there is no frame at " + time + " s",
                    "Give a time from 0 to " + Numbers.format(end, 3) + ".");
        }
        if (film.rate().frameCount(Math.min(time, end + 1 / film.rate().perSecond())) > film.frameCount()) {
            notes.add(
                    output.path().toString(),
                    "the film ends at " + Numbers.format(end, 3) + " s, so " + Numbers.format(time, 3)
                            + " s shows its last pose");
        }
        progress.report(0, 1);
        Picture picture = new Picture(film.width(), film.height());
        film.draw(time, picture);
        progress.report(1, 1);
        return picture;
    }

    private static void save(Picture picture, Film film, FilmOutput output) {
        AtomicOutput.write(
                output.path(), out -> PngFile.write(out, picture, picture.width(), picture.height(), !film.isOpaque()));
    }
}
