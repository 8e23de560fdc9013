package mudra.engine.internal.deploy;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import mudra.api.base.MudraException;
import mudra.api.base.Problem;
import mudra.engine.internal.plan.PluginCall;

/** Finds the calls of live plugins that do not end. Each call is timed alone, so a job may take as long as it needs. */
final class HangWatch {
    /** Keeps new jobs from a plugin. */
    interface Remedy {
        /** Returns the error for the job, once the plugin is set aside. */
        MudraException setAside(long plugin, String reason) throws InterruptedException;
    }

    private record Seen(PluginCall.Stay stay, TimeSpent spent) {}

    private final Supplier<List<PluginCall>> calls;
    private final Duration limit;
    private final Remedy remedy;
    private final StuckThreads stuck;
    private Map<PluginCall, Seen> underWay = Map.of();

    HangWatch(Supplier<List<PluginCall>> calls, Duration limit, Remedy remedy, StuckThreads stuck) {
        this.calls = calls;
        this.limit = limit;
        this.remedy = remedy;
        this.stuck = stuck;
    }

    void runUntil(CountDownLatch closed) {
        try {
            while (!closed.await(TimeSpent.pause(limit), TimeUnit.NANOSECONDS)) {
                try {
                    look();
                } catch (OutOfMemoryError e) {
                    // Some job has filled the heap for a moment. The watch must outlast that.
                    underWay = Map.of();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    void look() throws InterruptedException {
        Map<PluginCall, Seen> before = underWay;
        underWay = new HashMap<>();
        Map<PluginCall, Seen> lasting = new HashMap<>();
        for (PluginCall call : calls.get()) {
            call.stay().ifPresent(stay -> {
                Seen seen = before.get(call);
                if (seen != null && seen.stay().equals(stay)) {
                    lasting.put(call, seen);
                } else {
                    underWay.put(call, new Seen(stay, new TimeSpent(stay.thread(), limit)));
                }
            });
        }
        underWay.putAll(lasting);
        for (Map.Entry<PluginCall, Seen> entry : lasting.entrySet()) {
            if (entry.getKey().failure().isEmpty()) {
                judge(entry.getKey(), entry.getValue());
            }
        }
    }

    private void judge(PluginCall call, Seen seen) throws InterruptedException {
        Optional<PluginCall> awaited = awaitedBy(seen.stay().thread());
        if (awaited.isPresent()) {
            // It is not at fault. It fails only if the call that holds its lock never comes back.
            Optional<MudraException> failure = awaited.get().failure();
            if (failure.isPresent()) {
                fail(call, failure.get());
            }
        } else if (seen.spent().look() && call.stay().equals(Optional.of(seen.stay()))) {
            fail(
                    call,
                    remedy.setAside(call.plugin(), call.subject() + seen.spent().verdict()));
        }
    }

    private void fail(PluginCall call, MudraException why) throws InterruptedException {
        call.abort(why);
        Problem problem = why.problems().get(0);
        stuck.add(problem.place() + ": " + problem.cause(), () -> call.stay().isPresent());
        call.failJob();
    }

    /** Follows the locks that a thread waits for to the last call that holds one. In a deadlock, each is at fault. */
    private Optional<PluginCall> awaitedBy(Thread thread) {
        Set<Long> met = new HashSet<>(Set.of(thread.getId()));
        Optional<PluginCall> awaited = Optional.empty();
        for (long owner = lockOwner(thread.getId()); owner >= 0; owner = lockOwner(owner)) {
            if (!met.add(owner)) {
                return Optional.empty();
            }
            for (Map.Entry<PluginCall, Seen> other : underWay.entrySet()) {
                if (other.getValue().stay().thread().getId() == owner) {
                    awaited = Optional.of(other.getKey());
                }
            }
        }
        return awaited;
    }

    private static long lockOwner(long thread) {
        ThreadInfo state = ManagementFactory.getThreadMXBean().getThreadInfo(thread);
        return state == null ? -1 : state.getLockOwnerId();
    }
}
