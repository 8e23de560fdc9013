package mudra.composer.internal.text;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.lexicon.SayOptions;
import mudra.io.text.Numbers;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import org.jspecify.annotations.Nullable;

/** The affect and speed that the directions in a text have set so far. */
public final class Directions {
    private static final Pattern DIRECTION = Pattern.compile("([\\p{L}_-]+)(?:[\\s=:]+(\\S+))?");
    private static final Pattern BETWEEN = Pattern.compile(",(?!\\d)|[;+]");
    private static final double USUAL_PAUSE = 1;
    private static final double LONGEST_PAUSE = 3600;

    private final List<String> emotions;
    private final Notes notes;
    private Map<String, Double> mood = Map.of();
    private double speed = 1;
    private boolean decidesQuestion;

    public Directions(List<String> emotions, Notes notes) {
        this.emotions = emotions;
        this.notes = notes;
    }

    /** Tells whether an affect is grammar, as the brows of a question are, rather than feeling. */
    public static boolean isMarker(String emotion) {
        return emotion.endsWith("question");
    }

    public Map<String, Double> mood() {
        return mood;
    }

    public double speed() {
        return speed;
    }

    /** Tells whether a direction in this sentence has said what kind of question it is, or that it is none. */
    public boolean decidesQuestion() {
        return decidesQuestion;
    }

    /** Returns the affect that a question mark stands for. */
    public String questionFace(boolean wh) {
        String face = wh ? "wh_question" : "question";
        if (!emotions.contains(face)) {
            throw new MudraException(
                    "",
                    "the paradigm has no affect " + face + " for a question",
                    "Write [neutral] before the question.");
        }
        return face;
    }

    public void startSentence() {
        decidesQuestion = mood.keySet().stream().anyMatch(Directions::isMarker);
    }

    public void endSentence() {
        mood = only(emotion -> !isMarker(emotion));
    }

    /** Follows what stands in one pair of brackets, and returns the pause that it asks for, in seconds. */
    public double follow(String text, String place, boolean inCue) {
        List<Matcher> parts = BETWEEN.splitAsStream(text)
                .map(part -> DIRECTION.matcher(Text.fold(part)))
                .toList();
        List<String> known = Stream.concat(emotions.stream(), Stream.of("neutral", "speed", "pause"))
                .toList();
        String quoted = Text.quote("[" + text + "]");
        for (Matcher part : parts) {
            if (!part.matches() || !known.contains(nameOf(part))) {
                if (!inCue) {
                    throw new MudraException(place, "unknown direction " + quoted, Spelling.suggest(text, known));
                }
                notes.add(place, quoted + " is no direction, and was not signed");
                return 0;
            }
        }
        Map<String, Double> named = new TreeMap<>();
        double pause = 0;
        for (Matcher part : parts) {
            Amount amount = new Amount(part.group(2), quoted, place);
            switch (nameOf(part)) {
                case "neutral" -> {
                    // Where it ends a feeling, it says nothing of the question.
                    decidesQuestion |= mood.isEmpty();
                    mood = Map.of();
                }
                case "speed" -> speed = amount.within(SayOptions.SLOWEST, SayOptions.FASTEST, 1);
                case "pause" -> pause = amount.within(0, LONGEST_PAUSE, USUAL_PAUSE);
                default -> named.put(nameOf(part), amount.within(0, 1, 1));
            }
        }
        Map<String, Double> kept =
                only(emotion -> named.keySet().stream().noneMatch(name -> isMarker(name) == isMarker(emotion)));
        kept.putAll(named);
        mood = kept;
        decidesQuestion |= named.keySet().stream().anyMatch(Directions::isMarker);
        return pause;
    }

    private Map<String, Double> only(Predicate<String> which) {
        Map<String, Double> kept = new TreeMap<>(mood);
        kept.keySet().removeIf(which.negate());
        return kept;
    }

    private static String nameOf(Matcher part) {
        return part.group(1).replace('-', '_');
    }

    private record Amount(@Nullable String text, String direction, String place) {
        double within(double least, double most, double usual) {
            double value = text == null ? usual : Numbers.parse(text).orElse(Double.NaN);
            if (!(value >= least && value <= most)) {
                throw new MudraException(
                        place,
                        "the direction " + direction + " has no number that can be used",
                        "Give one from " + Numbers.format(least) + " to " + Numbers.format(most) + ".");
            }
            return value;
        }
    }
}
