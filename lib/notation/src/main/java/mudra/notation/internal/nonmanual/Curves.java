package mudra.notation.internal.nonmanual;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import mudra.api.clip.Key;
import mudra.kinematics.Scalars;

/** Overlapping movements of the head, body, face and mouth, which add up. */
final class Curves {
    private static final double MILLISECONDS = 1000;

    /** For each part of a pose, by its dimensions' first letter: the movements, as values by time in milliseconds. */
    private final Map<Character, List<NavigableMap<Long, Map<String, Double>>>> parts = new TreeMap<>();

    /** Adds a movement, given as values by time in seconds. A dimension that a moment does not name is 0 there. */
    void add(Map<Double, Map<String, Double>> moments) {
        NavigableMap<Long, Map<String, Double>> movement = new TreeMap<>();
        moments.forEach((time, values) -> movement.put(Math.round(time * MILLISECONDS), values));
        dimensions(movement)
                .map(id -> id.charAt(0))
                .distinct()
                .forEach(part ->
                        parts.computeIfAbsent(part, key -> new ArrayList<>()).add(movement));
    }

    List<Key> keys() {
        List<Key> keys = new ArrayList<>();
        parts.forEach((part, movements) -> {
            List<String> ids = movements.stream()
                    .flatMap(Curves::dimensions)
                    .filter(id -> id.charAt(0) == part)
                    .distinct()
                    .sorted()
                    .toList();
            movements.stream()
                    .flatMap(movement -> movement.keySet().stream())
                    .distinct()
                    .sorted()
                    .forEach(time -> {
                        Key.Builder key = Key.at(time / MILLISECONDS);
                        for (String id : ids) {
                            double sum = movements.stream()
                                    .mapToDouble(movement -> at(movement, time, id))
                                    .sum();
                            key.value(id, Scalars.clamp(sum, -1, 1));
                        }
                        keys.add(key.build());
                    });
        });
        return keys;
    }

    private static Stream<String> dimensions(Map<Long, Map<String, Double>> movement) {
        return movement.values().stream().flatMap(values -> values.keySet().stream());
    }

    private static double at(NavigableMap<Long, Map<String, Double>> movement, long time, String id) {
        var before = movement.floorEntry(time);
        var after = movement.ceilingEntry(time);
        if (before == null || after == null) {
            return 0;
        }
        double from = before.getValue().getOrDefault(id, 0.0);
        double share = (time - before.getKey()) / (double) Math.max(1, after.getKey() - before.getKey());
        return from + (after.getValue().getOrDefault(id, 0.0) - from) * share;
    }
}
