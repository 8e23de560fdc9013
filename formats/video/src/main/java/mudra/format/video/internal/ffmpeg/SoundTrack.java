package mudra.format.video.internal.ffmpeg;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.io.text.Numbers;

/** An audio file that is fitted to a film's length. */
final class SoundTrack {
    /** A filter that gives a channel layout which all codecs take. */
    static final String COMMON_LAYOUT = "aformat=channel_layouts=mono|stereo|5.1|7.1";

    /** The sound is measured by decoding it to one byte a sample, at this rate. */
    private static final int SAMPLES_PER_SECOND = 200;

    /** A difference in length that is not worth a note, in seconds. */
    private static final double SLACK = 0.1;

    private SoundTrack() {}

    /** Makes sure that a file holds sound before any frame is drawn, and notes how its length differs from the film's. */
    static void check(Path file, double seconds, Ffmpeg ffmpeg, String outputPlace, Notes notes) {
        double heard = measure(file, seconds + 2 * SLACK, ffmpeg, outputPlace);
        String film = "the film's " + Numbers.format(seconds, 2) + " s";
        if (heard > seconds + SLACK) {
            notes.add(file.toString(), "the sound is cut off after " + film);
        } else if (heard < seconds - SLACK) {
            notes.add(
                    file.toString(),
                    "the sound lasts " + Numbers.format(heard, 2) + " s, and silence fills the rest of " + film);
        }
    }

    /** Returns the options that make the second input's sound last exactly this long. */
    static List<String> fitTo(double seconds) {
        return List.of(
                "-map",
                "1:a:0",
                "-af",
                COMMON_LAYOUT + ",asetpts=PTS-STARTPTS,apad,atrim=end=" + Numbers.format(seconds));
    }

    private static double measure(Path file, double mostSeconds, Ffmpeg ffmpeg, String outputPlace) {
        String place = file.toString();
        String fix = "Give an audio file, such as a .wav or .mp3.";
        List<String> arguments = new ArrayList<>(List.of("-i", Ffmpeg.url(file), "-map", "0:a:0"));
        arguments.addAll(
                List.of("-t", Numbers.format(mostSeconds), "-ac", "1", "-ar", Integer.toString(SAMPLES_PER_SECOND)));
        arguments.addAll(List.of("-f", "u8", "pipe:1"));
        try {
            Ffmpeg.requirePlainFile(file, fix);
            try (FfmpegRun run = ffmpeg.start(outputPlace, arguments)) {
                int samples = run.output().length;
                boolean read = run.finish();
                if (read && samples > 0) {
                    return (double) samples / SAMPLES_PER_SECOND;
                }
                boolean silent = read || run.messages().contains("matches no streams");
                throw new MudraException(
                        place, silent ? "it holds no sound" : "ffmpeg cannot read it: " + run.reason(), fix);
            }
        } catch (IOException e) {
            throw MudraException.ofIo(place, "read", e);
        }
    }
}
