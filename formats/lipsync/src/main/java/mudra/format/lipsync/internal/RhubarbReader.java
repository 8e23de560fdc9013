package mudra.format.lipsync.internal;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.ClipReader;
import mudra.api.clip.ReadContext;
import mudra.io.file.NamedFormat;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Numbers;
import mudra.io.text.Text;
import mudra.io.xml.Xml;
import mudra.io.xml.XmlElement;
import org.osgi.service.component.annotations.Component;

/** Reads Rhubarb Lip Sync's TSV, XML and JSON. Times are in seconds. */
@Component
public final class RhubarbReader extends NamedFormat implements ClipReader {
    private static final Pattern CUES_FIELD = Pattern.compile("(?i)\"mouthCues\"\\s*:");
    private static final String ROW = "a time in seconds and a shape, such as \"0.05 D\"";

    /** Lines that may stand above the rows: a title, or column names. */
    private static final int MOST_HEADINGS = 5;

    public RhubarbReader() {
        super("Rhubarb lip sync", ".rhubarb.tsv", ".rhubarb.txt", ".xml");
    }

    @Override
    public boolean recognises(Source source) {
        return Xml.rootOf(source).filter("rhubarbresult"::equals).isPresent()
                || JsonEvents.startsWith(source, CUES_FIELD)
                || startsAsRows(source);
    }

    @Override
    public List<Clip> read(Source source, ReadContext context) {
        Speech speech = new Speech(source, context);
        if (Xml.rootOf(source).isPresent()) {
            readXml(Xml.read(source, context.limits(), context.notes()), speech);
        } else if (JsonEvents.startsWith(source, CUES_FIELD)) {
            readJson(Json.read(source, context.limits(), context.notes()), speech);
        } else {
            readRows(filled(Line.all(source, context)), speech);
        }
        return speech.clips("Run Rhubarb on the recording again.");
    }

    private static boolean startsAsRows(Source source) {
        List<Line> lines = filled(Line.split("", Text.head(source)));
        long rows = lines.stream().filter(RhubarbReader::isRow).count();
        return rows > 0
                && 2 * rows >= lines.size() - headings(lines)
                && Stream.of(new TextGridReader(), new MohoReader(), new PapagayoReader())
                        .noneMatch(other -> other.recognises(source));
    }

    private static boolean isRow(Line line) {
        List<String> cells = line.cells();
        return cells.size() == 2 && Numbers.parse(cells.get(0)).isPresent() && ShapeSet.RHUBARB.has(cells.get(1));
    }

    private static List<Line> filled(List<Line> lines) {
        return lines.stream().filter(line -> !line.cells().isEmpty()).toList();
    }

    private static int headings(List<Line> lines) {
        return (int) lines.stream()
                .limit(MOST_HEADINGS)
                .map(Line::cells)
                .takeWhile(cells ->
                        Numbers.parse(cells.get(0)).isEmpty() && !ShapeSet.RHUBARB.has(cells.get(cells.size() - 1)))
                .count();
    }

    private static void readRows(List<Line> lines, Speech speech) {
        int first = headings(lines);
        if (first > 0) {
            speech.note("the text above the first time was skipped");
        }
        for (int i = first; i < lines.size(); i++) {
            Line line = lines.get(i);
            boolean isLast = i + 1 == lines.size();
            speech.attempt(() -> {
                List<String> cells = line.pair(ROW);
                // The last row only ends the recording. It is A where the optional X is turned off.
                String shape = isLast && cells.get(1).equalsIgnoreCase("A") ? "X" : cells.get(1);
                speech.add(cue(line.place(), line.number(cells.get(0), ROW), Cue.OPEN, shape));
            });
        }
    }

    private static void readXml(XmlElement root, Speech speech) {
        XmlElement list = root.child("mouthCues")
                .orElseThrow(() ->
                        root.error("<" + root.name() + "> has no <mouthCues>", "Give a file that Rhubarb wrote."));
        for (XmlElement cue : list.children()) {
            speech.attempt(() -> speech.add(cue(cue.place(), cue.number("start"), cue.number("end"), cue.text())));
        }
    }

    private static void readJson(JsonValue root, Speech speech) {
        for (JsonValue cue : root.get("mouthCues").items()) {
            speech.attempt(() -> speech.add(cue(
                    cue.place(),
                    cue.get("start").number(),
                    cue.number("end", Cue.OPEN),
                    cue.get("value").text())));
        }
    }

    private static Cue cue(String place, double start, double end, String shape) {
        return new Cue(place, start, end, ShapeSet.RHUBARB.sounds(shape, place));
    }
}
