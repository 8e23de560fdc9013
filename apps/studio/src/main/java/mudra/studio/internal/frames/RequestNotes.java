package mudra.studio.internal.frames;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mudra.api.base.Note;
import mudra.api.base.Notes;

/** The notes of one request, each once, from all the jobs that serve it. */
final class RequestNotes implements Notes {
    private static final int MOST = 200;

    private final Set<Note> notes = new LinkedHashSet<>();
    private boolean overflowed;

    @Override
    public synchronized void add(Note note) {
        if (notes.size() < MOST) {
            notes.add(note);
        } else {
            overflowed |= !notes.contains(note);
        }
    }

    synchronized List<Note> all() {
        return overflowed
                ? Stream.concat(notes.stream(), Stream.of(new Note("", "there are more notes than these " + MOST)))
                        .toList()
                : List.copyOf(notes);
    }
}
