package mudra.studio.internal.catalog;

import java.util.Collection;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.base.Note;
import mudra.studio.internal.Exchange;
import mudra.studio.internal.Workspace;
import mudra.studio.internal.http.Reply;

/** Gives each request a job of its own. */
record RequestJobs(Mudra mudra, Exchange exchange) {
    Workspace workspace() {
        return exchange.workspace();
    }

    /** Does some work with a job and the notes that it gathers. */
    Reply answer(BiFunction<Job, Collection<Note>, Reply> work) {
        Collection<Note> notes = new ConcurrentLinkedQueue<>();
        try (Job job = mudra.job(notes::add)) {
            return work.apply(job, notes);
        }
    }

    /** Puts the notes in a header, for an answer whose body has no room for them. */
    Reply withNotes(Reply reply, Collection<Note> notes) {
        return reply.withNotes(notes.stream()
                .map(note -> workspace().withoutPaths(note.toString()))
                .toList());
    }
}
