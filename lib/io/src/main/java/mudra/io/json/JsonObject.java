package mudra.io.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mudra.io.text.Numbers;
import mudra.io.text.Text;

/** A JSON object to be written, with its fields in order. It spares a command the start of Jackson's databind. */
public final class JsonObject {
    private final Map<String, Object> fields = new LinkedHashMap<>();

    /** Text that is JSON already. */
    public record Raw(String text) {}

    /**
     * Takes a text, a truth value, a number, an object, or a map, collection or stream of them. A double keeps 6 decimals,
     * a constant is its name in lower case, and a public record is an object of its components. An empty {@link Optional}
     * leaves the field out.
     */
    public JsonObject put(String name, Object value) {
        Optional<?> given = value instanceof Optional<?> optional ? optional : Optional.of(value);
        given.ifPresent(present -> fields.put(name, present));
        return this;
    }

    /** Returns a number that is written with all its digits. */
    public static Raw exact(double number) {
        return new Raw(Double.toString(number));
    }

    /** Adds an empty object, and returns that. */
    public JsonObject putObject(String name) {
        JsonObject inner = new JsonObject();
        put(name, inner);
        return inner;
    }

    /** Returns any value that {@link #put} takes, on one line. */
    public static byte[] bytes(Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = Json.writer(bytes)) {
            write(json, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Writes a value for people to read, with a line for each entry of its two outer levels. */
    public static void print(OutputStream out, Object value) throws IOException {
        try (JsonGenerator json = Json.writer(out, 2)) {
            write(json, value);
            json.writeRaw('\n');
        }
    }

    /** Writes any value that {@link #put} takes. */
    public static void write(JsonGenerator json, Object value) throws IOException {
        if (value instanceof JsonObject object) {
            object.writeTo(json);
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Raw raw) {
            json.writeRawValue(raw.text());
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
        write(json, fields);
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
