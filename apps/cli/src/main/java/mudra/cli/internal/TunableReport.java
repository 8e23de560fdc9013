package mudra.cli.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mudra.api.Job;
import mudra.api.paradigm.ParadigmStatus;
import mudra.api.paradigm.Tunable;
import mudra.io.json.Json;
import mudra.io.text.Numbers;

/** The tunable values of every paradigm that is ready, under the keys that {@code --set} takes. */
final class TunableReport {
    private final Map<String, Tunable> byKey = new LinkedHashMap<>();

    TunableReport(Job job) {
        job.paradigms().stream()
                .filter(ParadigmStatus::ready)
                .map(ParadigmStatus::id)
                .forEach(id ->
                        job.paradigm(id).tunables().forEach(tunable -> byKey.put(id + "/" + tunable.path(), tunable)));
    }

    List<List<String>> rows() {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("key", "value", "least", "most")));
        byKey.forEach((key, tunable) -> rows.add(List.of(
                key,
                Numbers.format(tunable.value()),
                Numbers.format(tunable.least()),
                Numbers.format(tunable.most()))));
        return rows;
    }

    void write(JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (Map.Entry<String, Tunable> entry : byKey.entrySet()) {
            json.writeStartObject();
            json.writeStringField("key", entry.getKey());
            Json.writeNumber(json, "value", entry.getValue().value());
            Json.writeNumber(json, "least", entry.getValue().least());
            Json.writeNumber(json, "most", entry.getValue().most());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
