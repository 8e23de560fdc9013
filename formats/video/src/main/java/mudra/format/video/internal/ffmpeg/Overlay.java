package mudra.format.video.internal.ffmpeg;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.video.Film;
import mudra.api.video.FilmOutput;
import mudra.api.video.Inset;
import mudra.format.video.internal.frames.Requests;
import mudra.io.text.Numbers;

/** Works out how a film is laid in a corner of a video. Input 0 is the film, and input 1 the video. */
final class Overlay {
    private final Inset inset;
    private final Codec codec;
    private final Notes notes;
    private final String place;
    private final Footage video;
    private final CopiedTracks tracks;

    Overlay(Inset inset, FilmOutput output, Codec codec, Ffmpeg ffmpeg, Notes notes) {
        this.inset = inset;
        this.codec = codec;
        this.notes = notes;
        place = inset.video().toString();
        if (output.audio().isPresent()) {
            throw Requests.refusal(
                    output, "a video that the signer is laid over keeps its own sound", "Leave out the audio.");
        }
        if (isSameFile(inset.video(), output.path())) {
            throw Requests.refusal(
                    output, "this is the video that the signer is laid over", "Give the result another name.");
        }
        video = Footage.of(inset.video(), ffmpeg, output.path().toString());
        tracks = new CopiedTracks(inset.video(), video.tracks(), codec, ffmpeg, notes);
        codec.noteOddSides(video.width(), video.height(), output.path().toString(), notes);
    }

    FfmpegArguments recipe(Film film) {
        OverlayTiming timing =
                OverlayTiming.of(video.packets(), film.rate().timeOf(film.frameCount() - 1L), place, notes);
        if (video.hasAlpha() && !codec.keepsAlpha()) {
            notes.add(place, "MP4 has no transparency, so what is clear lies on white; .webm and .mov keep it");
        }
        if (video.hdr().isPresent()) {
            notes.add(place, "it stays HDR, with 8 bits of colour");
        }
        Film signer = sized(film);
        List<String> options = new ArrayList<>(video.decoding());
        options.addAll(List.of("-i", Ffmpeg.url(inset.video())));
        options.addAll(List.of("-filter_complex", graph(signer, timing), "-map", "[out]"));
        options.addAll(List.of("-fps_mode:v", "passthrough", "-enc_time_base:v", timing.timeBase()));
        options.addAll(List.of("-map_metadata", "1", "-map_chapters", "1"));
        options.addAll(tracks.options);
        RawFrames frames = RawFrames.bgra(signer, video.hdr());
        return new FfmpegArguments(signer, frames, timing.rate(), timing.count(), options, tracks.encodesSound());
    }

    /** Returns the film in square pixels, as tall as was asked unless the video is too narrow for that. */
    private Film sized(Film film) {
        double shape = (double) film.width() / film.height();
        double height = inset.share() * video.height();
        double tallest = video.width() * video.pixelShape() / shape;
        if (height > tallest + 1) {
            notes.add(
                    place,
                    "the video is narrow, so the signer takes " + Numbers.format(tallest / video.height(), 2)
                            + " of its height");
        }
        int rows = even(Math.min(height, tallest), video.height());
        return film.resized(even(rows * shape, Integer.MAX_VALUE), rows);
    }

    /** Colour is stored for pairs of pixels. */
    private static int even(double pixels, int most) {
        return (int) Math.max(2, 2 * Math.min(Math.round(pixels / 2), most / 2));
    }

    private String graph(Film signer, OverlayTiming timing) {
        int columns = even(signer.width() / video.pixelShape(), codec.side(video.width()));
        String layout = codec.isForEditing() ? "444" : "420";
        String planes = (video.hasAlpha() && codec.keepsAlpha() ? "yuva" : "yuv") + layout + "p";
        String over = "[0:v]" + timing.signerFilter() + ",scale=" + columns + ":"
                + signer.height() + ":out_range=tv:flags=accurate_rnd+full_chroma_int+bicubic:out_color_matrix="
                + video.playedMatrix();
        String corner =
                switch (inset.corner()) {
                    case TOP_LEFT -> "0:0";
                    case TOP_RIGHT -> "W-w:0";
                    case BOTTOM_LEFT -> "0:H-h";
                    case BOTTOM_RIGHT -> "W-w:H-h";
                };
        return ground() + ",format=" + planes + "," + timing.videoFilter() + "[under];" + over + ",format=yuva" + layout
                + "p[over];[under][over]overlay=" + corner + ":format=yuv" + layout + ",format="
                + planes + (codec.isForEditing() ? "10le" : "") + ",setparams=range=tv:field_mode=prog[out]";
    }

    /** Returns the filters that make the video's picture progressive, limited in range, and fit for the codec. */
    private String ground() {
        // A broadcast mixes both kinds of frame, so each frame's own flag decides.
        String filters = "[1:V:0]" + (video.isRgb() ? "format=gbrap," : "")
                + "bwdif=mode=send_frame:deint=interlaced,scale=out_range=tv"
                + (video.isRgb() ? ":out_color_matrix=bt709,setparams=colorspace=bt709" : "");
        if (video.hasAlpha() && !codec.keepsAlpha()) {
            filters += ",format=yuva444p,split[shape][clear];[shape]lutyuv=y=235:u=128:v=128:a=255[white];"
                    + "[white][clear]overlay=format=yuv444";
        }
        int width = codec.side(video.width());
        int height = codec.side(video.height());
        if (width != video.width() || height != video.height()) {
            filters += ",format=yuv444p,pad=" + width + ":" + height + ",fillborders=mode=smear:right="
                    + (width - video.width()) + ":bottom=" + (height - video.height());
        }
        return filters;
    }

    private static boolean isSameFile(Path video, Path output) {
        try {
            return Files.exists(output) && Files.isSameFile(video, output);
        } catch (IOException e) {
            throw MudraException.ofIo(video.toString(), "read", e);
        }
    }
}
