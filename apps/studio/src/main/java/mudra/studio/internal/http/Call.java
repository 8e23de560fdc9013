package mudra.studio.internal.http;

import java.util.Map;
import java.util.Optional;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Encodings;

/**
 * A request that has passed the access check.
 *
 * @param parts what stood in the braces of the route's pattern, decoded
 */
public record Call(Map<String, String> parts, Map<String, String> query, byte[] body) {
    public String part(String name) {
        return Optional.ofNullable(parts.get(name)).orElseThrow();
    }

    public Optional<String> option(String name) {
        return Optional.ofNullable(query.get(name));
    }

    public String required(String name) {
        return option(name).orElseThrow(() -> new Refusal(400, "The query has no " + name + "."));
    }

    public JsonValue json() {
        Source request = Source.of("request", body);
        Source named = option("encoding")
                .map(Encodings::named)
                .map(request::withEncoding)
                .orElse(request);
        return Json.read(named, Limits.DEFAULT, Notes.IGNORED);
    }
}
