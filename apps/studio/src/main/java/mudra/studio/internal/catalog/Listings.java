package mudra.studio.internal.catalog;

import java.util.Map;
import mudra.api.clip.Handshape;
import mudra.api.paradigm.Paradigm;
import mudra.io.file.Endings;
import mudra.io.json.Json;
import mudra.io.report.Reports;
import mudra.studio.internal.http.Call;
import mudra.studio.internal.http.Reply;

/** Lists what the live bundles supply. */
record Listings(RequestJobs jobs) {
    Reply registry(Call call) {
        String id = call.option("paradigm").orElse(Paradigm.DEFAULT_ID);
        return jobs.answer((job, notes) -> Reply.json(json -> Reports.registry(json, job.paradigm(id))));
    }

    Reply paradigms() {
        return jobs.answer((job, notes) -> Reply.json(json -> Reports.paradigms(json, job.paradigms())));
    }

    Reply wardrobe() {
        return jobs.answer((job, notes) -> Reply.json(json -> Reports.wardrobe(json, job.wardrobe())));
    }

    Reply formats() {
        return jobs.answer((job, notes) -> Reply.json(json -> {
            json.writeStartArray();
            for (String ending : job.formats().outputEndings()) {
                json.writeStartObject();
                json.writeStringField("ending", ending);
                json.writeStringField("kind", Endings.isFilm(job, ending) ? "film" : "clip");
                json.writeEndObject();
            }
            json.writeEndArray();
        }));
    }

    Reply handshapes() {
        return jobs.answer((job, notes) -> Reply.json(json -> {
            json.writeStartArray();
            for (Handshape shape : job.handshapes().values()) {
                json.writeStartObject();
                json.writeStringField("name", shape.name());
                json.writeStringField("description", shape.description());
                json.writeObjectFieldStart("values");
                for (Map.Entry<String, Double> value : shape.values().entrySet()) {
                    Json.writeNumber(json, value.getKey(), value.getValue());
                }
                json.writeEndObject();
                json.writeEndObject();
            }
            json.writeEndArray();
        }));
    }
}
