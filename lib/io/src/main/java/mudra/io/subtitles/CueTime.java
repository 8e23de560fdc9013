package mudra.io.subtitles;

import java.util.regex.MatchResult;
import mudra.api.base.MudraException;

/** Turns a subtitle's times into seconds. */
final class CueTime {
    private CueTime() {}

    /** Reads four groups from {@code group} on: hours, minutes, seconds and decimals. The outer two may be absent. */
    static double seconds(MatchResult time, int group, String place) {
        String hours = time.group(group);
        int minutes = Integer.parseInt(time.group(group + 1));
        int seconds = Integer.parseInt(time.group(group + 2));
        if (seconds > 59 || (hours != null && minutes > 59)) {
            throw new MudraException(place, "a time has more than 59 minutes or seconds", "Correct it.");
        }
        long whole = (hours == null ? 0 : Long.parseLong(hours) * 3600) + minutes * 60L + seconds;
        return Double.parseDouble(whole + "." + (time.group(group + 3) == null ? "0" : time.group(group + 3)));
    }

    static void checkOrder(double start, double end, String place) {
        if (end < start) {
            throw new MudraException(place, "the cue ends before it starts", "Correct one of its times.");
        }
    }
}
