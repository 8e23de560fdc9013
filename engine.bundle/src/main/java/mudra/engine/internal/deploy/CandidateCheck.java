package mudra.engine.internal.deploy;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import mudra.api.Job;
import mudra.api.base.Content;
import mudra.api.base.Notes;
import mudra.api.paradigm.ParadigmStatus;
import mudra.engine.internal.job.PlanJob;
import mudra.engine.internal.plan.Assembly;
import mudra.engine.internal.plan.Plan;
import mudra.engine.internal.plan.Plans;

/** Tries started candidates in the plan that new jobs would get, and finds those that must stay out of it. */
final class CandidateCheck {
    /** Every job reads these kinds of content as a whole, so one broken file would fail them all. */
    private static final Map<String, Consumer<Job>> CONTENT =
            Map.of("handshapes", Job::handshapes, "wardrobe", Job::wardrobe, "lexicon", Job::lexicons);

    private final TimedCall guard;
    private final List<Plugin> candidates;
    private final Probe probe = new Probe();
    private final Map<String, Fault> faults = new TreeMap<>();

    CandidateCheck(TimedCall guard, List<Plugin> candidates) {
        this.guard = guard;
        this.candidates = candidates;
    }

    /** Returns the faults by file name: none if all may go live. */
    Map<String, Fault> faults(Plans plans, Set<Long> leaving) throws InterruptedException {
        Set<Long> ids = Plugin.ids(candidates);
        try (Plans.Lease trial =
                guard.call(() -> subject("loading it"), () -> plans.trial(ids, leaving, probe::watch))) {
            Plan plan = trial.plan();
            candidates.forEach(candidate -> checkDefinitions(candidate, plan.definitions()));
            Job job = new PlanJob(trial, Notes.IGNORED);
            for (Assembly defined : plan.definitions()) {
                if (faults.isEmpty() && defined.status().ready() && !Collections.disjoint(defined.suppliers(), ids)) {
                    decode(job, defined);
                }
            }
            for (var content : plan.supplied(Content.class)) {
                if (faults.isEmpty() && ids.contains(content.installed())) {
                    read(job, content.part().kind(), plan);
                }
            }
        } catch (Fault fault) {
            blame(ids, fault);
        }
        return faults;
    }

    private void checkDefinitions(Plugin candidate, List<Assembly> all) {
        List<Assembly> own = all.stream()
                .filter(defined -> defined.source().installed() == candidate.id())
                .toList();
        List<ParadigmStatus> unready = own.stream()
                .map(Assembly::status)
                .filter(status -> !status.ready())
                .toList();
        own.stream()
                .flatMap(defined -> defined.fault().stream())
                .findFirst()
                .map(fault -> Fault.refused("a paradigm's definition is broken: " + fault))
                .or(() -> own.stream()
                        .flatMap(defined -> clash(defined, all).stream())
                        .findFirst())
                .or(() -> unready.isEmpty() ? Optional.empty() : Optional.of(waiting(unready)))
                .ifPresent(fault -> faults.put(candidate.file(), fault));
    }

    private Optional<Fault> clash(Assembly defined, List<Assembly> all) {
        Set<Long> ids = Plugin.ids(candidates);
        return all.stream()
                .filter(other -> other.status().id().equals(defined.status().id())
                        && !other.source().bundle().equals(defined.source().bundle())
                        && (!ids.contains(other.source().installed())
                                || other.source().installed() < defined.source().installed()))
                .findFirst()
                .map(other ->
                        Fault.refusedForNow("the paradigm " + other.status().id() + " belongs to "
                                + other.source().bundle() + ". Give yours an id of its own, such as studio@1.0"));
    }

    private static Fault waiting(List<ParadigmStatus> unready) {
        return Fault.waiting(
                unready.stream()
                        .map(status ->
                                "the paradigm " + status.id() + " needs " + String.join(", ", status.waitingFor()))
                        .collect(Collectors.joining("; ")),
                unready);
    }

    private void decode(Job job, Assembly defined) throws InterruptedException {
        String id = defined.status().id();
        try {
            guard.call(() -> "on the probe frame of " + id + ", " + subject("decoding"), () -> {
                probe.decode(job, id);
                return true;
            });
        } catch (Fault fault) {
            long source = defined.source().installed();
            blame(Plugin.ids(candidates).contains(source) ? Set.of(source) : defined.suppliers(), fault);
        }
    }

    private void read(Job job, String kind, Plan plan) throws InterruptedException {
        try {
            guard.call(() -> "reading its " + kind, () -> {
                CONTENT.getOrDefault(kind, unknown -> {}).accept(job);
                return true;
            });
        } catch (Fault fault) {
            // A bundle's files are named after it in messages.
            Set<Long> named = Plugin.ids(candidates.stream()
                    .filter(candidate -> fault.reason.contains(candidate.jar().bundle() + "/" + kind))
                    .toList());
            Set<Long> holders = plan.supplied(Content.class).stream()
                    .filter(content -> content.part().kind().equals(kind))
                    .map(content -> content.installed())
                    .collect(Collectors.toSet());
            blame(named.isEmpty() ? holders : named, Fault.refusedForNow(fault.reason));
        }
    }

    private String subject(String otherwise) {
        return probe.running().map(running -> "the stage " + running.stage()).orElse(otherwise);
    }

    /** Blames the candidate whose stage was running, or else those among the suspects. */
    private void blame(Set<Long> suspects, Fault fault) {
        Set<Long> blamed = probe.running()
                .map(Probe.Running::bundle)
                .filter(Plugin.ids(candidates)::contains)
                .map(Set::of)
                .orElse(suspects);
        candidates.stream()
                .filter(candidate -> blamed.contains(candidate.id()))
                .forEach(candidate -> faults.put(candidate.file(), fault));
    }
}
