package mudra.format.video.internal.sheet;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import mudra.api.clip.Mark;
import mudra.api.video.Film;

/** Chooses the frames of a contact sheet: most from the marks, and the rest from the longest gaps that these leave. */
final class ShotList {
    static final int UNMARKED = -1;
    static final int USUAL_SHOTS = 12;
    static final int MOST_SHOTS = 48;

    /** A sign's first posture, its middle and its last posture. */
    private static final int SHOTS_A_MARK = 3;

    /** Kept from the marks where there is room, to show how the hands come and go. */
    private static final int CONTEXT_SHOTS = 2;

    /** A frame on the sheet, and the index of the mark that it shows or {@link #UNMARKED}. */
    record Shot(int frame, int mark) {}

    private final Film film;
    private final int lastFrame;
    private final TreeMap<Integer, Shot> shots = new TreeMap<>();

    private ShotList(Film film) {
        this.film = film;
        this.lastFrame = film.frameCount() - 1;
    }

    /** Returns different frames in order of time. */
    static List<Shot> of(Film film) {
        ShotList list = new ShotList(film);
        int marks = film.marks().size();
        // A whole number of dozens fills the rows of the sheet.
        int dozens = Math.max(1, (marks * SHOTS_A_MARK + USUAL_SHOTS - 1) / USUAL_SHOTS);
        int wanted = Math.min(film.frameCount(), Math.min(MOST_SHOTS, dozens * USUAL_SHOTS));
        if (marks == 0) {
            list.spread(0, list.lastFrame, wanted, UNMARKED);
        } else {
            list.coverMarks(wanted);
        }
        while (list.shots.size() < wanted) {
            int frame = list.loneliestFrame();
            list.shots.put(frame, new Shot(frame, list.markAt(frame)));
        }
        return List.copyOf(list.shots.values());
    }

    private void coverMarks(int wanted) {
        int marks = film.marks().size();
        int shown = Math.min(marks, wanted);
        int each = Math.max(Math.min(SHOTS_A_MARK, wanted / shown), (wanted - CONTEXT_SHOTS) / shown);
        for (int i = 0; i < shown; i++) {
            int index = (int) ((long) i * marks / shown);
            Mark mark = film.marks().get(index);
            spread(frameAt(mark.start()), frameAt(mark.end()), each, index);
        }
    }

    /** Adds evenly spaced frames, both ends among them; or the middle one alone. */
    private void spread(int first, int last, int count, int mark) {
        for (int i = 0; i < count; i++) {
            double share = count == 1 ? 0.5 : i / (count - 1.0);
            int frame = first + (int) Math.round(share * (last - first));
            shots.putIfAbsent(frame, new Shot(frame, mark));
        }
    }

    /** Returns the frame that lies farthest from all that are chosen. */
    private int loneliestFrame() {
        int best = 0;
        int distance = shots.firstKey();
        int previous = shots.firstKey();
        for (int frame : shots.keySet()) {
            if ((frame - previous) / 2 > distance) {
                distance = (frame - previous) / 2;
                best = previous + distance;
            }
            previous = frame;
        }
        return lastFrame - previous > distance ? lastFrame : best;
    }

    private int markAt(int frame) {
        List<Mark> marks = film.marks();
        return IntStream.range(0, marks.size())
                .filter(i -> frameAt(marks.get(i).start()) <= frame
                        && frame <= frameAt(marks.get(i).end()))
                .findFirst()
                .orElse(UNMARKED);
    }

    private int frameAt(double time) {
        return (int)
                Math.max(0, Math.min(lastFrame, Math.round(time * film.rate().perSecond())));
    }
}
