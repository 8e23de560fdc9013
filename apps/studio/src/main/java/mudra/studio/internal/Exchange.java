package mudra.studio.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.api.Job;
import mudra.api.base.FrameRate;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.puppet.Look;
import mudra.api.rig.Anatomy;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/** Takes clips, looks and rigs out of requests, and puts clips and notes into answers. */
public record Exchange(Workspace workspace) {
    public static final String REFERENCE = "reference";

    /** What a job would take for a path, where it expects an id. */
    private static final Pattern PATH = Pattern.compile("[./\\\\]");

    private static final Pattern TIME =
            Pattern.compile("\\b(?:[Aa]t|[Ff]rom) (\\d{1,6}(?:\\.\\d{1,9})?)(?: to [\\d.]+)? s\\b");

    /** Reads the request's {@code clip}, under its {@code paradigm} if it names one. */
    public Clip clip(Job job, JsonValue request) {
        Clip clip = readClip(job, request.get("clip"));
        return request.find("paradigm").map(id -> clip.withParadigm(id.text())).orElse(clip);
    }

    /** Reads a {@code mudra-clip/1} object. */
    public Clip readClip(Job job, JsonValue clip) {
        Json.requireFormat(clip, "mudra-clip/1");
        return job.read(source("clip", clip));
    }

    /** Reads the request's {@code look}, or gives the default one. */
    public Look look(Job job, JsonValue request) {
        return request.find("look").map(look -> readLook(job, look)).orElse(Look.DEFAULT);
    }

    /** Reads a ready look's or a body's id, or a look in full, whose paths must lead into the looks folder. */
    public Look readLook(Job job, JsonValue choice) {
        if (choice.isText()) {
            if (PATH.matcher(choice.text()).find()) {
                throw choice.error(
                        Text.quote(choice.text()) + " is a path", "Name a ready look or a body, or send the look.");
            }
            return job.look(choice.text());
        }
        return new ConfinedFolder(workspace.looks()).admit(job.looks().readLook(source("look", choice)));
    }

    /** Returns {@code reference} or a built-in body, and never a file. */
    public Anatomy rig(Job job, String name) {
        if (PATH.matcher(name).find()) {
            throw new MudraException(
                    "rig", Text.quote(name) + " is a path", "Name a built-in rig, or upload the model.");
        }
        return job.anatomy(name);
    }

    /** Writes the field {@code clip}, with no short forms. */
    public void writeClip(JsonGenerator json, Job job, Clip clip) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        job.formats().write(clip, job.anatomy(REFERENCE), FrameRate.DEFAULT, "clip.json", file);
        json.writeFieldName("clip");
        json.writeRawValue(file.toString(StandardCharsets.UTF_8).strip());
    }

    /** Writes the field {@code notes}. A note that names a time has the first one as {@code t}. */
    public void writeNotes(JsonGenerator json, Collection<Note> notes) throws IOException {
        json.writeArrayFieldStart("notes");
        for (Note note : notes) {
            json.writeStartObject();
            json.writeStringField("place", workspace.withoutPaths(note.place()));
            json.writeStringField("text", workspace.withoutPaths(note.text()));
            Matcher time = TIME.matcher(note.toString());
            if (time.find()) {
                Json.writeNumber(json, "t", Double.parseDouble(time.group(1)));
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Returns a part of a request as a file of its own, which lies in no folder. */
    public static Source source(String name, JsonValue value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = Json.writer(bytes, 2)) {
            json.writeStartObject();
            // A file is known by the format near its start, and a client may send the fields in any order.
            String format = Spelling.match("format", value.fields().keySet()).orElse("format");
            json.writeStringField("format", value.get("format").text());
            for (var field : value.fields().entrySet()) {
                if (!field.getKey().equals(format)) {
                    json.writeFieldName(field.getKey());
                    field.getValue().write(json);
                }
            }
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Source.of(name, bytes.toByteArray());
    }
}
