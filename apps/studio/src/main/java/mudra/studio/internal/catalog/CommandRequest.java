package mudra.studio.internal.catalog;

import java.util.Base64;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mudra.api.base.FrameRate;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Encodings;
import mudra.io.text.Numbers;
import mudra.io.text.Rates;
import mudra.io.text.Text;
import mudra.studio.internal.http.Call;

/**
 * What a command is asked to do. The body is a file if the query has a {@code name}, and else JSON. An option stands in the
 * query or in the JSON.
 */
record CommandRequest(Call call, JsonValue json) {
    private static final String ENCODING = "encoding";
    private static final String FACE_FPS = "faceFps";
    private static final JsonValue NOTHING = Json.parse("request", "{}");

    /** Allows these fields, beside those that every command takes. */
    static CommandRequest of(Call call, String... fields) {
        boolean hasJson = call.option("name").isEmpty() && call.body().length > 0;
        String[] allowed = Stream.concat(
                        Stream.of(fields), Stream.of("paradigm", "rig", "look", "model", ENCODING, FACE_FPS))
                .toArray(String[]::new);
        return hasJson ? new CommandRequest(call, call.json().allowOnly(allowed)) : ofQuery(call);
    }

    static CommandRequest ofQuery(Call call) {
        return new CommandRequest(call, NOTHING);
    }

    /** Returns the body as a file. It lies in no folder, so nothing that it names is read. */
    static Source upload(Call call) {
        return ofQuery(call).source(fileName(call.required("name")), call.body());
    }

    /** Returns the body if it is a file, or else the file in a field, as {@code {"name", "base64"}}. */
    Optional<Source> file(String field) {
        return call.option("name").isPresent() ? Optional.of(upload(call)) : attached(field);
    }

    Optional<Source> attached(String field) {
        return json.find(field).map(file -> {
            String name = fileName(file.allowOnly("name", "base64").get("name").text());
            try {
                return source(
                        name,
                        Base64.getDecoder().decode(file.get("base64").text().replaceAll("\\s", "")));
            } catch (IllegalArgumentException e) {
                throw new MudraException(name, "its content is not Base64", "Encode the file's bytes again.", e);
            }
        });
    }

    Optional<String> option(String name) {
        return call.option(name).or(() -> json.find(name).map(CommandRequest::text));
    }

    boolean flag(String name) {
        return call.option(name)
                .map(text -> switch (Text.fold(text)) {
                    case "true" -> true;
                    case "false" -> false;
                    default -> throw bad(name, text, "true or false");
                })
                .orElseGet(() -> json.bool(name, false));
    }

    FrameRate rate() {
        return rate("fps").orElse(FrameRate.DEFAULT);
    }

    private Optional<FrameRate> rate(String name) {
        return option(name).map(text -> Rates.parse(text).orElseThrow(() -> bad(name, text, Rates.WANTED)));
    }

    /** Returns a file of this request, with the encoding and the frame rate that the request gives. */
    private Source source(String name, byte[] bytes) {
        Source plain = Source.of(name, bytes);
        Source file =
                option(ENCODING).map(Encodings::named).map(plain::withEncoding).orElse(plain);
        return rate(FACE_FPS).map(rate -> file.withFrameRate(rate.perSecond())).orElse(file);
    }

    static MudraException bad(String option, String text, String wanted) {
        return new MudraException(option, Text.quote(text) + " cannot be used", "Give " + wanted + ".");
    }

    /** Spells a value as a query would. */
    private static String text(JsonValue value) {
        if (value.isArray()) {
            return value.items().stream().map(CommandRequest::text).collect(Collectors.joining(","));
        }
        return value.isNumber() ? Numbers.formatTime(value.number()) : value.text();
    }

    private static String fileName(String name) {
        String last = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
        return last.isBlank() ? "upload" : last.replaceAll("\\p{Cc}", " ");
    }
}
