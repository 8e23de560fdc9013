package mudra.composer.internal.motion;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mudra.api.clip.Key;
import mudra.composer.internal.text.Directions;

/** Lays the affect that a text asks for over a sign's own. */
final class Moods {
    private Moods() {}

    /** A feeling replaces the sign's feelings, and a question marker its markers. */
    static List<Key> keys(Step step) {
        List<Key> own = step.take().lanes.getOrDefault(Lane.AFFECT, List.of());
        if (step.mood().isEmpty()) {
            return own;
        }
        Set<Boolean> replaced =
                step.mood().keySet().stream().map(Directions::isMarker).collect(Collectors.toSet());
        return (own.isEmpty() ? List.of(Key.at(0).build()) : own)
                .stream()
                        .map(key -> {
                            Map<String, Double> weights =
                                    new TreeMap<>(key.affect().orElse(Map.of()));
                            weights.keySet().removeIf(emotion -> replaced.contains(Directions.isMarker(emotion)));
                            weights.putAll(step.mood());
                            return key.copyAt(key.time()).affect(weights).build();
                        })
                        .toList();
    }
}
