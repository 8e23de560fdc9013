package mudra.engine.internal.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.ReentrantLock;
import mudra.api.base.MudraException;
import mudra.engine.internal.plan.PluginCall;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The tests make each look themselves, so none depends on a clock. The limit is ten looks at a thread that waits. */
@Timeout(60)
class HangWatchTest {
    private final List<PluginCall> calls = new ArrayList<>();
    private final List<Long> setAside = new ArrayList<>();
    private final List<String> failedJobs = new CopyOnWriteArrayList<>();
    private final StuckThreads stuck = new StuckThreads();
    private final HangWatch watch = new HangWatch(
            () -> calls,
            Duration.ofSeconds(1),
            (plugin, reason) -> {
                setAside.add(plugin);
                return new MudraException("plugin " + plugin, reason, "");
            },
            stuck);

    @Test
    void aLongJobOfSlowFramesNeverHangs() throws InterruptedException {
        PluginCall call = call(1);
        for (int frame = 0; frame < 200; frame++) {
            call.enter();
            look(5);
            call.leave();
        }
        look(200);

        assertThat(setAside).isEmpty();
        assertThat(failedJobs).isEmpty();
    }

    @Test
    void aCallThatComesBackThrowsAndLeavesNoInterrupt() {
        PluginCall call = call(1);
        call.enter();
        call.abort(new MudraException("", "it hangs", ""));

        assertThatThrownBy(call::leave).hasMessage("it hangs");
        assertThat(Thread.interrupted()).isFalse();
        assertThatThrownBy(call::enter).hasMessage("it hangs");
    }

    @Test
    void aPluginThatWaitsForTheLockOfOneThatHangsIsNotBlamed() throws InterruptedException {
        ReentrantLock shared = new ReentrantLock();
        Semaphore release = new Semaphore(0);
        CountDownLatch holding = new CountDownLatch(1);
        Thread holder = inside(call(1), () -> {
            shared.lock();
            try {
                holding.countDown();
                release.acquireUninterruptibly();
            } finally {
                shared.unlock();
            }
        });
        holding.await();
        Thread waiter = inside(call(2), () -> {
            shared.lock();
            try {
                release.release();
            } finally {
                shared.unlock();
            }
        });
        while (!shared.hasQueuedThread(waiter) || waiter.getState() != Thread.State.WAITING) {
            Thread.sleep(1);
        }

        look(200);

        assertThat(setAside).containsExactly(1L);
        assertThat(failedJobs).containsExactly("job 1: plugin 1", "job 2: plugin 1");
        assertThat(stuck.reasons()).hasSize(2).containsOnly("plugin 1: stage 1 hangs: it did not end within 1 s");
        release.release();
        holder.join();
        waiter.join();
        assertThat(stuck.reasons()).isEmpty();
    }

    private PluginCall call(long plugin) {
        PluginCall call = new PluginCall(
                "stage " + plugin,
                plugin,
                why -> failedJobs.add(
                        "job " + plugin + ": " + why.problems().get(0).place()));
        calls.add(call);
        return call;
    }

    private static Thread inside(PluginCall call, Runnable work) {
        Thread thread = new Thread(() -> {
            call.enter();
            work.run();
            call.leave();
        });
        // Leaving an aborted call throws, as another test shows.
        thread.setUncaughtExceptionHandler((self, aborted) -> {});
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private void look(int times) throws InterruptedException {
        for (int i = 0; i < times; i++) {
            watch.look();
        }
    }
}
