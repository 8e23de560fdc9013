package mudra.io.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.text.Encodings;
import mudra.io.text.Numbers;
import mudra.io.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Jackson's set-up. It uses the streaming API alone: that keeps the line of every value for messages, starts fast, and
 * pins no plugin's classes as a shared mapper would.
 */
public final class Json {
    private static final Pattern FORMAT_FIELD =
            Pattern.compile("\"format\"\\s*:\\s*\"\\s*([^\"/]*)", Pattern.CASE_INSENSITIVE);
    private static final int MOST_SEARCHED = 256 << 10;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.DEFAULT.nesting())
                    .build())
            .build();

    private Json() {}

    /** Reads a file that holds one value. Comments and trailing commas are allowed. */
    public static JsonValue read(Source source, Limits limits, Notes notes) {
        return parse(source.name(), Text.read(source, limits, notes));
    }

    /** Reads a file that holds values one after another, as JSON Lines does. */
    public static List<JsonValue> readAll(Source source, Limits limits, Notes notes) {
        return parse(source.name(), Text.read(source, limits, notes), true);
    }

    public static JsonValue parse(String file, String text) {
        return parse(file, text, false).get(0);
    }

    private static List<JsonValue> parse(String file, String text, boolean many) {
        // A factory keeps the names that it has read, so one that is shared would fill a server's heap.
        try (JsonParser parser = FACTORY.copy().createParser(JsonSlips.withPlainSpaces(text))) {
            if (parser.nextToken() == null) {
                throw new MudraException(file, "the file is empty", "Check that it was saved or copied whole.");
            }
            List<JsonValue> roots = new ArrayList<>();
            do {
                roots.add(value(parser, file, many ? "the entry" : "the file"));
            } while (parser.nextToken() != null && many);
            if (parser.currentToken() != null) {
                throw new MudraException(
                        place(file, parser.currentTokenLocation()),
                        "there is more text after the end of the JSON",
                        "Remove it, or check the brackets before it.");
            }
            return roots;
        } catch (StreamConstraintsException e) {
            throw pastLimit(file, e);
        } catch (JsonProcessingException e) {
            String place = place(file, e.getLocation());
            if (e instanceof JsonEOFException || e.getOriginalMessage().contains("end-of-input")) {
                throw new MudraException(
                        place,
                        "the file ends in the middle of the JSON",
                        "Check that it was saved or copied whole.",
                        e);
            }
            String reason = e.getOriginalMessage()
                    .replaceAll("(?s) \\((for|start marker) .*|: enable .*", "")
                    .replaceAll("\\p{Cc}", " ");
            throw new MudraException(
                    place,
                    "this is not valid JSON: " + reason,
                    JsonSlips.fix(
                            text, e.getLocation() == null ? -1 : e.getLocation().getCharOffset()),
                    e);
        } catch (IOException e) {
            throw MudraException.ofIo(file, "read", e);
        }
    }

    /** Puts one of Jackson's limits into words. Only its message tells which one it is. */
    public static MudraException pastLimit(String file, StreamConstraintsException failure) {
        String said = failure.getOriginalMessage();
        String limit = said.replaceAll("(?s).*allowed \\((\\d+).*", "$1");
        if (said.contains("nesting")) {
            return new MudraException(
                    file, "the JSON is nested too deeply", "The limit is " + limit + " levels.", failure);
        }
        return new MudraException(
                file,
                said.startsWith("Token count")
                        ? "the JSON has more than the limit of " + limit + " values, names and brackets"
                        : "a value or name is longer than the limit of " + limit + " characters",
                "Check that it is the right file, or split it.",
                failure);
    }

    /** Returns the start of a file to know its format by, with no stray spaces in or after its fields' names. */
    public static String head(Source source) {
        return JsonSlips.withTrimNames(JsonSlips.withPlainSpaces(Text.trim(Text.head(source))));
    }

    /** Returns the {@code format} that a JSON file names, in lower case and without its version. */
    public static Optional<String> formatOf(Source source) {
        String head = head(source);
        Matcher field = FORMAT_FIELD.matcher(head);
        if (field.find()) {
            return Optional.of(Text.fold(field.group(1)));
        }
        // A tool that sorts the fields moves the format away from the start.
        if (!head.startsWith("{") || source.size() > MOST_SEARCHED) {
            return Optional.empty();
        }
        byte[] bytes = source.bytes(MOST_SEARCHED);
        return FORMAT_FIELD
                .matcher(Encodings.glance(source, bytes))
                .results()
                .map(found -> Text.fold(found.group(1)))
                .filter(format -> format.startsWith("mudra-"))
                .findFirst();
    }

    /** Refuses a document whose {@code format} is not this one, such as {@code mudra-clip/1}. */
    public static void requireFormat(JsonValue root, String format) {
        String fix = "Start it with \"format\": \"" + format + "\".";
        JsonValue stated = root.find("format").orElseThrow(() -> root.error("the file does not name its format", fix));
        String name = Text.fold(stated.text());
        if (!name.equals(format)) {
            boolean otherVersion = name.startsWith(format.substring(0, format.indexOf('/') + 1));
            throw stated.error(
                    "the format is " + Text.quote(name) + ", not " + format,
                    otherVersion ? "It may need a newer Mudra." : "Give a file of that format.");
        }
    }

    /** Opens a writer of compact UTF-8 JSON. Closing it leaves the stream open. */
    public static JsonGenerator writer(OutputStream out) throws IOException {
        return FACTORY.createGenerator(new OutputStreamWriter(out, StandardCharsets.UTF_8))
                .setRootValueSeparator(null);
    }

    /** Opens a writer that puts each entry of so many outer levels on a line of its own. */
    public static JsonGenerator writer(OutputStream out, int brokenLevels) throws IOException {
        return writer(out).setPrettyPrinter(new ShallowIndent(brokenLevels));
    }

    /** Writes a field with a number to 6 decimals. */
    public static void writeNumber(JsonGenerator json, String field, double number) throws IOException {
        json.writeFieldName(field);
        json.writeNumber(Numbers.format(number));
    }

    /** Writes a field with a list of numbers to 6 decimals. */
    public static void writeNumbers(JsonGenerator json, String field, double... numbers) throws IOException {
        json.writeArrayFieldStart(field);
        for (double number : numbers) {
            json.writeNumber(Numbers.format(number));
        }
        json.writeEndArray();
    }

    public static void writeTexts(JsonGenerator json, String field, Collection<String> texts) throws IOException {
        json.writeFieldName(field);
        JsonObject.write(json, texts);
    }

    private static JsonValue value(JsonParser parser, String file, String name) throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        Object content =
                switch (parser.currentToken()) {
                    case START_OBJECT -> fields(parser, file);
                    case START_ARRAY -> items(parser, file, name);
                    case VALUE_STRING -> parser.getText();
                    case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Double.valueOf(parser.getDoubleValue());
                    case VALUE_TRUE, VALUE_FALSE -> Boolean.valueOf(parser.getBooleanValue());
                    default -> null;
                };
        return new JsonValue(file, line, name, content);
    }

    private static JsonValue.Fields fields(JsonParser parser, String file) throws IOException {
        Map<String, JsonValue> fields = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            parser.nextToken();
            JsonValue value = value(parser, file, name);
            if (fields.put(name, value) != null) {
                throw value.error(Text.quote(name) + " is given twice", "Remove one of them.");
            }
        }
        return new JsonValue.Fields(Collections.unmodifiableMap(fields));
    }

    private static JsonValue.Items items(JsonParser parser, String file, String name) throws IOException {
        List<JsonValue> items = new ArrayList<>();
        String itemName = "an entry of " + name;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(parser, file, itemName));
        }
        return new JsonValue.Items(List.copyOf(items));
    }

    private static String place(String file, @Nullable JsonLocation location) {
        return location == null ? file : file + ":" + location.getLineNr() + ":" + location.getColumnNr();
    }
}
