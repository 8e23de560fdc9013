package mudra.speech.internal;

import java.util.HashMap;
import java.util.Map;

/** Reads the languages' tables. */
public final class Pairs {
    private Pairs() {}

    /** Reads keys and values that take turns, with white space between them. */
    public static Map<String, String> of(String table) {
        String[] cells = table.strip().split("\\s+", -1);
        Map<String, String> pairs = new HashMap<>();
        for (int i = 0; i < cells.length; i += 2) {
            pairs.put(cells[i], cells[i + 1]);
        }
        return Map.copyOf(pairs);
    }
}
