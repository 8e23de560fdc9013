package mudra.format.clip.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Clip;
import mudra.api.clip.ClipWriter;
import mudra.api.clip.Contact;
import mudra.api.clip.Key;
import mudra.api.clip.Mark;
import mudra.api.clip.WriteContext;
import mudra.io.json.Json;
import mudra.io.text.Numbers;
import org.osgi.service.component.annotations.Component;

/** Writes {@code mudra-clip/1}, one key a line. */
@Component
public final class JsonClipWriter implements ClipWriter {
    @Override
    public List<String> endings() {
        return List.of(".json");
    }

    @Override
    public void write(Clip clip, OutputStream out, WriteContext context) throws IOException {
        try (JsonGenerator json = Json.writer(new Reopenable(out, context.target()), 2)) {
            json.writeStartObject();
            json.writeStringField("format", JsonClipReader.FORMAT);
            json.writeStringField("paradigm", clip.paradigm());
            json.writeArrayFieldStart("keys");
            for (Key key : clip.keys()) {
                writeKey(json, key);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("marks");
            for (Mark mark : clip.marks()) {
                json.writeStartObject();
                json.writeStringField("label", mark.label());
                writeTime(json, "start", mark.start());
                writeTime(json, "end", mark.end());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    private static void writeKey(JsonGenerator json, Key key) throws IOException {
        json.writeStartObject();
        writeTime(json, "t", key.time());
        if (key.ease().isPresent()) {
            json.writeStringField("ease", key.ease().get().id());
        }
        if (key.still()) {
            json.writeBooleanField("still", true);
        }
        writeMap(json, "values", Optional.of(key.values()).filter(values -> !values.isEmpty()));
        writeAnchors(json, key.anchors());
        writeContacts(json, key.contacts());
        writeMap(json, "viseme", key.viseme());
        if (key.gaze().isPresent()) {
            json.writeStringField("eye_lookat", key.gaze().get().id());
        }
        writeMap(json, "affect", key.affect());
        json.writeEndObject();
    }

    private static void writeTime(JsonGenerator json, String field, double seconds) throws IOException {
        json.writeFieldName(field);
        json.writeNumber(Numbers.formatTime(seconds));
    }

    private static void writeMap(JsonGenerator json, String field, Optional<Map<String, Double>> numbers)
            throws IOException {
        if (numbers.isPresent()) {
            json.writeObjectFieldStart(field);
            for (Map.Entry<String, Double> entry : numbers.get().entrySet()) {
                Json.writeNumber(json, entry.getKey(), entry.getValue());
            }
            json.writeEndObject();
        }
    }

    private static void writeAnchors(JsonGenerator json, Map<Side, Anchor> anchors) throws IOException {
        if (anchors.isEmpty()) {
            return;
        }
        json.writeObjectFieldStart("anchor");
        for (Map.Entry<Side, Anchor> entry : new EnumMap<>(anchors).entrySet()) {
            Anchor anchor = entry.getValue();
            json.writeFieldName(entry.getKey().letter());
            if (anchor.equals(Anchor.NONE)) {
                json.writeNull();
            } else if (anchor.weight() == 1) {
                json.writeString(anchor.point());
            } else {
                json.writeStartObject();
                json.writeStringField("point", anchor.point());
                Json.writeNumber(json, "weight", anchor.weight());
                json.writeEndObject();
            }
        }
        json.writeEndObject();
    }

    private static void writeContacts(JsonGenerator json, List<Contact> contacts) throws IOException {
        if (contacts.isEmpty()) {
            return;
        }
        json.writeArrayFieldStart("contact");
        for (Contact contact : contacts) {
            json.writeStartObject();
            json.writeStringField("mover", contact.mover());
            json.writeStringField("target", contact.target());
            if (contact.hasOffset()) {
                Json.writeNumbers(json, "offset", contact.offsetX(), contact.offsetY(), contact.offsetZ());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
