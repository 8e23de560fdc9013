package mudra.io.report;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.base.Problem;
import mudra.api.base.Source;
import mudra.io.json.JsonObject;

/** What checking one file has found. */
public record Finding(String file, List<Problem> problems, List<Note> notes) {
    /** Checks a file in a job of its own. A file that cannot be opened is a finding too. */
    public static Finding of(Mudra mudra, String file, Supplier<Source> opening) {
        List<Note> notes = new CopyOnWriteArrayList<>();
        try (Job job = mudra.job(notes::add)) {
            return new Finding(file, job.formats().validate(opening.get()), notes);
        } catch (MudraException unreadable) {
            return new Finding(file, unreadable.problems(), notes);
        }
    }

    public static Stream<JsonObject> report(List<Finding> findings) {
        return findings.stream()
                .map(finding -> new JsonObject()
                        .put("file", finding.file)
                        .put("valid", finding.problems.isEmpty())
                        .put("problems", finding.problems)
                        .put("notes", finding.notes.stream().map(Note::toString)));
    }
}
