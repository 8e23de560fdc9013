package mudra.engine.internal.plan;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import mudra.api.base.MudraException;
import org.jspecify.annotations.Nullable;

/**
 * A place where a job calls a plugin's stage or calibrator, one thread at a time. The caller only marks its way in and
 * out, with no clock, lock or allocation, and another thread judges whether it hangs.
 */
public final class PluginCall {
    private final String subject;
    private final long plugin;
    private final Consumer<MudraException> failJob;
    private final AtomicLong entries = new AtomicLong();
    private volatile @Nullable Thread inside;
    private volatile @Nullable MudraException failure;
    private boolean interrupted;

    public PluginCall(String subject, long plugin, Consumer<MudraException> failJob) {
        this.subject = subject;
        this.plugin = plugin;
        this.failJob = failJob;
    }

    /** One stay of a thread in the plugin's code. {@code number} tells it from the same thread's next stay. */
    public record Stay(Thread thread, long number) {}

    /** Returns what is called, such as "the stage wave". */
    public String subject() {
        return subject;
    }

    /** Returns the install number of the plugin. */
    public long plugin() {
        return plugin;
    }

    public Optional<Stay> stay() {
        return Optional.ofNullable(inside).map(thread -> new Stay(thread, entries.get()));
    }

    public Optional<MudraException> failure() {
        return Optional.ofNullable(failure);
    }

    /** Makes this call and all later ones throw, and interrupts the thread if it is still inside. */
    public synchronized void abort(MudraException why) {
        failure = why;
        Thread thread = inside;
        if (thread != null) {
            interrupted = true;
            thread.interrupt();
        }
    }

    /** Ends the job of an aborted call, whether or not its thread has come back. */
    public void failJob() {
        failure().ifPresent(failJob);
    }

    public void enter() {
        throwIfAborted();
        entries.lazySet(entries.getPlain() + 1);
        inside = Thread.currentThread();
    }

    public void leave() {
        inside = null;
        throwIfAborted();
    }

    private void throwIfAborted() {
        MudraException why = failure;
        if (why != null) {
            clearOwnInterrupt();
            failJob();
            throw new MudraException(why.problems());
        }
    }

    /** The thread belongs to the caller, whose later work must not meet this interrupt. */
    private synchronized void clearOwnInterrupt() {
        if (interrupted) {
            interrupted = false;
            Thread.interrupted();
        }
    }
}
