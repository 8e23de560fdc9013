package mudra.cli.internal.batch;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import mudra.api.base.Note;
import mudra.io.json.Json;
import mudra.io.table.Table;
import mudra.io.table.TextCells;

/** What has become of every item of a run, for programs, spreadsheets and people. */
public final class BatchReport {
    static final String FORMAT = "mudra-batch/1";
    static final List<String> COLUMNS =
            List.of("status", "gloss", "input", "sign", "look", "paradigm", "output", "error", "notes");

    private final Path folder;
    private final List<Outcome> outcomes;
    private final List<Path> ignored;
    private final List<String> gone;
    private final List<Note> notes;
    private final Duration took;

    /** {@code gone} has the outputs of earlier runs whose sign is no longer there. */
    BatchReport(
            Path folder,
            List<Outcome> outcomes,
            List<Path> ignored,
            List<String> gone,
            List<Note> notes,
            Duration took) {
        this.folder = folder;
        this.outcomes = outcomes;
        this.ignored = ignored;
        this.gone = gone;
        this.notes = notes;
        this.took = took;
    }

    public boolean succeeded() {
        return outcomes.stream().allMatch(Outcome::hasOutput);
    }

    long count(Outcome.Status status) {
        return outcomes.stream().filter(outcome -> outcome.status() == status).count();
    }

    /** Returns a line or two for a terminal. */
    public String summary() {
        long rendered = count(Outcome.Status.RENDERED);
        long pending = count(Outcome.Status.PENDING);
        long noted =
                outcomes.stream().filter(outcome -> !outcome.notes().isEmpty()).count();
        return rendered + " rendered, " + count(Outcome.Status.SKIPPED) + " up to date, " + count(Outcome.Status.FAILED)
                + " failed" + (pending == 0 ? "" : ", " + pending + " not done")
                + String.format(Locale.ROOT, " in %.1f s", seconds())
                + (rendered == 0 ? "" : " (" + Math.round(rendered * 60 / seconds()) + " signs a minute)")
                + (noted == 0 ? "" : "; " + noted + " with notes")
                + (ignored.isEmpty()
                        ? ""
                        : "; " + ignored.size() + (ignored.size() == 1 ? " file is no clip" : " files are no clips"))
                + (gone.isEmpty() ? "" : "; " + gone.size() + " left from signs that are gone")
                + ".\nSee " + folder.resolve(ReportFiles.GALLERY);
    }

    private double seconds() {
        return took.toMillis() / 1000.0;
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
        return Gallery.page(name == null ? "Signs" : name.toString(), outcomes, notes, ignored, gone);
    }

    public void writeJson(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("format", FORMAT);
        json.writeNumberField("total", outcomes.size());
        for (Outcome.Status status : Outcome.Status.values()) {
            json.writeNumberField(status.word(), count(status));
        }
        Json.writeNumber(json, "seconds", seconds());
        Json.writeTexts(json, "notes", notes.stream().map(Note::toString).toList());
        Json.writeTexts(json, "ignored", ignored.stream().map(Path::toString).toList());
        Json.writeTexts(json, "gone", gone);
        json.writeArrayFieldStart("items");
        for (Outcome outcome : outcomes) {
            PlannedItem item = outcome.item();
            json.writeStartObject();
            json.writeStringField("status", outcome.status().word());
            json.writeStringField("gloss", item.gloss());
            json.writeStringField("input", item.order().file().toString());
            if (item.sign() != PlannedItem.WHOLE_FILE) {
                json.writeNumberField("sign", item.sign());
            }
            json.writeStringField("look", item.order().look());
            if (!item.order().paradigm().isEmpty()) {
                json.writeStringField("paradigm", item.order().paradigm());
            }
            if (outcome.hasOutput()) {
                json.writeStringField("output", item.output());
            }
            Json.writeTexts(json, "errors", outcome.problemTexts());
            Json.writeTexts(json, "notes", outcome.noteTexts());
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
        for (Outcome outcome : outcomes) {
            PlannedItem item = outcome.item();
            Table.writeRow(
                    text,
                    List.of(
                            outcome.status().word(),
                            TextCells.escape(item.gloss()),
                            TextCells.escape(item.order().file().toString()),
                            item.sign() == PlannedItem.WHOLE_FILE ? "" : "#" + item.sign(),
                            TextCells.escape(item.order().look()),
                            TextCells.escapeVersion(item.order().paradigm()),
                            TextCells.escape(outcome.output()),
                            TextCells.escape(String.join("\n", outcome.problemTexts())),
                            TextCells.escape(String.join("\n", outcome.noteTexts()))));
        }
        for (String output : gone) {
            Table.writeRow(text, List.of("gone", "", "", "", "", "", TextCells.escape(output), "", ""));
        }
        text.flush();
    }
}
