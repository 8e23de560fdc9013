package mudra.engine.internal.deploy;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Runs a plugin's code on a thread of its own, so that one which hangs holds up nothing else. */
record TimedCall(Duration timeout, StuckThreads stuck) {
    /** Runs work, and throws a {@link Fault} if it fails or hangs. {@code subject} says what was running just then. */
    <T> T call(Supplier<String> subject, Callable<T> work) throws InterruptedException {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = spawn("mudra-plugin-trial", task);
        TimeSpent spent = new TimeSpent(thread, timeout);
        try {
            while (true) {
                try {
                    return task.get(TimeSpent.pause(timeout), TimeUnit.NANOSECONDS);
                } catch (TimeoutException stillAtWork) {
                    if (spent.look()) {
                        String reason = subject.get() + spent.verdict();
                        task.cancel(true);
                        stuck.add("a plugin that was being tried: " + reason, thread::isAlive);
                        throw Fault.refused(reason);
                    }
                }
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof Fault fault
                    ? fault
                    : Fault.refused(subject.get() + " failed: " + Fault.words(e));
        } finally {
            task.cancel(true);
        }
    }

    static Thread spawn(String name, Runnable work) {
        Thread thread = new Worker(name, work);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** Whether the caller is a plugin or a listener that the deployer is waiting for. */
    static boolean onOwnThread() {
        return Thread.currentThread() instanceof Worker;
    }

    private static final class Worker extends Thread {
        Worker(String name, Runnable work) {
            super(work, name);
        }
    }
}
