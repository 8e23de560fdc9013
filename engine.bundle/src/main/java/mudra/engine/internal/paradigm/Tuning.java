package mudra.engine.internal.paradigm;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import mudra.api.base.MudraException;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Tunable;
import mudra.io.text.Numbers;
import mudra.io.text.Problems;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/** The values that replace tunable settings, each under a key {@code PARADIGM/path}. Immutable. */
public final class Tuning {
    private final Map<String, Map<String, Double>> byParadigm = new TreeMap<>();

    /** Refuses what is wrong whatever the paradigms are: a key with no paradigm, or a value that is no number. */
    public Tuning(Map<String, ?> values) {
        Problems problems = new Problems();
        new TreeMap<String, Object>(values).forEach((key, value) -> {
            int slash = key.indexOf('/');
            OptionalDouble number = Numbers.parse(Text.trim(String.valueOf(value)));
            if (slash <= 0) {
                problems.add(key, "the key names no paradigm", "Write PARADIGM/path, such as 2.1/finger/curlMiddle/2.");
            } else if (number.isEmpty()) {
                problems.add(
                        key, Text.quote(String.valueOf(value)) + " is not a number", "Give one number, such as 0.5.");
            } else {
                byParadigm
                        .computeIfAbsent(key.substring(0, slash), id -> new TreeMap<>())
                        .put(key.substring(slash + 1), number.getAsDouble());
            }
        });
        problems.throwIfAny();
    }

    /** Returns the ids of the paradigms that it changes. */
    public List<String> paradigms() {
        return List.copyOf(byParadigm.keySet());
    }

    /** Refuses values that a paradigm does not offer for tuning, or that are out of their range. */
    public void check(Paradigm paradigm) {
        Map<String, Tunable> offered = new HashMap<>();
        paradigm.tunables().forEach(tunable -> offered.put(tunable.path(), tunable));
        Problems problems = new Problems();
        byParadigm.getOrDefault(paradigm.id(), Map.of()).forEach((path, value) -> {
            String key = paradigm.id() + "/" + path;
            Tunable tunable = offered.get(path);
            if (tunable == null) {
                String hint = Spelling.correct(path, offered.keySet())
                        .map(near -> "Did you mean " + near + "? ")
                        .orElse("");
                problems.add(
                        key, "this is not a tunable value", hint + "'mudra paradigms --show tunables' lists the keys.");
            } else if (value < tunable.least() || value > tunable.most()) {
                String range = Numbers.format(tunable.least()) + " to " + Numbers.format(tunable.most());
                problems.add(key, Numbers.format(value) + " is out of range", "Give a number from " + range + ".");
            }
        });
        problems.throwIfAny();
    }

    /** Returns the paradigm with these values. One that came after them, and does not fit them, stays as defined. */
    public Paradigm apply(Paradigm paradigm) {
        Map<String, Double> changes = byParadigm.get(paradigm.id());
        if (changes == null) {
            return paradigm;
        }
        try {
            check(paradigm);
        } catch (MudraException unfit) {
            System.getLogger(Tuning.class.getName())
                    .log(System.Logger.Level.WARNING, paradigm.id() + " is not tuned: " + unfit.getMessage());
            return paradigm;
        }
        return ((DataParadigm) paradigm).tuned(changes);
    }
}
