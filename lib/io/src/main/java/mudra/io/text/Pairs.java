package mudra.io.text;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads tables that are written as text. */
public final class Pairs {
    private Pairs() {}

    /** Reads keys and values that take turns, with white space between them, and keeps their order. */
    public static Map<String, String> of(String table) {
        String[] cells = table.strip().split("\\s+", -1);
        Map<String, String> pairs = new LinkedHashMap<>();
        for (int i = 0; i < cells.length; i += 2) {
            pairs.put(cells[i], cells[i + 1]);
        }
        return Collections.unmodifiableMap(pairs);
    }
}
