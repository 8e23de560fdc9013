package mudra.format.lipsync.internal;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mudra.api.base.Source;
import mudra.api.clip.ReadContext;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;

/** Files of JSON objects: one a line, in a list, or in a list that one object wraps. */
final class JsonEvents {
    private static final Pattern CLIP_FIELD = Pattern.compile("(?i)\"keys\"\\s*:");

    private JsonEvents() {}

    /** Tells whether a file starts as JSON that is not Mudra's own, and shows all these patterns. */
    static boolean startsWith(Source source, Pattern... signs) {
        String head = Json.head(source);
        return Stream.of("{", "[", "//", "/*").anyMatch(head::startsWith)
                && Json.formatOf(source)
                        .filter(format -> format.startsWith("mudra"))
                        .isEmpty()
                && !CLIP_FIELD.matcher(head).find()
                && Stream.of(signs).allMatch(sign -> sign.matcher(head).find());
    }

    /** Returns the events. {@code isEvent} tells one from an object that wraps them. */
    static List<JsonValue> read(Source source, ReadContext context, Predicate<JsonValue> isEvent) {
        return Json.readAll(source, context.limits(), context.notes()).stream()
                .flatMap(root -> unwrap(root, isEvent).stream())
                .toList();
    }

    private static List<JsonValue> unwrap(JsonValue root, Predicate<JsonValue> isEvent) {
        if (root.isArray()) {
            return root.items();
        }
        if (!root.isObject() || isEvent.test(root)) {
            return List.of(root);
        }
        return root.fields().values().stream()
                .filter(JsonValue::isArray)
                .map(JsonValue::items)
                .filter(items -> items.stream().anyMatch(item -> item.isObject() && isEvent.test(item)))
                .findFirst()
                .orElse(List.of(root));
    }
}
