package mudra.engine.internal.deploy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mudra.api.PluginStatus;
import mudra.api.PluginStatus.State;
import mudra.api.paradigm.ParadigmStatus;
import org.jspecify.annotations.Nullable;

/** Where each plugin stands. Only the deployer's thread changes it, and others see what that publishes. */
final class PluginStates {
    /** A file that is not live, with its jar if that could be read. */
    record Setback(Optional<Jar> jar, Fault fault) {}

    final Map<String, Plugin> live = new TreeMap<>();
    final Map<String, Setback> setbacks = new TreeMap<>();

    /** Builds that hung while they were live. Each is listed until its file is deleted, or a build of it goes live. */
    final Map<String, Setback> hung = new TreeMap<>();

    /** The thread that has removed a plugin takes it out of here. */
    final List<PluginStatus> draining = new CopyOnWriteArrayList<>();

    final List<Consumer<List<PluginStatus>>> listeners = new CopyOnWriteArrayList<>();
    private volatile List<PluginStatus> published = List.of();

    void setBack(String file, @Nullable Jar jar, Fault fault) {
        setbacks.put(file, new Setback(Optional.ofNullable(jar), fault));
    }

    List<PluginStatus> statuses() {
        return published;
    }

    List<Jar> jars() {
        return Stream.concat(
                        live.values().stream().map(Plugin::jar),
                        setbacks.values().stream().flatMap(setback -> setback.jar().stream()))
                .toList();
    }

    /** Returns the paradigms of the plugins that are not live. */
    List<ParadigmStatus> unready() {
        return Stream.concat(hung.values().stream(), setbacks.values().stream())
                .flatMap(setback -> setback.fault().unready.stream())
                .toList();
    }

    void publish() {
        List<PluginStatus> all = new ArrayList<>(draining);
        live.values().forEach(plugin -> all.add(plugin.jar().status(State.LIVE, "")));
        BiConsumer<String, Setback> list = (file, setback) -> all.add(setback.jar()
                .map(jar -> jar.status(setback.fault().state, setback.fault().reason))
                .orElseGet(() -> new PluginStatus(file, "", "", setback.fault().state, setback.fault().reason)));
        hung.forEach(list);
        setbacks.forEach(list);
        all.sort(Comparator.comparing(PluginStatus::file).thenComparing(PluginStatus::state));
        if (!all.equals(published)) {
            announce(List.copyOf(all));
        }
    }

    private void announce(List<PluginStatus> statuses) {
        published = statuses;
        for (Consumer<List<PluginStatus>> listener : listeners) {
            try {
                listener.accept(statuses);
            } catch (RuntimeException | LinkageError | AssertionError e) {
                System.getLogger(PluginStates.class.getName()).log(System.Logger.Level.DEBUG, "a listener failed", e);
            }
        }
    }
}
