package mudra.io.report;

import java.util.LinkedHashMap;
import java.util.Map;
import mudra.api.base.FrameRate;
import mudra.api.base.Notes;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.io.text.Numbers;

/** Sums up the notes of many frames: notes that agree up to their colon become one. */
public final class FrameNotes {
    private final Map<String, Run> runs = new LinkedHashMap<>();

    private record Run(String first, double from, double to) {}

    /** Gathers the notes of all of a clip's frames. */
    public static FrameNotes of(Decoder decoder, FrameRate rate) {
        FrameNotes notes = new FrameNotes();
        Pose pose = decoder.newPose();
        for (long frame = 0; frame < rate.frameCount(decoder.duration()); frame++) {
            notes.add(decoder.decode(rate.timeOf(frame), pose));
        }
        return notes;
    }

    public void add(Pose pose) {
        for (String note : pose.notes()) {
            runs.merge(
                    note.split(":", 2)[0],
                    new Run(note, pose.time(), pose.time()),
                    (before, now) -> new Run(before.first(), before.from(), now.to()));
        }
    }

    /** Reports each kind of note once. {@code file} names the clip. */
    public void report(String file, Notes notes) {
        runs.values()
                .forEach(run -> notes.add(
                        file,
                        "at " + Numbers.format(run.from(), 2) + " s, " + run.first()
                                + (run.to() == run.from() ? "" : " (last at " + Numbers.format(run.to(), 2) + " s)")));
    }
}
