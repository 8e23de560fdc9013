package mudra.batch.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import mudra.api.batch.BatchItem;
import mudra.api.batch.BatchReport;
import mudra.api.batch.Outcome;
import mudra.io.json.JsonObject;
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
        into.write(ReportFiles.JSON, out -> JsonObject.print(out, json()));
        into.write(ReportFiles.CSV, this::writeCsv);
        into.write(ReportFiles.GALLERY, out -> out.write(gallery().getBytes(StandardCharsets.UTF_8)));
    }

    String gallery() {
        Path name = folder.toAbsolutePath().normalize().getFileName();
        return Gallery.page(name == null ? "Signs" : name.toString(), report);
    }

    private JsonObject json() {
        JsonObject json = new JsonObject()
                .put("format", FORMAT)
                .put("total", report.outcomes().size());
        Stream.of(Outcome.Status.values()).forEach(status -> json.put(word(status), report.count(status)));
        return json.put("seconds", report.took().toMillis() / 1000.0)
                .put("notes", texts(report.notes()))
                .put("ignored", texts(report.ignored()))
                .put("gone", report.gone())
                .put("items", report.outcomes().stream().map(ReportWriter::json));
    }

    private static JsonObject json(Outcome outcome) {
        BatchItem item = outcome.item();
        return new JsonObject()
                .put("status", word(outcome.status()))
                .put("gloss", item.gloss())
                .put("input", item.input().toString())
                .put("sign", item.sign().stream().boxed().findFirst())
                .put("look", item.look())
                .put("paradigm", Optional.of(item.paradigm()).filter(id -> !id.isEmpty()))
                .put("output", Optional.of(item.output()).filter(path -> outcome.hasOutput()))
                .put("errors", texts(outcome.problems()))
                .put("notes", texts(outcome.notes()));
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
