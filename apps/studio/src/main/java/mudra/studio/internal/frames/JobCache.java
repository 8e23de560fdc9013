package mudra.studio.internal.frames;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.base.Notes;
import mudra.studio.internal.Recent;
import mudra.studio.internal.http.Attempt;

/** Keeps the last few values that each need an open job. A job is closed once its value is dropped and nobody uses it. */
final class JobCache<K, V> {
    private final Mudra mudra;
    private final Recent<K, Kept> kept;
    private final AtomicLong clearings = new AtomicLong();
    private boolean closed;

    private final class Kept {
        final Job job;
        final V value;
        int holders = 1;

        Kept(Job job, V value) {
            this.job = job;
            this.value = value;
        }
    }

    JobCache(Mudra mudra, int capacity) {
        this.mudra = mudra;
        kept = new Recent<>(capacity, this::release);
    }

    /** Returns what comes of using a value, or nothing if it is not kept. */
    <R> Optional<R> use(K key, Function<V, R> use) {
        return hold(key).map(held -> {
            try {
                Attempt.uses(held.job);
                return use.apply(held.value);
            } finally {
                release(held);
            }
        });
    }

    /** Makes a value in a new job, uses it, and keeps it unless that fails. */
    <R> R create(K key, Notes notes, Function<Job, V> make, Function<V, R> use) {
        long began = clearings.get();
        Job job = Attempt.open(mudra, notes);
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
        kept.dropIdle(longest);
    }

    /** Drops everything, and keeps nothing that is being made now. */
    synchronized void clear() {
        clearings.incrementAndGet();
        kept.dropIdle(Duration.ofNanos(-1));
    }

    synchronized void close() {
        closed = true;
        clear();
    }

    private synchronized boolean put(K key, Kept thing, long began) {
        boolean keeps = !closed && began == clearings.get() && kept.use(key).isEmpty();
        if (keeps) {
            kept.put(key, thing);
        }
        return keeps;
    }

    private synchronized Optional<Kept> hold(K key) {
        Optional<Kept> thing = kept.use(key);
        thing.ifPresent(found -> found.holders++);
        return thing;
    }

    private synchronized void release(Kept thing) {
        if (--thing.holders == 0) {
            thing.job.close();
        }
    }
}
