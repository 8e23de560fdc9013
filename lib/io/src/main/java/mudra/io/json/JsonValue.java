package mudra.io.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import mudra.api.base.MudraException;
import mudra.api.draw.ColorPair;
import mudra.io.text.Choices;
import mudra.io.text.Colors;
import mudra.io.text.Numbers;
import mudra.io.text.Problems;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value that knows its file and line. Its getters throw a {@link MudraException} that says so when the value is
 * not of the kind asked for. Field names match in any letter case.
 */
public final class JsonValue {
    private final String file;
    private final int line;
    private final String name;
    private final @Nullable Object content;

    /** The content is a {@link Fields}, an {@link Items}, a String, a Double, a Boolean or null. */
    JsonValue(String file, int line, String name, @Nullable Object content) {
        this.file = file;
        this.line = line;
        this.name = name;
        this.content = content;
    }

    record Fields(Map<String, JsonValue> byName) {}

    record Items(List<JsonValue> inOrder) {}

    /** Returns the file and line. */
    public String place() {
        return file + ":" + line;
    }

    /** Makes an error at this value's place. */
    public MudraException error(String cause, String fix) {
        return new MudraException(place(), cause, fix);
    }

    public boolean isNull() {
        return content == null;
    }

    public boolean isObject() {
        return content instanceof Fields;
    }

    public boolean isArray() {
        return content instanceof Items;
    }

    public boolean isText() {
        return content instanceof String;
    }

    public boolean isNumber() {
        return content instanceof Double;
    }

    /** Returns an object's fields, in the file's order. */
    public Map<String, JsonValue> fields() {
        if (content instanceof Fields fields) {
            return fields.byName();
        }
        throw wrongKind("an object", "Write it as {\"name\": value}.");
    }

    public List<JsonValue> items() {
        if (content instanceof Items items) {
            return items.inOrder();
        }
        throw wrongKind("a list", "Write it as [first, second].");
    }

    /** Returns a field, unless it is absent or null. */
    public Optional<JsonValue> find(String field) {
        return Spelling.match(field, fields().keySet()).map(fields()::get).filter(value -> !value.isNull());
    }

    public JsonValue get(String field) {
        return find(field).orElseThrow(() -> error(name + " has no \"" + field + "\"", "Add it."));
    }

    /** Returns the items of a list that may be absent. */
    public List<JsonValue> items(String field) {
        return find(field).map(JsonValue::items).orElse(List.of());
    }

    /** Returns the fields of an object that may be absent. */
    public Map<String, JsonValue> fields(String field) {
        return find(field).map(JsonValue::fields).orElse(Map.of());
    }

    /** Refuses every field but these, {@code $schema} and {@code comment}, so that a misspelt one is not lost. */
    public JsonValue allowOnly(String... known) {
        List<String> allowed = List.of(known);
        Problems problems = new Problems();
        Set<String> seen = new HashSet<>();
        fields().forEach((field, value) -> {
            Optional<String> meant = Spelling.match(field, allowed);
            if (meant.isPresent() && !seen.add(meant.get())) {
                problems.add(
                        value.place(), Text.quote(field) + " is given twice", "Names ignore case. Remove one of them.");
            } else if (meant.isEmpty()
                    && Spelling.match(field, List.of("$schema", "comment")).isEmpty()) {
                problems.add(value.place(), "unknown field " + Text.quote(field), Spelling.suggest(field, allowed));
            }
        });
        problems.throwIfAny();
        return this;
    }

    public String text() {
        if (content instanceof String text) {
            return text;
        }
        throw wrongKind("text", "Put it in double quotes.");
    }

    /** Returns a finite number, which may stand in quotes. */
    public double number() {
        if (content instanceof Double number && Double.isFinite(number)) {
            return number;
        }
        if (content instanceof String text && Numbers.mayHaveThousands(text)) {
            throw error(Text.quote(text) + " may have decimals or a thousands separator", "Write it as 1400 or 1.4.");
        }
        OptionalDouble quoted = content instanceof String text ? Numbers.parse(text) : OptionalDouble.empty();
        return quoted.orElseThrow(() -> wrongKind("a finite number", "Write a number such as 0.5."));
    }

    /** Returns a number field, or a default if it is absent. */
    public double number(String field, double absent) {
        return find(field).map(JsonValue::number).orElse(absent);
    }

    public double[] numbers() {
        return items().stream().mapToDouble(JsonValue::number).toArray();
    }

    public double[] numbers(int count) {
        if (items().size() != count) {
            throw error(
                    name + " must have " + count + " numbers, but has " + items().size(), "Give all " + count + ".");
        }
        return numbers();
    }

    public List<String> texts() {
        return items().stream().map(JsonValue::text).toList();
    }

    public boolean bool() {
        if (content instanceof Boolean truth) {
            return truth;
        }
        throw wrongKind("true or false", "Write one of them, without quotes.");
    }

    /** Returns a true-or-false field, or a default if it is absent. */
    public boolean bool(String field, boolean absent) {
        return find(field).map(JsonValue::bool).orElse(absent);
    }

    /** Returns a colour as straight 0xAARRGGBB. */
    public int color() {
        return Colors.parse(text()).orElseThrow(() -> wrongKind("a colour", Colors.HINT));
    }

    /** Returns a base colour and its shadow. */
    public ColorPair colorPair() {
        if (items().size() != 2) {
            throw error(
                    "this list has " + items().size() + " entries, not 2",
                    "Give a base colour and its shadow, such as [\"#F2C9A5\", \"#D9A27C\"].");
        }
        return new ColorPair(items().get(0).color(), items().get(1).color());
    }

    /** Returns the constant whose name this is, in any letter case. */
    public <E extends Enum<E>> E choice(Class<E> type) {
        return Choices.parse(text(), type, name, place());
    }

    /** Writes this value again, without its comments and layout. */
    public void write(JsonGenerator json) throws IOException {
        if (content instanceof Fields fields) {
            json.writeStartObject();
            for (Map.Entry<String, JsonValue> field : fields.byName().entrySet()) {
                json.writeFieldName(field.getKey());
                field.getValue().write(json);
            }
            json.writeEndObject();
        } else if (content instanceof Items items) {
            json.writeStartArray();
            for (JsonValue item : items.inOrder()) {
                item.write(json);
            }
            json.writeEndArray();
        } else if (content instanceof Double number && number == number.intValue()) {
            json.writeNumber(number.intValue());
        } else {
            json.writeObject(content);
        }
    }

    private MudraException wrongKind(String wanted, String fix) {
        String actual = isObject()
                ? "an object"
                : isArray() ? "a list" : isText() ? Text.quote(text()) : String.valueOf(content);
        return error(name + " must be " + wanted + ", but is " + actual, fix);
    }
}
