package mudra.format.video.internal.ffmpeg;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import mudra.api.base.Notes;
import mudra.api.video.FilmOutput;
import mudra.format.video.internal.frames.Requests;
import mudra.io.text.Numbers;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/**
 * The encoders of one kind of video file.
 *
 * @param container ffmpeg's name for the kind of file
 * @param options for the video encoder and the container, split by spaces
 * @param sounds the codecs of the sound that players take in this container
 */
record Codec(String container, String videoEncoder, String options, String audioEncoder, Set<String> sounds) {
    /** An encoder's output depends on its count of threads, so that is the same on every machine. */
    private static final String THREADS = "8";

    static Codec of(FilmOutput output) {
        String name = output.path().toString().toLowerCase(Locale.ROOT);
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "mp4" -> mp4(output);
            case "webm" -> webm(output);
            case "mov" -> mov(output);
            default -> throw Requests.refusal(output, "the ending names no video format", "Use .mp4, .webm or .mov.");
        };
    }

    private static Codec mp4(FilmOutput output) {
        Requests.refuseOtherSettings(output, "MP4", List.of("crf", "preset"));
        // A second thread of look-ahead would add a tenth to the encoder's processor time.
        String options = "-preset " + preset(output) + " -crf " + crf(output, 18, 51)
                + " -x264-params lookahead-threads=1 -movflags +faststart";
        return new Codec("mp4", "libx264", options, "aac", Set.of("aac", "mp3", "ac3", "eac3", "alac"));
    }

    private static Codec webm(FilmOutput output) {
        Requests.refuseOtherSettings(output, "WebM", List.of("crf"));
        // Alternate reference frames would put the picture out of step with its alpha.
        String options = "-crf " + crf(output, 24, 63) + " -b:v 0 -deadline good -cpu-used 5 -row-mt 1 -auto-alt-ref 0";
        return new Codec("webm", "libvpx-vp9", options, "libopus", Set.of("opus", "vorbis"));
    }

    private static Codec mov(FilmOutput output) {
        Requests.refuseOtherSettings(output, "MOV", List.of());
        // A fixed quantiser spares the encoder its search for one, which is most of its time.
        String options = "-profile:v 4444 -qscale:v 4 -alpha_bits 8 -vendor apl0";
        Set<String> sounds =
                Set.of("aac", "ac3", "alac", "pcm_s16le", "pcm_s16be", "pcm_s24le", "pcm_s24be", "pcm_f32le");
        return new Codec("mov", "prores_ks", options, "pcm_s16le", sounds);
    }

    /** Tells whether it keeps colour at full resolution. */
    boolean isForEditing() {
        return container.equals("mov");
    }

    boolean keepsAlpha() {
        return !container.equals("mp4");
    }

    String subtitleEncoder() {
        return container.equals("webm") ? "webvtt" : "mov_text";
    }

    /** Returns the side that the file has for a picture's side. */
    int side(int pixels) {
        return container.equals("mp4") ? pixels + pixels % 2 : pixels;
    }

    void noteOddSides(int width, int height, String place, Notes notes) {
        if (side(width) != width || side(height) != height) {
            notes.add(
                    place, "MP4 needs even sides, so the edge is repeated to make " + side(width) + "x" + side(height));
        }
    }

    /** Returns the last arguments: those that encode the picture and name the file. */
    List<String> writing(Path file) {
        List<String> all = new ArrayList<>(List.of("-c:v", videoEncoder, "-threads", THREADS));
        all.addAll(List.of(options.split(" ", -1)));
        // Without "bitexact" a WebM has random ids, and no two runs give the same bytes.
        all.addAll(List.of("-fflags", "+bitexact", "-f", container, "-y", Ffmpeg.url(file)));
        return all;
    }

    private static String preset(FilmOutput output) {
        List<String> presets = List.of(
                "ultrafast",
                "superfast",
                "veryfast",
                "faster",
                "fast",
                "medium",
                "slow",
                "slower",
                "veryslow",
                "placebo");
        String asked = output.encoding().getOrDefault("preset", "veryfast");
        return Spelling.match(asked, presets)
                .orElseThrow(() -> Requests.refusal(
                        output, "there is no preset " + Text.quote(asked), Spelling.suggest(asked, presets)));
    }

    private static int crf(FilmOutput output, int usual, int worst) {
        String asked = output.encoding().getOrDefault("crf", Integer.toString(usual));
        double crf = Numbers.parse(asked).orElse(-1);
        if (crf < 0 || crf > worst || crf != Math.rint(crf)) {
            throw Requests.refusal(
                    output,
                    "the crf cannot be " + Text.quote(asked),
                    "Give a whole number from 0 (best) to " + worst + " (smallest); the usual is " + usual + ".");
        }
        return (int) crf;
    }
}
