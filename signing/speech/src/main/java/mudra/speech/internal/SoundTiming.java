package mudra.speech.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import mudra.api.clip.Clip;
import mudra.api.clip.Mark;
import mudra.api.paradigm.Paradigm;
import mudra.api.speech.Sound;
import mudra.kinematics.VisemeTrack;

/** Sounds to be fitted into a time. When it is short, closed lips and the openings between them keep their share. */
final class SoundTiming {
    private static final String SILENCE = "viseme_sil";
    private static final String CLOSED = "viseme_PP";

    /** The least times in seconds. A closure and an opening must each show in a film of 24 frames a second. */
    private static final double CLOSURE = 0.05;

    private static final double OPENING = 0.08;
    private static final double OTHER = 0.004;

    /** The return to rest. */
    private static final Sound RELEASE = new Sound(SILENCE, 0.1);

    private static final int HALVINGS = 60;

    private final List<Sound> sounds;
    private final double[] least;

    SoundTiming(List<Sound> said) {
        int[] spoken = IntStream.range(0, said.size())
                .filter(i -> !said.get(i).viseme().equals(SILENCE))
                .toArray();
        sounds = new ArrayList<>(
                spoken.length == 0 ? List.of() : said.subList(spoken[0], spoken[spoken.length - 1] + 1));
        sounds.add(RELEASE);
        least = new double[sounds.size()];
        Arrays.fill(least, OTHER);
        least[least.length - 1] = CLOSURE / 2;
        int closure = -1;
        for (int i = 0; i < least.length; i++) {
            if (sounds.get(i).viseme().equals(CLOSED)) {
                least[i] = closure >= 0 && closure == i - 1 ? OTHER : CLOSURE;
                if (closure >= 0) {
                    IntStream.range(closure + 1, i)
                            .boxed()
                            .max(Comparator.comparingDouble(
                                    between -> sounds.get(between).seconds()))
                            .ifPresent(longest -> least[longest] = OPENING);
                }
                closure = i;
            }
        }
    }

    boolean isSilent() {
        return sounds.size() == 1;
    }

    /** Returns how long it takes at an ordinary pace. */
    double seconds() {
        return total(1);
    }

    /** Returns the least time that it can take, in seconds. */
    double shortest() {
        return total(0);
    }

    /** Returns a clip of so many seconds, or the shortest one, with a mark for each word. */
    Clip clip(String name, double seconds) {
        double scale = scaleFor(seconds);
        VisemeTrack track = new VisemeTrack();
        List<Mark> marks = new ArrayList<>();
        String word = "";
        double wordStart = 0;
        for (int i = 0; i < least.length; i++) {
            Sound sound = sounds.get(i);
            double start = track.end();
            if (!sound.word().isEmpty() || sound.viseme().equals(SILENCE)) {
                if (!word.isEmpty()) {
                    marks.add(new Mark(word, wordStart, start));
                }
                word = sound.word();
                wordStart = start;
            }
            track.add(start, start + length(i, scale), sound.viseme());
        }
        return new Clip(name, Paradigm.WRITTEN_ID, track.keys(), marks);
    }

    private double scaleFor(double seconds) {
        double low = 0;
        double high = seconds / RELEASE.seconds();
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (low + high) / 2;
            if (total(middle) > seconds) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return low;
    }

    private double total(double scale) {
        return IntStream.range(0, least.length)
                .mapToDouble(i -> length(i, scale))
                .sum();
    }

    private double length(int index, double scale) {
        return Math.max(least[index], sounds.get(index).seconds() * scale);
    }
}
