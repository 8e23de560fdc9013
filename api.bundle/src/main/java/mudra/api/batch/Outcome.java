package mudra.api.batch;

import java.util.List;
import mudra.api.base.Note;
import mudra.api.base.Problem;

/** What has become of an item. */
public record Outcome(BatchItem item, Status status, List<Problem> problems, List<Note> notes) {
    public Outcome {
        problems = List.copyOf(problems);
        notes = List.copyOf(notes);
    }

    /** How far an item has come. */
    public enum Status {
        RENDERED,
        /** It was up to date. */
        SKIPPED,
        FAILED,
        /** No run has come to it. */
        PENDING
    }

    /** Tells whether its file is there and up to date. */
    public boolean hasOutput() {
        return status == Status.RENDERED || status == Status.SKIPPED;
    }
}
