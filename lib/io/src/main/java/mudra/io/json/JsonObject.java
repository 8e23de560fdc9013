package mudra.io.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import mudra.io.text.Numbers;
import mudra.io.text.Text;

/** A JSON object to be written, with its fields in order. It spares a command the start of Jackson's databind. */
public final class JsonObject {
    private final Map<String, Object> fields = new LinkedHashMap<>();

    /**
     * Takes a text, a truth value, a number, an object, or a collection or stream of them. A double keeps 6 decimals, a
     * constant is its name in lower case, and a public record is an object of its components.
     */
    public JsonObject put(String name, Object value) {
        fields.put(name, value);
        return this;
    }

    /** Adds an empty object, and returns that. */
    public JsonObject putObject(String name) {
        JsonObject inner = new JsonObject();
        put(name, inner);
        return inner;
    }

    /** Writes any value that {@link #put} takes. */
    public static void write(JsonGenerator json, Object value) throws IOException {
        if (value instanceof JsonObject object) {
            object.writeTo(json);
        } else if (value instanceof Record record) {
            of(record).writeTo(json);
        } else if (value instanceof Stream<?> items) {
            write(json, items.toList());
        } else if (value instanceof Collection<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(json, item);
            }
            json.writeEndArray();
        } else if (value instanceof Double number) {
            json.writeNumber(Numbers.format(number));
        } else {
            json.writeObject(value instanceof Enum<?> constant ? Text.fold(constant.name()) : value);
        }
    }

    public void writeTo(JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            json.writeFieldName(field.getKey());
            write(json, field.getValue());
        }
        json.writeEndObject();
    }

    private static JsonObject of(Record record) {
        JsonObject object = new JsonObject();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            try {
                object.put(component.getName(), component.getAccessor().invoke(record));
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException(e);
            }
        }
        return object;
    }
}
