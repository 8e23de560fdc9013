package mudra.cli.internal.batch;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mudra.api.base.Note;
import mudra.io.text.Text;

/** A page of all items that needs no server. Without its script it still shows them, but cannot search. */
final class Gallery {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");

    /** Read early, since the bundle may be gone when Ctrl-C asks for the last page. */
    private static final String PAGE = resource("page.html");

    private static final String STYLE = resource("gallery.css");
    private static final String SCRIPT = resource("gallery.js");

    private Gallery() {}

    static String page(String title, List<Outcome> outcomes, List<Note> notes, List<Path> ignored, List<String> gone) {
        Map<String, String> parts = Map.of(
                "title", escape(title),
                "style", "<style>\n" + STYLE + "</style>",
                "script", "<script type=\"module\">\n" + SCRIPT + "</script>",
                "about",
                        details(
                                        "Notes on the whole batch",
                                        notes.stream().map(Note::toString).toList())
                                + details(
                                        "Files that are no clips",
                                        ignored.stream().map(Path::toString).toList())
                                + details("Outputs whose sign is gone", gone),
                "cards", outcomes.stream().map(Gallery::card).collect(Collectors.joining("\n")));
        return PLACEHOLDER
                .matcher(PAGE)
                .replaceAll(found -> Matcher.quoteReplacement(Objects.requireNonNull(parts.get(found.group(1)))));
    }

    private static String card(Outcome outcome) {
        PlannedItem item = outcome.item();
        BatchInput order = item.order();
        String gloss = escape(item.gloss().isBlank() ? "(no gloss)" : item.gloss());
        String origin = Stream.of(
                        order.file().getFileName() + (item.sign() == PlannedItem.WHOLE_FILE ? "" : " #" + item.sign()),
                        order.place().isEmpty() ? "" : order.look(),
                        order.paradigm())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" \u00B7 "));
        return "<article class=\""
                + (outcome.hasOutput() ? "done" : outcome.status().word())
                + (outcome.notes().isEmpty() ? "" : " noted") + "\" data-file=\"" + escape(outcome.output()) + "\">"
                + picture(outcome, gloss)
                + "<h2 dir=\"auto\">" + gloss + "</h2> <p title=\""
                + escape(order.file().toString()) + "\">"
                + escape(origin) + "</p> "
                + details("Notes", outcome.noteTexts())
                + "</article>";
    }

    private static String picture(Outcome outcome, String gloss) {
        if (!outcome.hasOutput()) {
            return outcome.problems().isEmpty()
                    ? "<div class=\"stage\">Not drawn yet </div>"
                    : "<div class=\"stage\" tabindex=\"0\"><b>Failed</b> " + list(outcome.problemTexts()) + "</div>";
        }
        String url = url(outcome.output());
        String ending = Text.fold(url.substring(url.lastIndexOf('.') + 1));
        String shown =
                switch (ending) {
                    case "gif", "apng", "png" -> "<img loading=\"lazy\" src=\"" + url + "\" alt=\"" + gloss + "\">";
                    case "mp4", "webm" -> "<span data-video>Play the video </span>";
                    default -> "Open the ." + ending + " file ";
                };
        return "<a class=\"stage\" href=\"" + url + "\" aria-label=\"" + gloss + "\">" + shown + "</a>";
    }

    private static String details(String title, List<String> lines) {
        return lines.isEmpty()
                ? ""
                : "<details><summary>" + title + " (" + lines.size() + ")</summary> " + list(lines) + "</details>";
    }

    private static String list(List<String> lines) {
        return lines.stream()
                .map(line -> "<li>" + escape(line) + "</li> ")
                .collect(Collectors.joining("", "<ul>", "</ul>"));
    }

    private static String url(String path) {
        return URLEncoder.encode(path, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private static String resource(String name) {
        try (InputStream stream = Objects.requireNonNull(Gallery.class.getResourceAsStream("/gallery/" + name), name)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
