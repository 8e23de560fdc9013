package mudra.engine.internal.deploy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import mudra.api.PluginStatus;
import mudra.engine.internal.plan.Plans;

/** Installs beside the old, starts, probes, switches new jobs over, drains, uninstalls and refreshes. */
record Swap(Plans plans, Bundles bundles, Starter starter, PluginStates states) {
    /** Makes as much of a change as passes, in one step. Jars go in together, so they may need each other. */
    void make(Map<String, Jar> arriving, Set<String> deleted) throws InterruptedException {
        while (!arriving.isEmpty() || deleted.stream().anyMatch(states.live::containsKey)) {
            List<Plugin> leaving = withDependents(states.live.values().stream()
                    .filter(plugin -> arriving.containsKey(plugin.file()) || deleted.contains(plugin.file()))
                    .toList());
            // A plugin is wired to one build of another for good, so it is installed anew with the next.
            Map<String, Jar> jars = new TreeMap<>(arriving);
            leaving.stream()
                    .filter(plugin -> !deleted.contains(plugin.file()))
                    .forEach(plugin -> jars.putIfAbsent(plugin.file(), plugin.jar()));
            Map<String, Fault> faults = attempt(jars.values(), leaving);
            if (faults.isEmpty()) {
                arriving.keySet().forEach(states.setbacks::remove);
                return;
            }
            // A plugin that is only waiting may pass once the broken ones are removed.
            if (faults.values().stream().anyMatch(fault -> !fault.curable)) {
                faults.values().removeIf(fault -> fault.curable);
            }
            Set<String> arrivals = Set.copyOf(arriving.keySet());
            if (faults.keySet().stream().anyMatch(arrivals::contains)) {
                faults.keySet().retainAll(arrivals);
                faults.forEach((file, fault) -> setBack(file, arriving, fault));
            } else {
                faults.forEach((file, fault) -> spare(file, fault, arriving, deleted));
            }
        }
    }

    /** Retires all plugins, as the engine stops. */
    void retireAll() {
        switchOver(List.of(), List.copyOf(states.live.values()));
    }

    private void setBack(String file, Map<String, Jar> arriving, Fault fault) {
        Optional.ofNullable(arriving.remove(file)).ifPresent(jar -> states.setBack(file, jar, fault));
    }

    /** Keeps a live plugin from a new build that it fails with. If what it needs was deleted, it goes too. */
    private void spare(String file, Fault fault, Map<String, Jar> arriving, Set<String> deleted) {
        List<Plugin> causes = states.live.values().stream()
                .filter(other -> !other.file().equals(file)
                        && withDependents(List.of(other)).stream()
                                .anyMatch(dependent -> dependent.file().equals(file)))
                .toList();
        if (causes.stream().anyMatch(cause -> deleted.contains(cause.file()))) {
            deleted.add(file);
            states.setbacks.putIfAbsent(
                    file,
                    new PluginStates.Setback(
                            Optional.ofNullable(states.live.get(file)).map(Plugin::jar), fault));
        } else {
            Fault breaks = Fault.refusedForNow("it would break " + file + ": " + fault.reason);
            causes.forEach(cause -> setBack(cause.file(), arriving, breaks));
        }
    }

    private List<Plugin> withDependents(List<Plugin> plugins) {
        List<Plugin> all = new ArrayList<>(plugins);
        for (int i = 0; i < all.size(); i++) {
            for (Plugin other : states.live.values()) {
                if (!all.contains(other) && other.needs(all.get(i))) {
                    all.add(other);
                }
            }
        }
        return all;
    }

    /** Switches over if all the jars pass. If not, it leaves all as it was, and returns the faults by file name. */
    private Map<String, Fault> attempt(Collection<Jar> jars, List<Plugin> leaving) throws InterruptedException {
        Map<String, Fault> faults = new TreeMap<>();
        List<Plugin> candidates = new ArrayList<>();
        boolean passed = false;
        try {
            // Of two that claim one paradigm, the first installed keeps it.
            for (Jar jar : jars.stream()
                    .sorted(Comparator.comparing(jar -> !states.live.containsKey(jar.file())))
                    .toList()) {
                check(jar.file(), faults, () -> candidates.add(bundles.install(jar)));
            }
            bundles.offerOnly(Stream.concat(
                            candidates.stream(),
                            states.live.values().stream().filter(plugin -> !leaving.contains(plugin)))
                    .toList());
            for (Plugin candidate : faults.isEmpty() ? candidates : List.<Plugin>of()) {
                check(candidate.file(), faults, () -> starter.start(candidate));
            }
            for (Plugin candidate : faults.isEmpty() ? candidates : List.<Plugin>of()) {
                check(candidate.file(), faults, () -> starter.checkComponents(candidate));
            }
            if (faults.isEmpty() && !candidates.isEmpty()) {
                faults.putAll(new CandidateCheck(starter.guard(), candidates).faults(plans, Plugin.ids(leaving)));
            }
            passed = faults.isEmpty();
            if (passed) {
                switchOver(candidates, leaving);
            }
            return faults;
        } finally {
            bundles.offerOnly(states.live.values());
            if (!passed) {
                discard(candidates);
            }
        }
    }

    private void switchOver(List<Plugin> entering, List<Plugin> leaving) {
        plans.switchOver(Plugin.ids(entering), Plugin.ids(leaving));
        leaving.forEach(plugin -> states.live.remove(plugin.file()));
        entering.forEach(plugin -> states.live.put(plugin.file(), plugin));
        entering.forEach(plugin -> states.hung.remove(plugin.file()));
        List<PluginStatus> statuses = leaving.stream()
                .map(plugin ->
                        plugin.jar().status(PluginStatus.State.DRAINING, "jobs that began with it have yet to end"))
                .toList();
        states.draining.addAll(statuses);
        // Listeners hear of every swap, even of one that drains at once and keeps its version.
        states.publish();
        for (int i = 0; i < leaving.size(); i++) {
            Plugin plugin = leaving.get(i);
            PluginStatus status = statuses.get(i);
            var drained = plans.drained(plugin.id());
            TimedCall.spawn("mudra-plugin-removal", () -> {
                drained.join();
                bundles.remove(plugin.bundle());
                states.draining.remove(status);
            });
        }
    }

    /** Waits a little for the removals, so that the next attempt does not meet these bundles' services. */
    private void discard(List<Plugin> candidates) throws InterruptedException {
        List<Thread> removals = candidates.stream()
                .map(plugin -> TimedCall.spawn("mudra-plugin-removal", () -> bundles.remove(plugin.bundle())))
                .toList();
        for (Thread removal : removals) {
            removal.join(Math.min(1000, starter.guard().timeout().toMillis()));
        }
    }

    private static void check(String file, Map<String, Fault> faults, Check check) throws InterruptedException {
        try {
            check.run();
        } catch (Fault fault) {
            faults.put(file, fault);
        }
    }

    private interface Check {
        void run() throws InterruptedException;
    }
}
