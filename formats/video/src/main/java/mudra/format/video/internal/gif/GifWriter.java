package mudra.format.video.internal.gif;

import java.util.List;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import mudra.api.video.Film;
import mudra.api.video.FilmOutput;
import mudra.api.video.FilmWriter;
import mudra.format.video.internal.frames.FramePipeline;
import mudra.format.video.internal.frames.Requests;
import mudra.io.file.AtomicOutput;
import mudra.io.text.Numbers;
import org.osgi.service.component.annotations.Component;

/** Writes a looping GIF with one palette for the whole film. */
@Component
public final class GifWriter implements FilmWriter {
    private static final int LARGEST_FIELD = 0xFFFF;

    @Override
    public List<String> endings() {
        return List.of(".gif");
    }

    @Override
    public void write(Film film, FilmOutput output, Notes notes, Progress progress) {
        check(film, output);
        GifFrames frames = new GifFrames(film);
        String place = output.path().toString();
        if (!frames.rate.equals(film.rate())) {
            notes.add(
                    place,
                    "browsers slow down a GIF of more than " + frames.rate + " frames a second, so it has "
                            + frames.rate + ", not " + film.rate());
        }
        if (!film.isOpaque()) {
            notes.add(
                    place,
                    "a GIF's pixels are clear or solid, so its edges are hard; .apng, .webm and .mov keep them soft");
        }
        AtomicOutput.write(output.path(), out -> {
            // No frame is written yet, but the job can be cancelled.
            Progress waiting = (done, total) -> progress.report(0, frames.count);
            ColorSurvey survey = new ColorSurvey(frames, FramePipeline.of(film, output, waiting));
            new GifCoder(film, frames, PaletteChooser.choose(survey.counts), out)
                    .writeAll(FramePipeline.of(film, output, progress))
                    .ifPresent(frame -> notes.add(
                            place,
                            "some colours, first at " + Numbers.format(frames.timeOf(frame), 2)
                                    + " s, are far from all 255 of the GIF's; .apng keeps every colour"));
        });
    }

    @Override
    public void check(Film film, FilmOutput output) {
        Requests.refuseVideoOptions(output, "GIF");
        Requests.refuseStill(output, "GIF");
        if (Math.max(film.width(), film.height()) > LARGEST_FIELD) {
            throw Requests.refusal(
                    output, "a GIF's sides are at most " + LARGEST_FIELD + " pixels", "Use a smaller size.");
        }
        if (GifFrames.TICKS_PER_SECOND / film.rate().perSecond() > LARGEST_FIELD) {
            throw Requests.refusal(
                    output, "GIF cannot hold " + film.rate() + " frames a second", "Use a usual rate, such as 30.");
        }
    }
}
