package mudra.studio.internal.frames;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** What the last few previews show. A request holds no job, so it outlasts a change of plugins. */
final class RecentFilmRequests {
    private record Used(FilmRequest shown, long at) {}

    private final int capacity;

    /** The one that was used longest ago is first. */
    private final Map<String, Used> recent = new LinkedHashMap<>(16, 0.75f, true);

    RecentFilmRequests(int capacity) {
        this.capacity = capacity;
    }

    synchronized void put(String id, FilmRequest shown) {
        recent.put(id, new Used(shown, System.nanoTime()));
        if (recent.size() > capacity) {
            recent.remove(recent.keySet().iterator().next());
        }
    }

    synchronized Optional<FilmRequest> use(String id) {
        Optional<FilmRequest> shown = Optional.ofNullable(recent.get(id)).map(Used::shown);
        shown.ifPresent(found -> put(id, found));
        return shown;
    }

    synchronized void dropIdle(Duration longest) {
        recent.values().removeIf(used -> System.nanoTime() - used.at > longest.toNanos());
    }
}
