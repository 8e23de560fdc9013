package mudra.format.video.internal.ffmpeg;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import mudra.api.video.Film;
import mudra.api.video.FilmOutput;
import mudra.api.video.FilmWriter;
import mudra.format.video.internal.frames.FramePipeline;
import mudra.format.video.internal.frames.FramePipeline.Draw;
import mudra.format.video.internal.frames.Requests;
import mudra.io.file.AtomicOutput;
import org.osgi.service.component.annotations.Component;

/** Writes MP4, WebM and MOV by piping frames to ffmpeg. */
@Component
public final class VideoWriter implements FilmWriter {
    private final Ffmpeg ffmpeg;

    public VideoWriter() {
        this(Ffmpeg.ofEnvironment());
    }

    public VideoWriter(Ffmpeg ffmpeg) {
        this.ffmpeg = ffmpeg;
    }

    @Override
    public List<String> endings() {
        return List.of(".mp4", ".webm", ".mov");
    }

    @Override
    public void check(Film film, FilmOutput output) {
        Requests.refuseStill(output, "a video");
        Codec.of(output);
    }

    @Override
    public void write(Film film, FilmOutput output, Notes notes, Progress progress) {
        check(film, output);
        String place = output.path().toString();
        Codec codec = Codec.of(output);
        FfmpegArguments recipe = output.inset()
                .map(inset -> new Overlay(inset, output, codec, ffmpeg, notes).recipe(film))
                .orElseGet(() -> FfmpegArguments.of(film, output, codec, notes));
        double seconds = film.rate().timeOf(film.frameCount());
        output.audio().ifPresent(file -> SoundTrack.check(file, seconds, ffmpeg, place, notes));
        AtomicOutput.writeAll(output.path(), files -> {
            Path staged = files.stage(String.valueOf(output.path().getFileName()));
            try (FfmpegRun run = ffmpeg.start(place, recipe.arguments(codec, staged))) {
                boolean sent = send(recipe, run, FramePipeline.of(recipe.film(), output, progress));
                if (!run.finish() || !sent) {
                    if (!run.stalled()) {
                        ffmpeg.requireEncoders(place, recipe.encoders(codec));
                    }
                    throw new MudraException(
                            place, "ffmpeg failed: " + run.reason(), Ffmpeg.adviceOn(run.transcript()));
                }
                if (!run.messages().isEmpty()) {
                    notes.add(place, "ffmpeg said: " + run.messages());
                }
            }
        });
    }

    /** Tells whether ffmpeg took every frame. If not, its own messages say more than the broken pipe does. */
    private static boolean send(FfmpegArguments recipe, FfmpegRun run, FramePipeline pipeline) {
        Draw<byte[]> draw =
                Draw.of(recipe.film(), recipe.rate()::timeOf, recipe.frames().pack());
        try {
            pipeline.run(recipe.count(), draw, (frame, bytes) -> run.write(bytes));
            return true;
        } catch (IOException brokenPipe) {
            return false;
        }
    }
}
