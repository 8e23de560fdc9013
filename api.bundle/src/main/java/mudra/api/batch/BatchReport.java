package mudra.api.batch;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import mudra.api.base.Note;

/**
 * What has become of every item of a run.
 *
 * @param ignored the files that were found in folders, and are no clips
 * @param gone the outputs of earlier runs whose sign is no longer there
 * @param notes those on the whole run
 */
public record BatchReport(
        List<Outcome> outcomes, List<Path> ignored, List<String> gone, List<Note> notes, Duration took) {
    public BatchReport {
        outcomes = List.copyOf(outcomes);
        ignored = List.copyOf(ignored);
        gone = List.copyOf(gone);
        notes = List.copyOf(notes);
    }

    public long count(Outcome.Status status) {
        return outcomes.stream().filter(outcome -> outcome.status() == status).count();
    }
}
