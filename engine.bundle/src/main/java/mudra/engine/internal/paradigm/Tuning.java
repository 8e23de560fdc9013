package mudra.engine.internal.paradigm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import mudra.api.base.MudraException;
import mudra.api.base.Problem;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Tunable;
import mudra.io.text.Numbers;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/** The values that replace tunable settings, each under a key {@code PARADIGM/path}. Immutable. */
public final class Tuning {
    private final Map<String, Map<String, Double>> byParadigm = new TreeMap<>();

    /** Refuses what is wrong whatever the paradigms are: a key with no paradigm, or a value that is no number. */
    public Tuning(Map<String, ?> values) {
        List<Problem> problems = new ArrayList<>();
        new TreeMap<String, Object>(values).forEach((key, value) -> {
            int slash = key.indexOf('/');
            OptionalDouble number = Numbers.parse(Text.trim(String.valueOf(value)));
            if (slash <= 0) {
                problems.add(new Problem(
                        key, "the key names no paradigm", "Write PARADIGM/path, such as 2.1/finger/curlMiddle/2."));
            } else if (number.isEmpty()) {
                problems.add(new Problem(
                        key, Text.quote(String.valueOf(value)) + " is not a number", "Give one number, such as 0.5."));
            } else {
                byParadigm
                        .computeIfAbsent(key.substring(0, slash), id -> new TreeMap<>())
                        .put(key.substring(slash + 1), number.getAsDouble());
            }
        });
        if (!problems.isEmpty()) {
            throw new MudraException(problems);
        }
    }

    /** Returns the ids of the paradigms that it changes. */
    public List<String> paradigms() {
        return List.copyOf(byParadigm.keySet());
    }

    /** Refuses values that a paradigm does not offer for tuning, or that are out of their range. */
    public void check(Paradigm paradigm) {
        Map<String, Tunable> offered = new HashMap<>();
        paradigm.tunables().forEach(tunable -> offered.put(tunable.path(), tunable));
        List<Problem> problems = new ArrayList<>();
        byParadigm
                .getOrDefault(paradigm.id(), Map.of())
                .forEach((path, value) -> problem(paradigm.id() + "/" + path, path, value, offered)
                        .ifPresent(problems::add));
        if (!problems.isEmpty()) {
            throw new MudraException(problems);
        }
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
        return new DataParadigm(
                paradigm.id(),
                paradigm.dimensions(),
                paradigm.conditions(),
                paradigm.morphs(),
                new TunedSettings(paradigm.settings(), "", changes));
    }

    private static Optional<Problem> problem(String key, String path, double value, Map<String, Tunable> offered) {
        Tunable tunable = offered.get(path);
        if (tunable == null) {
            return Optional.of(new Problem(
                    key,
                    "this is not a tunable value",
                    Spelling.correct(path, offered.keySet())
                                    .map(near -> "Did you mean " + near + "? ")
                                    .orElse("") + "'mudra paradigms --show tunables' lists the keys."));
        }
        return value >= tunable.least() && value <= tunable.most()
                ? Optional.empty()
                : Optional.of(new Problem(
                        key,
                        Numbers.format(value) + " is out of range",
                        "Give a number from " + Numbers.format(tunable.least()) + " to "
                                + Numbers.format(tunable.most()) + "."));
    }
}
