package mudra.format.video.internal.frames;

import java.util.List;
import java.util.TreeSet;
import mudra.api.base.MudraException;
import mudra.api.video.FilmOutput;
import mudra.io.text.Spelling;

/** Refuses what is asked of a format that cannot hold it. */
public final class Requests {
    private Requests() {}

    /** Returns the error for an output, with its path as the place. */
    public static MudraException refusal(FilmOutput output, String cause, String fix) {
        return new MudraException(output.path().toString(), cause, fix);
    }

    public static void refuseStill(FilmOutput output, String format) {
        if (output.still().isPresent()) {
            throw refusal(
                    output,
                    "one frame was asked for, but " + format + " holds the whole film",
                    "Write a .png, or leave out the time.");
        }
    }

    /** Refuses sound, a video to lie over, and all settings but these. */
    public static void refuseVideoOptions(FilmOutput output, String format, String... settings) {
        if (output.audio().isPresent()) {
            throw refusal(
                    output, format + " cannot hold sound", "Write an .mp4, .webm or .mov, or leave out the audio.");
        }
        if (output.inset().isPresent()) {
            throw refusal(
                    output,
                    format + " cannot hold the video that the signer is laid over",
                    "Write an .mp4, .webm or .mov, or leave out the video.");
        }
        refuseOtherSettings(output, format, List.of(settings));
    }

    public static void refuseOtherSettings(FilmOutput output, String format, List<String> known) {
        for (String name : new TreeSet<>(output.encoding().keySet())) {
            if (!known.contains(name)) {
                throw refusal(
                        output,
                        format + " has no encoder setting \"" + name + "\"",
                        known.isEmpty() ? "Leave it out." : Spelling.suggest(name, known));
            }
        }
    }
}
