package mudra.io.subtitles;

import java.util.ArrayList;
import java.util.List;
import mudra.api.base.Notes;
import mudra.io.subtitles.Subtitles.Cue;

/** Rolling captions show a line again above the next one. This keeps each line only in the cue that brings it. */
final class RollingCaptions {
    /** A cue of up to this many seconds cannot be read, and only bridges two others. */
    private static final double FLASH = 0.05;

    /** Cues up to this many seconds apart follow each other at once. */
    private static final double TOUCHING = 0.1;

    /** Captions roll through at most this many lines. */
    private static final int MOST_LINES = 4;

    private RollingCaptions() {}

    /** Takes cues in order of time, with line breaks in their texts. Those of a file that does not roll stay as they are. */
    static List<Cue> unrolled(List<Cue> cues, Notes notes) {
        if (!rolls(cues)) {
            return cues;
        }
        List<Cue> once = new ArrayList<>();
        for (int i = 0; i < cues.size(); i++) {
            Cue cue = cues.get(i);
            int carried = i == 0 ? 0 : carried(cues.get(i - 1), cue);
            if (carried == 0 && i > 0 && !once.isEmpty() && onlyHolds(cues, i)) {
                Cue last = once.remove(once.size() - 1);
                once.add(new Cue(last.start(), Math.max(last.end(), cue.end()), last.text(), last.place()));
            } else if (!cue.text().isEmpty()) {
                once.add(cue.withText(cue.text().substring(carried).strip()));
            }
        }
        notes.add(cues.get(0).place(), "the captions roll, so a line that the next cue shows again was taken once");
        return once;
    }

    /** One word that two cues share may be a real repeat, so this asks for a bridging cue or for a habit. */
    private static boolean rolls(List<Cue> cues) {
        int touching = 0;
        int carrying = 0;
        boolean carriesPhrase = false;
        for (int i = 1; i < cues.size(); i++) {
            Cue before = cues.get(i - 1);
            Cue cue = cues.get(i);
            if (isFlash(cue) && !isFlash(before) && repeatsEnd(before, cue)) {
                return true;
            }
            if (touches(before, cue)) {
                int carried = carried(before, cue);
                touching++;
                carrying += carried > 0 ? 1 : 0;
                carriesPhrase |= cue.text().startsWith("\n", carried)
                        && cue.text().substring(0, carried).contains(" ");
            }
        }
        return 2 * carrying > touching && (carrying > 1 || carriesPhrase);
    }

    /** Returns how many characters of a cue are the last lines of the one before, if new words follow them. */
    private static int carried(Cue before, Cue cue) {
        List<String> lines = before.text().lines().toList();
        String text = flat(cue);
        for (int count = Math.min(MOST_LINES, lines.size()); count > 0; count--) {
            String old = String.join(" ", lines.subList(lines.size() - count, lines.size()));
            if (text.startsWith(old + " ")
                    && (touches(before, cue) || cue.text().charAt(old.length()) == '\n')) {
                return old.length();
            }
        }
        return 0;
    }

    /** Tells whether a cue only keeps old words on the screen, while it waits for the next line. */
    private static boolean onlyHolds(List<Cue> cues, int at) {
        Cue before = cues.get(at - 1);
        Cue cue = cues.get(at);
        return repeatsEnd(before, cue)
                && (isFlash(cue)
                        || cue.text().lines().count() < before.text().lines().count()
                        || (at + 1 < cues.size() && carried(cue, cues.get(at + 1)) > 0));
    }

    private static boolean repeatsEnd(Cue before, Cue cue) {
        return touches(before, cue) && !cue.text().isEmpty() && (" " + flat(before)).endsWith(" " + flat(cue));
    }

    private static boolean touches(Cue before, Cue cue) {
        return cue.start() - before.end() <= TOUCHING;
    }

    private static boolean isFlash(Cue cue) {
        return cue.end() - cue.start() <= FLASH;
    }

    private static String flat(Cue cue) {
        return cue.text().replace('\n', ' ');
    }
}
