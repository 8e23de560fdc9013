package mudra.engine.internal.body;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import mudra.api.base.Note;
import mudra.api.base.Notes;
import mudra.api.puppet.Look;
import mudra.api.puppet.Puppet;

/** The puppets that the parts of one job used last, so that a look is dressed once and not for each film. */
public final class SharedPuppets {
    /** Few are kept, since each puppet holds its decoded artwork. */
    private static final int MOST_KEPT = 4;

    private record Dressed(Puppet puppet, List<Note> notes) {}

    /** The least recently used comes first. */
    private final Map<Look, Dressed> kept = new LinkedHashMap<>();

    /** Dresses a look unless that is done, and gives the notes of its dressing to whoever asks. */
    public synchronized Puppet get(Look look, Function<Notes, Puppet> dressing, Notes notes) {
        Dressed dressed = kept.remove(look);
        if (dressed == null) {
            List<Note> heard = new CopyOnWriteArrayList<>();
            dressed = new Dressed(dressing.apply(heard::add), heard);
            // This loads the artwork now, so that the first caller gets its notes too.
            dressed.puppet().files();
        }
        kept.put(look, dressed);
        if (kept.size() > MOST_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        dressed.notes().forEach(notes::add);
        return dressed.puppet();
    }

    public synchronized void clear() {
        kept.clear();
    }
}
