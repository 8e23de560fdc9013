package mudra.studio.internal.catalog;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import mudra.api.base.Limits;
import mudra.api.base.Source;
import mudra.api.draw.ColorPair;
import mudra.api.puppet.Look;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Text;
import mudra.studio.internal.http.Call;
import mudra.studio.internal.http.Refusal;
import mudra.studio.internal.http.Reply;

/** Opens, saves and fills in looks. */
final class LookRequests {
    private static final String FORMAT = "mudra-look/1";

    private final RequestJobs jobs;
    private final Saves saves;

    LookRequests(RequestJobs jobs) {
        this.jobs = jobs;
        saves = new Saves(jobs.workspace().looks());
    }

    Reply outfit(Call call) {
        return jobs.answer((job, notes) -> {
            Look outfit =
                    job.looks().outfit(jobs.exchange().look(job, call.json().allowOnly("look")));
            return Reply.json(json -> {
                json.writeStartObject();
                writeDress(json, outfit);
                jobs.exchange().writeNotes(json, notes);
                json.writeEndObject();
            });
        });
    }

    Reply names() {
        return jobs.answer((job, notes) -> Reply.json(json -> {
            String[] names = saved().keySet().toArray(String[]::new);
            json.writeArray(names, 0, names.length);
        }));
    }

    Reply open(Call call) {
        String name = tidy(call.part("name"));
        return jobs.answer((job, notes) -> {
            Path file = saved().get(name);
            if (file != null) {
                Source source = Source.of(file);
                Look look = job.looks().readLook(source);
                return Reply.json(json -> write(json, look, comment(Json.read(source, Limits.DEFAULT, job.notes()))));
            }
            if (job.wardrobe().stream()
                    .noneMatch(entry -> !entry.isItem() && entry.id().equals(name))) {
                throw new Refusal(404, "There is no look " + Text.quote(name) + ".");
            }
            return Reply.json(json -> write(json, job.look(name), Optional.empty()));
        });
    }

    Reply save(Call call) {
        String name = tidy(call.part("name"));
        return jobs.answer((job, notes) -> {
            JsonValue sent = call.json();
            Json.requireFormat(sent, FORMAT);
            Look look = jobs.exchange().readLook(job, sent);
            // Fails unless the body and all items are there.
            job.rigs().anatomy(look);
            Path file = saved().getOrDefault(name, saves.file(name, ".look.json"));
            return jobs.withNotes(
                    saves.write(call, name, file, out -> {
                        try (JsonGenerator json = Json.writer(out, 2)) {
                            write(json, look, comment(sent));
                            json.writeRaw('\n');
                        }
                    }),
                    notes);
        });
    }

    private Map<String, Path> saved() {
        Map<String, Path> byName = new TreeMap<>();
        for (Path file : saves.files()) {
            String name = String.valueOf(file.getFileName());
            if (Text.fold(name).endsWith(".json")
                    && Json.formatOf(Source.of(file))
                            .filter("mudra-look"::equals)
                            .isPresent()) {
                byName.put(tidy(Saves.name(name.replaceFirst("(?i)(\\.look)?\\.json$", ""))), file);
            }
        }
        return byName;
    }

    private static String tidy(String name) {
        return Normalizer.normalize(Text.trim(name), Normalizer.Form.NFC);
    }

    private static Optional<String> comment(JsonValue look) {
        return look.find("comment").filter(JsonValue::isText).map(JsonValue::text);
    }

    private static void write(JsonGenerator json, Look look, Optional<String> comment) throws IOException {
        json.writeStartObject();
        json.writeStringField("format", FORMAT);
        if (comment.isPresent()) {
            json.writeStringField("comment", comment.get());
        }
        json.writeStringField("body", look.body());
        writeDress(json, look);
        json.writeObjectFieldStart("face");
        for (Map.Entry<String, Look.FacePart> part : new TreeMap<>(look.face()).entrySet()) {
            json.writeObjectFieldStart(part.getKey());
            Json.writeNumbers(
                    json, "offset", part.getValue().offsetX(), part.getValue().offsetY());
            Json.writeNumber(json, "scale", part.getValue().scale());
            json.writeEndObject();
        }
        json.writeEndObject();
        json.writeObjectFieldStart("hands");
        Json.writeNumber(json, "scale", look.handScale());
        json.writeEndObject();
        json.writeEndObject();
    }

    private static void writeDress(JsonGenerator json, Look look) throws IOException {
        Json.writeTexts(json, "wear", look.wear());
        json.writeObjectFieldStart("colors");
        for (Map.Entry<String, ColorPair> pair : new TreeMap<>(look.colors()).entrySet()) {
            json.writeArrayFieldStart(pair.getKey());
            json.writeString(hex(pair.getValue().first()));
            json.writeString(hex(pair.getValue().second()));
            json.writeEndArray();
        }
        json.writeEndObject();
    }

    private static String hex(int argb) {
        return String.format(Locale.ROOT, "#%06X", argb & 0xFFFFFF)
                + (argb >>> 24 == 0xFF ? "" : String.format(Locale.ROOT, "%02X", argb >>> 24));
    }
}
