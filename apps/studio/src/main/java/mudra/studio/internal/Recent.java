package mudra.studio.internal;

import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The few values that were used last. Safe to share between threads. */
public final class Recent<K, V> {
    private record Used<V>(V value, long at) {}

    private final int capacity;
    private final Consumer<V> dropped;

    /** The one that was used longest ago is first. */
    private final Map<K, Used<V>> kept = new LinkedHashMap<>(16, 0.75f, true);

    public Recent(int capacity, Consumer<V> dropped) {
        this.capacity = capacity;
        this.dropped = dropped;
    }

    public synchronized void put(K key, V value) {
        kept.put(key, new Used<>(value, System.nanoTime()));
        drop(used -> kept.size() > capacity);
    }

    public synchronized Optional<V> use(K key) {
        return Optional.ofNullable(kept.computeIfPresent(key, (same, old) -> new Used<>(old.value, System.nanoTime())))
                .map(Used::value);
    }

    public synchronized void dropIdle(Duration longest) {
        drop(used -> System.nanoTime() - used.at > longest.toNanos());
    }

    /** Tests the oldest first. */
    private void drop(Predicate<Used<V>> which) {
        for (Iterator<Used<V>> all = kept.values().iterator(); all.hasNext(); ) {
            Used<V> used = all.next();
            if (which.test(used)) {
                all.remove();
                dropped.accept(used.value);
            }
        }
    }
}
