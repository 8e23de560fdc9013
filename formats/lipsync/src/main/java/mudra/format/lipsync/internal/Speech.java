package mudra.format.lipsync.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Mark;
import mudra.api.clip.ReadContext;
import mudra.api.speech.Sound;
import mudra.io.text.Numbers;
import mudra.io.text.Problems;
import mudra.io.text.Text;
import mudra.kinematics.VisemeTrack;

/** Gathers a file's cues, words and problems, and makes the clip. */
final class Speech {
    /** How long a last shape with no end is shown, in seconds. */
    private static final double LAST_SHAPE = 0.12;

    /** An overlap this short, in seconds, comes from rounding. */
    private static final double ROUNDING = 1e-3;

    /** The default of both Papagayo and Rhubarb. */
    private static final int USUAL_FPS = 24;

    private final Source source;
    private final ReadContext context;
    private final Problems problems = new Problems();
    private final List<Cue> cues = new ArrayList<>();
    private final List<Mark> marks = new ArrayList<>();
    private double length;

    /** What one speaker says. Its cues have ends. */
    record Voice(String name, List<Cue> cues, List<Mark> words) {
        List<Cue> spoken() {
            return cues.stream().filter(cue -> !cue.isSilent()).toList();
        }
    }

    Speech(Source source, ReadContext context) {
        this.source = source;
        this.context = context;
    }

    /** Runs one step of reading, and keeps its problems for {@link #clips}. */
    void attempt(Runnable step) {
        problems.attempt(step);
    }

    /** Adds the next cue, which may not start before the last one. */
    void add(Cue cue) {
        checkSpan(cue.place(), cue.start(), cue.end());
        double before = cues.isEmpty() ? 0 : cues.get(cues.size() - 1).start();
        cues.add(cue);
        if (cue.start() < before) {
            throw new MudraException(
                    cue.place(),
                    "the time goes back from " + Numbers.format(before) + " s to " + Numbers.format(cue.start()) + " s",
                    "Put the entries in order of time, with one recording in a file.");
        }
    }

    /** Adds the voices of one recording to the one mouth. A voice that talks over an earlier one is left out. */
    void addVoices(List<Voice> voices) {
        TreeMap<Double, Double> busy = new TreeMap<>();
        List<Voice> kept = new ArrayList<>();
        for (Voice voice : voices) {
            List<Cue> spoken = voice.spoken();
            if (spoken.stream().anyMatch(cue -> overlaps(busy, cue))) {
                note("the voice " + Text.quote(voice.name()) + " talks over another, and was left out");
            } else if (!spoken.isEmpty()) {
                spoken.forEach(cue -> busy.merge(cue.start(), cue.end(), Math::max));
                kept.add(voice);
            }
        }
        if (kept.size() > 1) {
            note("one mouth speaks all these voices: "
                    + kept.stream().map(voice -> Text.quote(voice.name())).collect(Collectors.joining(", ")));
        }
        kept.stream()
                .flatMap(voice -> voice.spoken().stream())
                .sorted(Comparator.comparingDouble(Cue::start))
                .forEach(cue -> attempt(() -> add(cue)));
        kept.forEach(voice -> marks.addAll(voice.words()));
    }

    /** Marks a word. With an open end, it lasts until the next word or the next silence. */
    void mark(Mark word) {
        marks.add(word);
    }

    /** Makes the clip as long as the recording, in seconds. */
    void lastsUntil(String place, double end) {
        length = Math.max(length, checkTime(place, end));
    }

    /** Returns a time in seconds, if a clip can hold it. */
    double checkTime(String place, double seconds) {
        if (seconds < 0 || seconds > context.limits().seconds()) {
            throw new MudraException(
                    place,
                    "the time " + Numbers.format(seconds) + " s is not between 0 and "
                            + Numbers.format(context.limits().seconds()) + " s",
                    "Check the number and its unit.");
        }
        return seconds;
    }

    void checkSpan(String place, double start, double end) {
        checkTime(place, start);
        if (end != Cue.OPEN && checkTime(place, end) < start) {
            throw new MudraException(place, "it ends before it starts", "Check its two times.");
        }
    }

    /** Returns the frames a second of a file that states none. */
    double givenRate() {
        if (source.frameRate().isEmpty()) {
            note("the file names no frame rate, so " + USUAL_FPS
                    + " frames a second was assumed; give another with --face-fps");
        }
        return source.frameRate().orElse(USUAL_FPS);
    }

    void note(String text) {
        context.notes().add(source.name(), text);
    }

    /** Returns the one clip, or throws all problems. {@code fix} says what to do about a file with no cue. */
    List<Clip> clips(String fix) {
        problems.throwIfAny();
        if (cues.isEmpty()) {
            throw new MudraException(source.name(), "the file has no mouth shapes", fix);
        }
        VisemeTrack track = new VisemeTrack();
        for (int i = 0; i < cues.size(); i++) {
            Cue cue = cues.get(i);
            double end =
                    Math.min(cue.end(), i + 1 < cues.size() ? cues.get(i + 1).start() : Cue.OPEN);
            play(cue, end != Cue.OPEN ? end : cue.start() + (cue.isSilent() ? 0 : LAST_SHAPE), track);
        }
        List<Mark> words = closedMarks(track.end());
        if (length > track.end()) {
            track.add(track.end(), length, Map.of());
        }
        return List.of(new Clip(source.name(), context.paradigm().id(), track.keys(), words));
    }

    private static void play(Cue cue, double end, VisemeTrack track) {
        if (cue.isSilent()) {
            track.add(cue.start(), end, Map.of());
        }
        double whole = cue.sounds().stream().mapToDouble(Sound::seconds).sum();
        double time = cue.start();
        for (Sound sound : cue.sounds()) {
            double next = time + (end - cue.start()) * sound.seconds() / whole;
            track.add(time, next, sound.viseme());
            time = next;
        }
    }

    private List<Mark> closedMarks(double last) {
        TreeSet<Double> breaks = new TreeSet<>(Set.of(last));
        cues.stream().filter(Cue::isSilent).forEach(cue -> breaks.add(cue.start()));
        marks.forEach(mark -> breaks.add(mark.start()));
        return marks.stream()
                .map(mark -> mark.end() != Cue.OPEN
                        ? mark
                        : new Mark(
                                mark.label(),
                                mark.start(),
                                Objects.requireNonNullElse(breaks.higher(mark.start()), mark.start())))
                .sorted(Comparator.comparingDouble(Mark::start))
                .toList();
    }

    private static boolean overlaps(NavigableMap<Double, Double> busy, Cue cue) {
        Map.Entry<Double, Double> before = busy.lowerEntry(cue.end() - ROUNDING);
        return before != null && before.getValue() > cue.start() + ROUNDING;
    }
}
