package mudra.cli.internal.batch;

import java.util.List;
import java.util.Locale;
import mudra.api.base.Note;
import mudra.api.base.Problem;

/** What has become of an item. */
record Outcome(PlannedItem item, Status status, List<Problem> problems, List<Note> notes) {
    enum Status {
        RENDERED,
        /** It was up to date. */
        SKIPPED,
        FAILED,
        /** The run has not come to it. */
        PENDING;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Outcome pending(PlannedItem item) {
        return new Outcome(item, Status.PENDING, List.of(), List.of());
    }

    boolean hasOutput() {
        return status == Status.RENDERED || status == Status.SKIPPED;
    }

    String output() {
        return hasOutput() ? item.output() : "";
    }

    List<String> problemTexts() {
        return problems.stream().map(Problem::toString).toList();
    }

    List<String> noteTexts() {
        return notes.stream().map(Note::toString).toList();
    }
}
