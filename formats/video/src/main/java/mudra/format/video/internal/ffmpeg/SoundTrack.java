package mudra.format.video.internal.ffmpeg;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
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
        String fix = "Give an audio file, such as a .wav or .mp3.";
        String options =
                "-map 0:a:0 -t " + Numbers.format(mostSeconds) + " -ac 1 -c:a pcm_u8 -ar " + SAMPLES_PER_SECOND;
        LongAdder samples = new LongAdder();
        // A packet's fifth field is its size in bytes.
        FfmpegRun run = ffmpeg.read(
                file,
                options + Packets.LISTING,
                outputPlace,
                fix,
                line -> samples.add(line.startsWith("0,") ? Long.parseLong(line.split(", *", -1)[4]) : 0));
        if (!run.succeeded() || samples.sum() == 0) {
            throw new MudraException(file.toString(), run.whyNo("sound"), fix);
        }
        return samples.doubleValue() / SAMPLES_PER_SECOND;
    }
}
