package mudra.io.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import mudra.io.text.Numbers;

/** A JSON object to be written, with its fields in order. It spares a command the start of Jackson's databind. */
public final class JsonObject {
private final Map<String, Object> fields = new LinkedHashMap<>();

/** Takes a text, a truth value, a number, another object, or a collection of these. Doubles keep 6 decimals. */
public JsonObject put(String name, Object value) { fields.put(name, value); return this; }

/** Adds an empty object, and returns that. */
public JsonObject putObject(String name) {
 JsonObject inner = new JsonObject();
 put(name, inner);
 return inner;
}

/** Writes any value that {@link #put} takes. */
public static void write(JsonGenerator json, Object value) throws IOException {
 if (value instanceof JsonObject object) {
  json.writeStartObject();
  object.writeFields(json);
  json.writeEndObject();
 } else if (value instanceof Collection<?> items) {
  json.writeStartArray();
  for (Object item : items) { write(json, item); }
  json.writeEndArray();
 } else if (value instanceof Double number) { json.writeNumber(Numbers.format(number)); } else { json.writeObject(value); }
}

/** Writes its fields into an object that is open. */
public void writeFields(JsonGenerator json) throws IOException {
 for (Map.Entry<String, Object> field : fields.entrySet()) {
  json.writeFieldName(field.getKey());
  write(json, field.getValue());
 }
}
}
