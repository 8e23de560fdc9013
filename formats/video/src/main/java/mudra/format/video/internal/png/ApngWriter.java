package mudra.format.video.internal.png;

import java.util.List;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import mudra.api.video.Film;
import mudra.api.video.FilmOutput;
import mudra.api.video.FilmWriter;
import mudra.format.video.internal.frames.FramePipeline;
import mudra.format.video.internal.frames.Requests;
import mudra.io.file.AtomicOutput;
import org.osgi.service.component.annotations.Component;

/** Writes a looping animated PNG: lossless, with full alpha. */
@Component
public final class ApngWriter implements FilmWriter {



    @Override
    public List<String> endings() {
        return List.of(".apng");
    }

    @Override
    public void check(Film film, FilmOutput output) {
        Requests.refuseVideoOptions(output, "APNG");
        Requests.refuseStill(output, "APNG");
        double perSecond = film.rate().perSecond();
        if (perSecond > ApngCoder.LARGEST_TERM || 1 / perSecond > ApngCoder.LARGEST_TERM) {
            throw Requests.refusal(
                    output, "APNG cannot hold " + film.rate() + " frames a second", "Use a usual rate, such as 30.");
        }
    }

    @Override
    public void write(Film film, FilmOutput output, Notes notes, Progress progress) {
        check(film, output);
        AtomicOutput.write(
                output.path(),
                out -> new ApngCoder(film, out).writeAll(FramePipeline.of(film, output, progress)));
    }
}
