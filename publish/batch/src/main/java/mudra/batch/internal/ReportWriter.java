package mudra.batch.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import mudra.api.batch.BatchItem;
import mudra.api.batch.BatchReport;
import mudra.api.batch.Outcome;
import mudra.io.json.Json;
import mudra.io.table.Table;
import mudra.io.table.TextCells;

/** Writes a run's report as JSON for programs, as CSV for spreadsheets, and as a gallery. */
record ReportWriter(Path folder, BatchReport report) {
    static final String FORMAT = "mudra-batch/1";
    static final List<String> COLUMNS =
            List.of("status", "gloss", "input", "sign", "look", "paradigm", "output", "error", "notes");

    static String word(Outcome.Status status) {
        return status.name().toLowerCase(Locale.ROOT);
    }

    static String output(Outcome outcome) {
        return outcome.hasOutput() ? outcome.item().output() : "";
    }

    static List<String> texts(List<?> values) {
        return values.stream().map(Object::toString).toList();
    }

    void write(ReportFiles into) {
        into.write(ReportFiles.JSON, out -> {
            try (JsonGenerator json = Json.writer(out, 2)) {
                writeJson(json);
            }
            out.write('\n');
        });
        into.write(ReportFiles.CSV, this::writeCsv);
        into.write(ReportFiles.GALLERY, out -> out.write(gallery().getBytes(StandardCharsets.UTF_8)));
    }

    String gallery() {
        Path name = folder.toAbsolutePath().normalize().getFileName();
        return Gallery.page(name == null ? "Signs" : name.toString(), report);
    }

    private void writeJson(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("format", FORMAT);
        json.writeNumberField("total", report.outcomes().size());
        for (Outcome.Status status : Outcome.Status.values()) {
            json.writeNumberField(word(status), report.count(status));
        }
        Json.writeNumber(json, "seconds", report.took().toMillis() / 1000.0);
        Json.writeTexts(json, "notes", texts(report.notes()));
        Json.writeTexts(json, "ignored", texts(report.ignored()));
        Json.writeTexts(json, "gone", report.gone());
        json.writeArrayFieldStart("items");
        for (Outcome outcome : report.outcomes()) {
            BatchItem item = outcome.item();
            json.writeStartObject();
            json.writeStringField("status", word(outcome.status()));
            json.writeStringField("gloss", item.gloss());
            json.writeStringField("input", item.input().toString());
            if (item.sign().isPresent()) {
                json.writeNumberField("sign", item.sign().getAsInt());
            }
            json.writeStringField("look", item.look());
            if (!item.paradigm().isEmpty()) {
                json.writeStringField("paradigm", item.paradigm());
            }
            if (outcome.hasOutput()) {
                json.writeStringField("output", item.output());
            }
            Json.writeTexts(json, "errors", texts(outcome.problems()));
            Json.writeTexts(json, "notes", texts(outcome.notes()));
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    void writeCsv(OutputStream out) throws IOException {
        Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
        // Without a byte-order mark, Excel reads the file in the system's own code page.
        text.write('\uFEFF');
        Table.writeRow(text, COLUMNS);
        for (Outcome outcome : report.outcomes()) {
            BatchItem item = outcome.item();
            Table.writeRow(
                    text,
                    List.of(
                            word(outcome.status()),
                            TextCells.escape(item.gloss()),
                            TextCells.escape(item.input().toString()),
                            item.sign().isEmpty() ? "" : "#" + item.sign().getAsInt(),
                            TextCells.escape(item.look()),
                            TextCells.escapeVersion(item.paradigm()),
                            TextCells.escape(output(outcome)),
                            TextCells.escape(String.join("\n", texts(outcome.problems()))),
                            TextCells.escape(String.join("\n", texts(outcome.notes())))));
        }
        for (String output : report.gone()) {
            Table.writeRow(text, List.of("gone", "", "", "", "", "", TextCells.escape(output), "", ""));
        }
        text.flush();
    }
}
