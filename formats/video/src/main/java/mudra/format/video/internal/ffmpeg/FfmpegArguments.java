package mudra.format.video.internal.ffmpeg;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mudra.api.base.FrameRate;
import mudra.api.base.Notes;
import mudra.api.video.Film;
import mudra.api.video.FilmOutput;

/**
 * What ffmpeg is fed, and what it is told to do with it.
 *
 * @param rate of the frames that are fed, of which there are {@code count}
 * @param options all that stands between the frames' input and the video encoder
 * @param encodesSound whether the codec's audio encoder is used
 */
record FfmpegArguments(
        Film film, RawFrames frames, FrameRate rate, int count, List<String> options, boolean encodesSound) {
    /** The pixels are sRGB, whose primaries are BT.709's. Newer versions take tags from the frames, older from options. */
    private static final String FRAME_TAGS =
            "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";

    private static final String STREAM_TAGS =
            "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";

    private static final String TO_PRORES =
            "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,format=yuva444p10le,";

    /** Returns the recipe for a video of the film alone. */
    static FfmpegArguments of(Film film, FilmOutput output, Codec codec, Notes notes) {
        String place = output.path().toString();
        codec.noteOddSides(film.width(), film.height(), place, notes);
        Yuv420.Alpha alpha = film.isOpaque() ? Yuv420.Alpha.NONE : Yuv420.Alpha.KEPT;
        if (!codec.keepsAlpha() && !film.isOpaque()) {
            notes.add(place, "MP4 has no transparency, so the picture lies on white; .webm and .mov keep it");
            alpha = Yuv420.Alpha.OVER_WHITE;
        }
        RawFrames frames = codec.isForEditing()
                ? RawFrames.bgra(film, Optional.empty())
                : new Yuv420(codec.side(film.width()), codec.side(film.height()), alpha).frames();
        List<String> options = new ArrayList<>();
        output.audio().ifPresent(sound -> options.addAll(List.of("-i", Ffmpeg.url(sound))));
        options.addAll(List.of("-map", "0:v", "-vf", (codec.isForEditing() ? TO_PRORES : "") + FRAME_TAGS));
        options.addAll(List.of(STREAM_TAGS.split(" ", -1)));
        if (output.audio().isPresent()) {
            options.addAll(SoundTrack.fitTo(film.rate().timeOf(film.frameCount())));
            options.addAll(List.of("-c:a", codec.audioEncoder(), "-map_metadata", "-1", "-map_chapters", "-1"));
        }
        return new FfmpegArguments(
                film,
                frames,
                film.rate(),
                film.frameCount(),
                options,
                output.audio().isPresent());
    }

    /** Returns the encoders that ffmpeg must have. */
    List<String> encoders(Codec codec) {
        return encodesSound ? List.of(codec.videoEncoder(), codec.audioEncoder()) : List.of(codec.videoEncoder());
    }

    /** Returns the arguments that read frames from the standard input, and write a file. */
    List<String> arguments(Codec codec, Path file) {
        List<String> all = new ArrayList<>(List.of("-f", "rawvideo", "-pixel_format", frames.pixelFormat()));
        all.addAll(List.of("-video_size", frames.width() + "x" + frames.height()));
        all.addAll(List.of("-framerate", rate.toString(), "-i", "pipe:0"));
        all.addAll(options);
        all.addAll(codec.writing(file));
        return all;
    }
}
