package mudra.engine.internal.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mudra.api.base.Content;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.paradigm.Calibrator;
import mudra.api.paradigm.ParadigmStatus;
import mudra.api.paradigm.Stage;
import mudra.engine.internal.paradigm.Definition;
import mudra.engine.internal.paradigm.DefinitionFile;

/**
 * A paradigm's definition matched with live services. It has a pipeline only if all of them are there.
 *
 * @param suppliers the install numbers of the bundles that supply the file, its calibrator and its stages
 * @param file with all that it extends; empty if that is missing or wrong
 * @param definers the bundles that those files come from
 */
public record Assembly(
        Supplied<Content> source,
        ParadigmStatus status,
        Optional<Pipeline> pipeline,
        Set<Long> suppliers,
        Optional<DefinitionFile> file,
        List<Supplied<Content>> definers,
        List<Note> doubts) {
    private static final String BROKEN = "a mended definition: ";

    /** Returns why the file cannot be read, if it cannot. */
    public Optional<String> fault() {
        return status.waitingFor().stream()
                .filter(lack -> lack.startsWith(BROKEN))
                .map(lack -> lack.substring(BROKEN.length()))
                .findFirst();
    }

    static Assembly broken(Supplied<Content> source, String id, MudraException fault) {
        return waiting(source, id, BROKEN + fault.getMessage());
    }

    static Assembly waiting(Supplied<Content> source, String id, String lack) {
        ParadigmStatus status = new ParadigmStatus(id, "", List.of(), List.of(source.origin()), List.of(lack));
        return new Assembly(
                source,
                status,
                Optional.empty(),
                Set.of(source.installed()),
                Optional.empty(),
                List.of(source),
                List.of());
    }

    /** Of two definitions of one id, only a working, newer build of the same bundle replaces the first. */
    Assembly orSuccessor(Assembly later) {
        boolean succeeds = later.source.bundle().equals(source.bundle())
                && later.status.ready()
                && Supplied.NEWEST_LAST.compare(later.source, source) > 0;
        return succeeds ? later : this;
    }

    static Assembly of(
            Supplied<Content> source, DefinitionFile file, List<Supplied<Content>> inheritedFrom, Plan plan) {
        Definition definition = file.definition();
        List<Supplied<Content>> definers =
                Stream.concat(Stream.of(source), inheritedFrom.stream()).toList();
        Set<Long> own = definers.stream().map(Supplied::installed).collect(Collectors.toSet());
        List<String> waiting = new ArrayList<>();
        Optional<Supplied<Calibrator>> calibrator = find(
                own, "calibrator", definition.calibrator(), plan.supplied(Calibrator.class), Calibrator::id, waiting);
        List<Supplied<Stage>> offered = plan.supplied(Stage.class);
        List<Supplied<Stage>> stages = definition.stages().stream()
                .flatMap(wanted -> find(own, "stage", wanted, offered, Stage::id, waiting).stream())
                .sorted(Comparator.comparing(stage -> stage.part().phase()))
                .toList();
        checkOrder(definition, stages.stream().map(stage -> stage.part().id()).toList());
        Set<String> bundles =
                new LinkedHashSet<>(definers.stream().map(Supplied::origin).toList());
        calibrator.ifPresent(found -> bundles.add(found.origin()));
        stages.forEach(stage -> bundles.add(stage.origin()));
        Set<Long> suppliers = new HashSet<>(own);
        calibrator.ifPresent(found -> suppliers.add(found.installed()));
        stages.forEach(stage -> suppliers.add(stage.installed()));
        ParadigmStatus status = new ParadigmStatus(
                definition.paradigm().id(),
                definition.description(),
                stages.stream()
                        .map(stage -> new ParadigmStatus.SuppliedStage(
                                stage.part().id(),
                                stage.bundle(),
                                stage.version().toString()))
                        .toList(),
                List.copyOf(bundles),
                waiting);
        return new Assembly(
                source,
                status,
                calibrator
                        .filter(found -> status.ready())
                        .map(found -> new Pipeline(
                                plan.tuned(definition.paradigm()),
                                found.part(),
                                stages.stream().map(Supplied::part).toList(),
                                definition.doubts())),
                suppliers,
                Optional.of(file),
                definers,
                definition.doubts());
    }

    /** Phases come before the definition's order, so they may overrule it. */
    private static void checkOrder(Definition definition, List<String> running) {
        for (Definition.Order order : definition.orders()) {
            int second = running.indexOf(order.second());
            if (second >= 0 && running.indexOf(order.first()) > second) {
                throw new MudraException(
                        order.place(),
                        order.first() + " cannot run before " + order.second() + ", since its phase is later",
                        "Name a stage of the same phase, or change the phase.");
            }
        }
    }

    /** Prefers the definition's own bundles, so that two versions of a plugin never mix; then the newest. */
    private static <T> Optional<Supplied<T>> find(
            Set<Long> own,
            String kind,
            Definition.Wanted wanted,
            List<Supplied<T>> candidates,
            Function<T, String> id,
            List<String> waiting) {
        Optional<Supplied<T>> found = candidates.stream()
                .filter(candidate -> id.apply(candidate.part()).equals(wanted.id())
                        && wanted.accepts(candidate.bundle(), candidate.version()))
                .max(Comparator.<Supplied<T>, Boolean>comparing(candidate -> own.contains(candidate.installed()))
                        .thenComparing(Supplied.NEWEST_LAST));
        if (found.isEmpty()) {
            waiting.add("the " + kind + " " + wanted);
        }
        return found;
    }
}
