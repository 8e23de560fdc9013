package mudra.engine.internal.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import mudra.api.base.Content;
import mudra.api.base.MudraException;
import mudra.api.lexicon.Lexicon;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.ParadigmStatus;
import mudra.engine.internal.paradigm.DefinitionFile;
import mudra.engine.internal.paradigm.Tuning;
import mudra.io.text.Text;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Version;

/** One unchanging set of parts, and the paradigms assembled from them. */
public final class Plan {
    private final List<Supplied<?>> parts;
    private final Map<String, Assembly> paradigms;
    private final List<Assembly> definitions;

    /** The paradigms of plugins that are not live yet. */
    private final Map<String, ParadigmStatus> announced;

    private final Map<Content, Lexicon> lexicons;
    private final @Nullable WatchedParts watched;

    Plan(List<Supplied<?>> live, List<ParadigmStatus> waiting) {
        definitions = new ArrayList<>();
        announced = new TreeMap<>();
        lexicons = new ConcurrentHashMap<>();
        watched = null;
        parts = live.stream()
                .sorted(Comparator.comparingLong(Supplied::installed))
                .toList();
        paradigms = Assembler.paradigms(this, definitions::add);
        waiting.stream()
                .filter(status -> !paradigms.containsKey(status.id()))
                .forEach(status -> announced.put(status.id(), status));
    }

    /** Makes one job's view of a plan, whose pipelines are watched for hangs. */
    Plan(Plan shared, WatchedParts watched) {
        parts = shared.parts;
        paradigms = shared.paradigms;
        definitions = shared.definitions;
        announced = shared.announced;
        lexicons = shared.lexicons;
        this.watched = watched;
    }

    /** Returns what would become of a folder's first definition, were it installed. */
    public Assembly tryOut(Content folder) {
        Supplied<Content> extra = new Supplied<>(folder, "", Version.emptyVersion, Long.MAX_VALUE);
        return new Plan(Stream.concat(parts.stream(), Stream.of(extra)).toList(), List.of())
                .definitions.stream()
                        .filter(defined -> defined.source().installed() == extra.installed())
                        .findFirst()
                        .orElseThrow();
    }

    /** Returns every definition file, whether or not it is the one that serves its id. */
    public List<Assembly> definitions() {
        return List.copyOf(definitions);
    }

    /** Returns all services of a type, in the order in which their bundles were installed. Of two versions of one bundle, only the newer counts. */
    public <T> List<T> all(Class<T> type) {
        return supplied(type).stream()
                .filter(part -> parts.stream().noneMatch(other -> other.supersedes(part)))
                .map(Supplied::part)
                .toList();
    }

    /** Returns the first service of a type. {@code job} says what it does, for the message. */
    public <T> T one(Class<T> type, String job) {
        return all(type).stream()
                .findFirst()
                .orElseThrow(() -> new MudraException(
                        "",
                        "no running bundle " + job,
                        "Start a bundle that offers the " + type.getSimpleName() + " service."));
    }

    public List<Content> content(String kind) {
        return all(Content.class).stream()
                .filter(content -> content.kind().equals(kind))
                .toList();
    }

    /** Returns where all jobs keep the lexicons that they have opened from the plan's folders. */
    public Map<Content, Lexicon> openedLexicons() {
        return lexicons;
    }

    public List<ParadigmStatus> statuses() {
        return Stream.concat(paradigms.values().stream().map(Assembly::status), announced.values().stream())
                .toList();
    }

    /** Returns the paradigms that one extends and whose units it keeps. */
    public List<String> playedBy(String id) {
        return Optional.ofNullable(paradigms.get(id))
                .flatMap(Assembly::file)
                .map(DefinitionFile::plays)
                .orElse(List.of());
    }

    /** Returns a paradigm that is ready. {@code place} is who asks for it, for the message. */
    public Pipeline pipeline(String id, String place) {
        ParadigmStatus waiting = announced.get(id);
        if (waiting != null) {
            throw notReady(waiting, place);
        }
        Assembly assembly = paradigms.get(id);
        if (assembly == null) {
            throw new MudraException(
                    place,
                    "unknown paradigm " + Text.quote(id),
                    paradigms.isEmpty()
                            ? "Start the bundle mudra.registry."
                            : "The paradigms are " + String.join(", ", paradigms.keySet()) + ".");
        }
        Pipeline pipeline = assembly.pipeline().orElseThrow(() -> notReady(assembly.status(), place));
        return watched == null ? pipeline : watched.watch(pipeline, this);
    }

    private static MudraException notReady(ParadigmStatus status, String place) {
        return new MudraException(
                place,
                "the paradigm " + status.id() + " is not ready: it waits for " + String.join("; ", status.waitingFor()),
                "Install or start what it lacks.");
    }

    Paradigm tuned(Paradigm defined) {
        List<Tuning> tunings = all(Tuning.class);
        return tunings.isEmpty() ? defined : tunings.get(tunings.size() - 1).apply(defined);
    }

    /** Returns all services of a type, each with its bundle. */
    public <T> List<Supplied<T>> supplied(Class<T> type) {
        return parts.stream().flatMap(part -> part.as(type)).toList();
    }
}
