package mudra.io.subtitles;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.io.text.Text;
import mudra.io.xml.Xml;

/** Knows the formats of timed text that are not read, so that their times and tags are never signed as words. */
final class UnreadSubtitles {
    static final List<String> ENDINGS =
            List.of(".ttml", ".dfxp", ".itt", ".lrc", ".sub", ".smi", ".sami", ".scc", ".stl");

    private static final Map<String, String> XML_ROOTS = Map.of(
            "tt", "TTML",
            "sami", "SAMI",
            "usfsubtitles", "USF",
            "transcript", "YouTube's timed text",
            "timedtext", "YouTube's timed text");

    /** @param line how some line near the start of such a file begins */
    private record Kind(String name, Pattern line) {
        Kind(String name, String line) {
            this(name, Pattern.compile("(?m)^\\h*+(?:" + line + ")"));
        }
    }

    private static final List<Kind> KINDS = List.of(
            new Kind("LRC", "\\[\\d++:\\d\\d(?:[.:]\\d++){0,2}]"),
            new Kind("MicroDVD", "\\{\\d++}\\{\\d*+}"),
            new Kind("MPL2", "\\[\\d++]\\[\\d*+]"),
            new Kind("Scenarist SCC", "Scenarist_SCC"),
            new Kind("EBU STL", "\\d{3}STL\\d\\d\\.01"),
            new Kind("Spruce STL", "(?:(?:\\d\\d:){3}\\d\\d\\h*+,\\h*+){2}"),
            new Kind("TMPlayer", "\\d\\d?:\\d\\d:\\d\\d[:=]\\p{L}"),
            new Kind("YouTube's timed text", "\\{?\\h*+\"wireMagic\""),
            new Kind("a timed transcript", "\\[[\\d:.,]++ --> "));

    private UnreadSubtitles() {}

    static Optional<String> formatOf(Source source) {
        String head = Text.trim(Text.head(source));
        // Its cues look like SBV's.
        if (head.startsWith("[INFORMATION]")) {
            return Optional.of("SubViewer");
        }
        if (CueBlocks.recognises(head) || SubStation.recognises(head)) {
            return Optional.empty();
        }
        return Xml.rootOf(source)
                .map(XML_ROOTS::get)
                .or(() -> KINDS.stream()
                        .filter(kind -> kind.line().matcher(head).find())
                        .map(Kind::name)
                        .findFirst());
    }

    static void refuse(Source source) {
        Optional<String> format = formatOf(source);
        if (format.isPresent()) {
            throw new MudraException(
                    source.name(),
                    "this is " + format.get() + ", which is not read as subtitles",
                    "Convert it to SRT, WebVTT, SBV or ASS in a subtitle editor.");
        }
    }
}
