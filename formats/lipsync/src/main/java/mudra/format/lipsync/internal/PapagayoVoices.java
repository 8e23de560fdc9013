package mudra.format.lipsync.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import mudra.api.base.MudraException;
import mudra.api.clip.Clip;
import mudra.api.clip.Mark;
import mudra.api.clip.ReadContext;
import mudra.format.lipsync.internal.Speech.Voice;
import mudra.io.text.Text;

/** Times the words of a Papagayo project of either form. Frames count from 0, and a word includes its last. */
final class PapagayoVoices {
    private static final int MOST_FPS = 1000;

    record Shape(String place, double frame, String name) {}

    record Word(String place, String text, double first, double last, List<Shape> shapes) {}

    private final double fps;
    private final Speech speech;
    private final ReadContext context;
    private final List<Voice> voices = new ArrayList<>();

    /** {@code place} is that of the frame rate. */
    PapagayoVoices(double fps, String place, Speech speech, ReadContext context) {
        if (fps < 1 || fps > MOST_FPS) {
            throw new MudraException(
                    place, "the frame rate is not between 1 and " + MOST_FPS, "Write a rate such as 24.");
        }
        this.fps = fps;
        this.speech = speech;
        this.context = context;
    }

    /** {@code statedSet} is the set of shapes that the project names, or empty. */
    void add(String name, List<Word> words, String statedSet) {
        List<String> names = words.stream()
                .flatMap(word -> word.shapes().stream())
                .map(Shape::name)
                .toList();
        AnimatorShapes set = AnimatorShapes.of(names, statedSet, context);
        List<Cue> cues = new ArrayList<>();
        List<Mark> marks = new ArrayList<>();
        for (Word word : words) {
            double start = seconds(word.place(), word.first());
            double end = Math.max(start, seconds(word.place(), word.last() + 1));
            marks.add(new Mark(word.text(), start, end));
            if (word.shapes().isEmpty()) {
                context.notes().add(word.place(), Text.quote(word.text()) + " has no shapes, so the mouth rests");
            }
            addCues(word, end, set, cues);
        }
        voices.add(new Voice(name, cues, marks));
    }

    List<Clip> clips() {
        speech.addVoices(voices);
        return speech.clips("Type the words in Papagayo, and let it break them down.");
    }

    private void addCues(Word word, double wordEnd, AnimatorShapes set, List<Cue> cues) {
        List<Shape> shapes = word.shapes().stream()
                .sorted(Comparator.comparingDouble(Shape::frame))
                .toList();
        for (int i = 0; i < shapes.size(); i++) {
            Shape shape = shapes.get(i);
            double start = seconds(shape.place(), shape.frame());
            double end = i + 1 < shapes.size() ? shapes.get(i + 1).frame() / fps : Math.max(wordEnd, start + 1 / fps);
            speech.attempt(() ->
                    cues.add(new Cue(shape.place(), start, end, set.meaning().apply(shape.name(), shape.place()))));
        }
    }

    private double seconds(String place, double frame) {
        return speech.checkTime(place, frame / fps);
    }
}
