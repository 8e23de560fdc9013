package mudra.engine.internal.deploy;

import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * The time that a thread has had to end a call, added up at each check. A wall clock would also count the time in which
 * the machine was busy with other work, or asleep.
 */
final class TimeSpent {
    private static final int FEWEST_LOOKS = 10;
    private static final long LONGEST_PAUSE_NANOS = 100_000_000;

    /** A check counts for at least this part of its pause, or a loop that polls a socket would never be caught. */
    private static final int LEAST_SHARE = 8;

    private final Thread thread;
    private final Duration limit;
    private long processorNanos = -1;
    private long spentNanos;

    TimeSpent(Thread thread, Duration limit) {
        this.thread = thread;
        this.limit = limit;
    }

    /** Returns the nanoseconds to wait between two checks. */
    static long pause(Duration limit) {
        return Math.min(LONGEST_PAUSE_NANOS, TimeUnit.NANOSECONDS.convert(limit) / FEWEST_LOOKS);
    }

    /** Adds the pause that has just passed, and tells whether the limit is reached. */
    boolean look() {
        long before = processorNanos;
        processorNanos = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
        long used = before < 0 ? 0 : processorNanos - before;
        // A thread that waits for input counts as runnable too, but uses no processor.
        boolean computes = used > 0 && thread.getState() == Thread.State.RUNNABLE;
        spentNanos += computes ? Math.max(used, pause(limit) / LEAST_SHARE) : pause(limit);
        return spentNanos >= TimeUnit.NANOSECONDS.convert(limit);
    }

    /** Returns the end of the message for a call that has reached the limit. */
    String verdict() {
        return " hangs: it did not end within "
                + BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }
}
