package mudra.studio.internal.frames;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.base.Notes;
import mudra.studio.internal.http.Attempt;
import org.jspecify.annotations.Nullable;

/** Keeps the last few values that each need an open job. A job is closed once its value is dropped and nobody uses it. */
final class JobCache<K, V> {
    private final Mudra mudra;
    private final int capacity;

    /** The one that was used longest ago is first. */
    private final Map<K, Kept> kept = new LinkedHashMap<>(16, 0.75f, true);

    private long clearings;
    private boolean closed;

    private final class Kept {
        final Job job;
        final V value;
        int holders = 1;
        long usedAt = System.nanoTime();

        Kept(Job job, V value) {
            this.job = job;
            this.value = value;
        }
    }

    JobCache(Mudra mudra, int capacity) {
        this.mudra = mudra;
        this.capacity = capacity;
    }

    /** Returns what comes of using a value, or nothing if it is not kept. */
    <R> Optional<R> use(K key, Function<V, R> use) {
        Kept held = hold(key);
        if (held == null) {
            return Optional.empty();
        }
        try {
            Attempt.uses(held.job);
            return Optional.of(use.apply(held.value));
        } finally {
            release(held);
        }
    }

    /** Makes a value in a new job, uses it, and keeps it unless that fails. */
    <R> R create(K key, Notes notes, Function<Job, V> make, Function<V, R> use) {
        long began = clearings();
        Job job = mudra.job(notes);
        boolean shelved = false;
        try {
            V value = make.apply(job);
            R result = use.apply(value);
            shelved = put(key, new Kept(job, value), began);
            return result;
        } finally {
            if (!shelved) {
                job.close();
            }
        }
    }

    synchronized void dropIdle(Duration longest) {
        drop(thing -> System.nanoTime() - thing.usedAt > longest.toNanos());
    }

    /** Drops everything, and keeps nothing that is being made now. */
    synchronized void clear() {
        clearings++;
        drop(thing -> true);
    }

    synchronized void close() {
        closed = true;
        clear();
    }

    private synchronized long clearings() {
        return clearings;
    }

    private synchronized boolean put(K key, Kept thing, long began) {
        if (closed || began != clearings || kept.putIfAbsent(key, thing) != null) {
            return false;
        }
        if (kept.size() > capacity) {
            drop(kept.values().iterator().next()::equals);
        }
        return true;
    }

    private void drop(Predicate<Kept> which) {
        for (Kept thing : kept.values().stream().filter(which).toList()) {
            kept.values().remove(thing);
            release(thing);
        }
    }

    private synchronized @Nullable Kept hold(K key) {
        Kept thing = kept.get(key);
        if (thing != null) {
            thing.holders++;
            thing.usedAt = System.nanoTime();
        }
        return thing;
    }

    private synchronized void release(Kept thing) {
        if (--thing.holders == 0) {
            thing.job.close();
        }
    }
}
