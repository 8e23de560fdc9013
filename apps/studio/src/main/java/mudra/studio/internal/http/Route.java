package mudra.studio.internal.http;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * One operation of the API.
 *
 * @param pattern the path below {@code /api/}, such as {@code jobs/{id}}
 * @param queued whether it waits for a free core; one that is not must answer at once, even under load
 */
public record Route(String method, String pattern, boolean queued, Function<Call, Reply> handler) {
    public static Route of(String method, String pattern, Function<Call, Reply> handler) {
        return new Route(method, pattern, true, handler);
    }

    public static Route instant(String method, String pattern, Function<Call, Reply> handler) {
        return new Route(method, pattern, false, handler);
    }

    /** Returns what a path has in place of the pattern's braces, if it fits. */
    public Optional<Map<String, String>> match(List<String> path) {
        String[] steps = pattern.split("/", -1);
        if (steps.length != path.size()) {
            return Optional.empty();
        }
        Map<String, String> parts = new HashMap<>();
        for (int i = 0; i < steps.length; i++) {
            if (steps[i].startsWith("{") && !path.get(i).isEmpty()) {
                parts.put(steps[i].substring(1, steps[i].length() - 1), path.get(i));
            } else if (!steps[i].equals(path.get(i))) {
                return Optional.empty();
            }
        }
        return Optional.of(parts);
    }
}
