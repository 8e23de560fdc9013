package mudra.engine.internal.deploy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import mudra.api.Mudra;
import mudra.api.MudraOptions;
import mudra.api.PluginStatus;
import mudra.api.base.MudraException;
import mudra.engine.internal.plan.Plans;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/** Keeps the live plugins in step with the folder that the framework property {@code mudra.plugins} names. */
public final class Deployer implements AutoCloseable {
    public static final String FOLDER = "mudra.plugins";
    private static final String TIMEOUT = "mudra.plugins.timeout";
    private static final String STAGE_TIMEOUT = "mudra.plugins.stage.timeout";
    private static final String INTERVAL = "mudra.plugins.interval";

    private final Plans plans;
    private final PluginStates states = new PluginStates();
    private final StuckThreads stuck = new StuckThreads();
    private final CompletableFuture<Void> firstLook = new CompletableFuture<>();
    private final CountDownLatch closed = new CountDownLatch(1);
    private @Nullable Runnable unstarted;
    private long triedAt = -1;

    /** Must come before the parts are tracked, so that no plugin of an earlier engine gets into a plan. */
    public Deployer(BundleContext context, Plans plans, ServiceComponentRuntime components) {
        this.plans = plans;
        String path = context.getProperty(FOLDER);
        if (path == null) {
            firstLook.complete(null);
            return;
        }
        TimedCall guard = new TimedCall(millis(context, TIMEOUT, MudraOptions.DEFAULT.pluginTimeout()), stuck);
        Duration interval = millis(context, INTERVAL, Duration.ofMillis(250));
        PluginsFolder folder =
                new PluginsFolder(Path.of(path), context.getDataFile("").toPath());
        Swap swap = new Swap(plans, new Bundles(context, plans), new Starter(components, guard), states);
        Hangs hangs = new Hangs(context, plans, guard.timeout().plus(interval), new ConcurrentLinkedQueue<>());
        HangWatch hangWatch =
                new HangWatch(plans::calls, millis(context, STAGE_TIMEOUT, guard.timeout()), hangs, stuck);
        unstarted = () -> {
            TimedCall.spawn("mudra-plugin-hangs", () -> hangWatch.runUntil(closed));
            watch(path, folder, swap, hangs, interval);
        };
    }

    /** Returns once the jars that were there at the start are dealt with. The first call starts the watch. */
    public void awaitFirstLook() {
        if (firstLook.isDone() || TimedCall.onOwnThread()) {
            return;
        }
        // Not at activation: the bundles that a probe needs may start after the engine.
        synchronized (this) {
            if (unstarted != null) {
                TimedCall.spawn("mudra-plugins", unstarted);
                unstarted = null;
            }
        }
        firstLook.join();
    }

    public List<PluginStatus> statuses() {
        awaitFirstLook();
        return states.statuses();
    }

    public List<String> stuckThreads() {
        return stuck.reasons();
    }

    public Mudra.Subscription listen(Consumer<List<PluginStatus>> listener) {
        awaitFirstLook();
        states.listeners.add(listener);
        return () -> states.listeners.remove(listener);
    }

    @Override
    public void close() {
        closed.countDown();
        firstLook.complete(null);
    }

    private void watch(String path, PluginsFolder folder, Swap swap, Hangs hangs, Duration interval) {
        try {
            do {
                try {
                    hangs.retire(states, swap);
                    PluginsFolder.Changes changes = folder.look();
                    states.setbacks.remove(path);
                    follow(changes, swap);
                } catch (IOException e) {
                    // The plugins stay if a network folder cannot be read for a moment.
                    states.setBack(path, null, Fault.waiting(PluginsFolder.cause(e)));
                } catch (RuntimeException e) {
                    System.getLogger(Deployer.class.getName()).log(System.Logger.Level.DEBUG, "a swap failed", e);
                }
                folder.keepOnly(states.jars());
                states.publish();
                firstLook.complete(null);
            } while (!closed.await(interval.toMillis(), TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            firstLook.complete(null);
            swap.retireAll();
            folder.keepOnly(List.of());
        }
    }

    private void follow(PluginsFolder.Changes changes, Swap swap) throws InterruptedException {
        changes.deleted().forEach(states.setbacks::remove);
        changes.deleted().forEach(states.hung::remove);
        changes.unusable().forEach((file, fault) -> states.setBack(file, null, fault));
        Map<String, Jar> arriving = new TreeMap<>();
        for (Jar jar : changes.arrived().values()) {
            states.setbacks.remove(jar.file());
            Plugin live = states.live.get(jar.file());
            if (live == null || differ(live.jar(), jar)) {
                arriving.put(jar.file(), jar);
            }
        }
        long revision = plans.revision();
        if (!arriving.isEmpty() || !changes.deleted().isEmpty() || revision != triedAt) {
            triedAt = revision;
            states.setbacks.values().stream()
                    .filter(setback -> setback.fault().curable)
                    .flatMap(setback -> setback.jar().stream())
                    .forEach(jar -> arriving.put(jar.file(), jar));
            try {
                swap.make(arriving, new HashSet<>(changes.deleted()));
            } catch (RuntimeException e) {
                Fault fault = Fault.refusedForNow("the swap failed: " + Fault.words(e));
                arriving.forEach((file, jar) -> states.setBack(file, jar, fault));
            }
        }
        plans.announce(states.unready());
    }

    private static boolean differ(Jar one, Jar other) {
        try {
            return Files.mismatch(one.copy(), other.copy()) >= 0;
        } catch (IOException e) {
            return true;
        }
    }

    private static Duration millis(BundleContext context, String property, Duration otherwise) {
        String value = context.getProperty(property);
        if (value != null && !value.matches("[1-9]\\d{0,17}")) {
            throw new MudraException(property, value + " is not a time", "Give whole milliseconds, 1 or more.");
        }
        return value == null ? otherwise : Duration.ofMillis(Long.parseLong(value));
    }
}
