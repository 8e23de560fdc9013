package mudra.engine.internal.deploy;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import mudra.api.base.MudraException;
import mudra.api.paradigm.ParadigmStatus;
import mudra.engine.internal.plan.Assembly;
import mudra.engine.internal.plan.Plans;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;

/** Takes plugins that hang from the {@link HangWatch} to the deployer's thread, which alone may change the states. */
record Hangs(BundleContext context, Plans plans, Duration longestWait, Queue<Report> reports)
        implements HangWatch.Remedy {
    record Report(long plugin, String reason, CountDownLatch handled) {}

    @Override
    public MudraException setAside(long plugin, String reason) throws InterruptedException {
        Bundle bundle = context.getBundle(plugin);
        String name =
                bundle == null ? "a plugin" : "the plugin " + bundle.getSymbolicName() + " " + bundle.getVersion();
        Report report = new Report(plugin, reason, new CountDownLatch(1));
        reports.add(report);
        // The wait has an end, since the call that hangs may be a listener's, on the deployer's own thread.
        var unused = report.handled().await(longestWait.toMillis(), TimeUnit.MILLISECONDS);
        return new MudraException(
                name, reason, "This build of it is set aside. Put a mended one in the plugins folder.");
    }

    /** Retires the reported builds that are still live. A newer build of the same file is not to blame. */
    void retire(PluginStates states, Swap swap) throws InterruptedException {
        for (Report report = reports.poll(); report != null; report = reports.poll()) {
            long id = report.plugin();
            Optional<Plugin> live = states.live.values().stream()
                    .filter(plugin -> plugin.id() == id)
                    .findFirst();
            try {
                if (live.isPresent()) {
                    Plugin plugin = live.get();
                    Fault fault = Fault.hung(report.reason(), paradigmsOf(plugin, report.reason()));
                    states.hung.put(plugin.file(), new PluginStates.Setback(Optional.of(plugin.jar()), fault));
                    swap.make(new TreeMap<>(), new HashSet<>(Set.of(plugin.file())));
                    plans.announce(states.unready());
                    states.publish();
                }
            } finally {
                report.handled().countDown();
            }
        }
    }

    /** Returns a plugin's paradigms as waiting, so that later jobs learn why they are gone. */
    private List<ParadigmStatus> paradigmsOf(Plugin plugin, String reason) {
        try (Plans.Lease lease = plans.lease()) {
            return lease.plan().definitions().stream()
                    .filter(defined -> defined.source().installed() == plugin.id())
                    .map(Assembly::status)
                    .map(status -> new ParadigmStatus(
                            status.id(),
                            status.description(),
                            List.of(),
                            status.bundles(),
                            List.of("a mended " + plugin.file() + ", in which " + reason)))
                    .toList();
        }
    }
}
