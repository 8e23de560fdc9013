package mudra.io.text;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Problem;

/** Gathers a file's problems, so that the user hears of all of them at once. */
public final class Problems {
    private static final int MOST = 1000;

    private final Set<Problem> found = new LinkedHashSet<>();

    /** Adds a problem. The thousandth stops the reading. */
    public void add(Problem problem) {
        found.add(problem);
        if (found.size() >= MOST) {
            throwIfAny();
        }
    }

    public void add(String place, String cause, String fix) {
        add(new Problem(place, cause, fix));
    }

    /** Runs one step of reading, and keeps its problems instead of stopping. */
    public void attempt(Runnable step) {
        try {
            step.run();
        } catch (MudraException e) {
            e.problems().forEach(this::add);
        }
    }

    public boolean isEmpty() {
        return found.isEmpty();
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw new MudraException(List.copyOf(found));
        }
    }

    /** Refuses input past the limit of nesting. {@code subject} is such as "the XML is". */
    public static MudraException nestedTooDeeply(String place, String subject) {
        return new MudraException(
                place, subject + " nested too deeply", "The limit is " + Limits.DEFAULT.nesting() + " levels.");
    }

    /** Returns a failure with every text of its problems changed, as when a path means nothing to the user. */
    public static MudraException reworded(MudraException failure, UnaryOperator<String> change) {
        MudraException changed = new MudraException(failure.problems().stream()
                .map(problem -> new Problem(
                        change.apply(problem.place()), change.apply(problem.cause()), change.apply(problem.fix())))
                .toList());
        changed.initCause(failure.getCause());
        return changed;
    }
}
