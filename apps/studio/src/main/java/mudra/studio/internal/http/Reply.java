package mudra.studio.internal.http;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mudra.io.file.AtomicOutput;
import mudra.io.json.JsonObject;

/** An answer. Its body is written once its status and headers are sent. */
public record Reply(int status, String type, Map<String, String> headers, AtomicOutput.Contents body) {
    /** Servers and proxies refuse long headers. */
    private static final int LONGEST_HEADER = 3000;

    public static Reply of(String type, byte[] bytes) {
        return new Reply(200, type, Map.of(), out -> out.write(bytes));
    }

    /** Takes any value of a {@link JsonObject}, and writes it at once, so that a failure can still become an error. */
    public static Reply json(Object value) {
        return of("application/json", JsonObject.bytes(value));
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
