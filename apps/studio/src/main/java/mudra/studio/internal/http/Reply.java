package mudra.studio.internal.http;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mudra.io.json.Json;

/** An answer. Its body is written once its status and headers are sent. */
public record Reply(int status, String type, Map<String, String> headers, Writing<OutputStream> body) {
    /** Servers and proxies refuse long headers. */
    private static final int LONGEST_HEADER = 3000;

    /** Writes something to a target. */
    public interface Writing<T> {
        void to(T target) throws IOException;
    }

    public static Reply of(String type, byte[] bytes) {
        return new Reply(200, type, Map.of(), out -> out.write(bytes));
    }

    /** Writes the JSON at once, so that a failure can still become an error. */
    public static Reply json(Writing<JsonGenerator> content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = Json.writer(bytes)) {
            content.to(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return of("application/json", bytes.toByteArray());
    }

    /** Returns any text in a form that a header can carry. */
    public static String percentEncoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    public Reply withStatus(int code) {
        return new Reply(code, type, headers, body);
    }

    /** Puts notes in headers, one a line, for an answer whose body has no room for them. */
    public Reply withNotes(List<String> notes) {
        StringBuilder lines = new StringBuilder();
        int left = notes.size();
        for (String note : notes) {
            String line = percentEncoded(note + "\n");
            if (lines.length() + line.length() > LONGEST_HEADER) {
                lines.append(percentEncoded("and " + left + " more\n"));
                break;
            }
            lines.append(line);
            left--;
        }
        Reply counted = withHeader("Mudra-Note-Count", Integer.toString(notes.size()));
        return notes.isEmpty() ? counted : counted.withHeader("Mudra-Notes", lines.toString());
    }

    public Reply withHeader(String name, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(name, value);
        return new Reply(status, type, Map.copyOf(more), body);
    }
}
