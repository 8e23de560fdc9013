package mudra.engine.internal.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import mudra.api.base.MudraException;
import mudra.api.paradigm.ParadigmStatus;
import org.jspecify.annotations.Nullable;

/** The parts that are live, and the plan that new jobs lease. A plan never changes: a change of parts retires it. */
public final class Plans {
    private final List<Supplied<?>> parts = new ArrayList<>();
    private final Set<Lease> leases = new HashSet<>();
    private @Nullable Plan current;

    /** The install numbers of all plugins, and of those among them whose parts new jobs get. */
    private final Set<Long> plugins = new HashSet<>();

    private Set<Long> admitted = Set.of();
    private List<ParadigmStatus> announced = List.of();
    private long revision;

    /** Held weakly, since a job may make any number of decoders. A thread that hangs keeps its own call alive. */
    private final Set<PluginCall> calls = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    public synchronized void add(Supplied<?> part) {
        parts.add(part);
        changed(part);
    }

    /** Removes this very part, without running a plugin's {@code equals}. */
    @SuppressWarnings("ReferenceEquality")
    public synchronized void remove(Supplied<?> part) {
        parts.removeIf(other -> other == part);
        changed(part);
    }

    /** Returns a number that grows when a part that new jobs get comes or goes, other than by a switch. */
    public synchronized long revision() {
        return revision;
    }

    /** Makes a bundle's parts mere candidates, until {@link #switchOver} lets them in. */
    public synchronized void withhold(long bundle) {
        plugins.add(bundle);
    }

    /** Forgets a bundle that is uninstalled. */
    public synchronized void forget(long bundle) {
        parts.removeIf(part -> part.installed() == bundle);
        plugins.remove(bundle);
    }

    /** Gives new jobs the parts of some plugins in place of others', in one step. */
    public synchronized void switchOver(Set<Long> entering, Set<Long> leaving) {
        admitted = admittedAfter(entering, leaving);
        current = null;
    }

    /** Names the paradigms of plugins that wait, so that a job can say what they wait for. */
    public synchronized void announce(List<ParadigmStatus> waiting) {
        if (!waiting.equals(announced)) {
            announced = waiting;
            current = null;
        }
    }

    /** Leases the current plan. It is built here, so the many changes of a boot cost one build. */
    public synchronized Lease lease() {
        if (current == null) {
            current = new Plan(partsWith(admitted), announced);
        }
        Lease lease = new Lease(current, admitted);
        leases.add(lease);
        return lease;
    }

    /** Returns the plan that a switch would give, with each part wrapped. It holds no lock while candidates run. */
    public Lease trial(Set<Long> entering, Set<Long> leaving, UnaryOperator<Supplied<?>> wrap) {
        List<Supplied<?>> tried;
        synchronized (this) {
            tried = partsWith(admittedAfter(entering, leaving));
        }
        return new Lease(new Plan(tried.stream().map(wrap).toList(), List.of()), Set.of());
    }

    /** Returns what completes once every job that began with a plugin has ended, so that it can be uninstalled. */
    public synchronized CompletableFuture<Void> drained(long plugin) {
        return CompletableFuture.allOf(leases.stream()
                .filter(lease -> lease.held.contains(plugin))
                .map(lease -> lease.ended)
                .toArray(CompletableFuture<?>[]::new));
    }

    /** Returns the places where jobs call plugins' stages and calibrators. */
    public List<PluginCall> calls() {
        synchronized (calls) {
            return calls.stream().toList();
        }
    }

    private void changed(Supplied<?> part) {
        if (serves(part, admitted)) {
            current = null;
            revision++;
        }
    }

    private boolean serves(Supplied<?> part, Set<Long> live) {
        return !plugins.contains(part.installed()) || live.contains(part.installed());
    }

    private List<Supplied<?>> partsWith(Set<Long> live) {
        return parts.stream().filter(part -> serves(part, live)).toList();
    }

    private Set<Long> admittedAfter(Set<Long> entering, Set<Long> leaving) {
        Set<Long> after = new HashSet<>(admitted);
        after.removeAll(leaving);
        after.addAll(entering);
        return Set.copyOf(after);
    }

    /** One job's hold on a plan. */
    public final class Lease implements AutoCloseable {
        private final Set<Long> held;
        private final CompletableFuture<Void> ended = new CompletableFuture<>();

        /** Null once closed, so that a job which its caller keeps does not keep a plugin's classes. */
        private volatile @Nullable Plan plan;

        private volatile @Nullable MudraException hang;

        private Lease(Plan plan, Set<Long> held) {
            this.held = held;
            this.plan = held.isEmpty() ? plan : new Plan(plan, new WatchedParts(held, this::newCall));
        }

        public Optional<MudraException> hang() {
            return Optional.ofNullable(hang);
        }

        private PluginCall newCall(String subject, long plugin) {
            PluginCall call = new PluginCall(subject, plugin, this::fail);
            calls.add(call);
            return call;
        }

        /** Lets go of the plugins here, since the thread that would close the job may never come back. */
        private void fail(MudraException why) {
            hang = why;
            close();
        }

        public Plan plan() {
            Plan leased = plan;
            if (leased == null) {
                MudraException why = hang;
                throw why == null ? new IllegalStateException("the job is closed") : new MudraException(why.problems());
            }
            return leased;
        }

        @Override
        public void close() {
            plan = null;
            synchronized (Plans.this) {
                leases.remove(this);
            }
            ended.complete(null);
        }
    }
}
