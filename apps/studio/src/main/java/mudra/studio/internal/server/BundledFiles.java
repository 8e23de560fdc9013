package mudra.studio.internal.server;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.studio.internal.http.Refusal;
import mudra.studio.internal.http.Reply;

/** The files that this bundle carries. */
final class BundledFiles {
    /** No folder may hold a dot, so that no name leads out of the page. */
    private static final Pattern PAGE_FILE = Pattern.compile("[\\w/-]+\\.(\\w+)");

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html;charset=utf-8",
            "css", "text/css;charset=utf-8",
            "js", "text/javascript;charset=utf-8",
            "svg", "image/svg+xml",
            "png", "image/png");

    private BundledFiles() {}

    static Reply page(List<String> path) {
        String name = String.join("/", path);
        Matcher file = PAGE_FILE.matcher(name.isEmpty() ? "index.html" : name);
        String type = file.matches() ? TYPES.get(file.group(1)) : null;
        if (type == null) {
            throw missing();
        }
        return read("/page/" + file.group(), type);
    }

    static Reply read(String name, String type) {
        try (InputStream in = BundledFiles.class.getResourceAsStream(name)) {
            if (in == null) {
                throw missing();
            }
            return Reply.of(type, in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Refusal missing() {
        return new Refusal(404, "There is no such page. The studio is at /, and the API below /api/.");
    }
}
