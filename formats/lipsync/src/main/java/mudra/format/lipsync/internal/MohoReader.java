package mudra.format.lipsync.internal;

import java.util.List;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.ClipReader;
import mudra.api.clip.ReadContext;
import mudra.io.file.NamedFormat;
import mudra.io.text.Text;
import org.osgi.service.component.annotations.Component;

/** Reads the Moho switch data that Papagayo and Rhubarb export. Frames count from 1, at a rate that the file omits. */
@Component
public final class MohoReader extends NamedFormat implements ClipReader {
    private static final String HEADER = "mohoswitch";
    private static final String ROW = "a frame and a shape, such as \"12 AI\"";

    public MohoReader() {
        super("Moho switch data", ".dat");
    }

    @Override
    public boolean recognises(Source source) {
        return Text.fold(Text.head(source)).startsWith(HEADER);
    }

    @Override
    public List<Clip> read(Source source, ReadContext context) {
        List<Line> lines = Line.all(source, context);
        if (!recognises(source)) {
            throw new MudraException(
                    source.name() + ":1",
                    "the file does not start with MohoSwitch1",
                    "Export it again as Moho switch data.");
        }
        List<Line> rows =
                lines.stream().filter(line -> !line.cells().isEmpty()).skip(1).toList();
        AnimatorShapes shapes = AnimatorShapes.of(
                rows.stream().flatMap(row -> row.cells().stream().skip(1)).toList(), "", context);
        Speech speech = new Speech(source, context);
        double fps = speech.givenRate();
        String before = "";
        for (Line row : rows) {
            List<String> cells = row.cells();
            String shape = cells.get(cells.size() - 1);
            // Papagayo repeats "rest" at the end of a pause, a frame later than the row that follows it.
            if (!shape.equals("rest") || !before.equals("rest")) {
                speech.attempt(() -> {
                    double start = Math.max(0, row.frame(row.pair(ROW).get(0), ROW) - 1) / fps;
                    speech.add(new Cue(
                            row.place(), start, Cue.OPEN, shapes.meaning().apply(shape, row.place())));
                });
            }
            before = shape;
        }
        return speech.clips("Export it again, from a voice that has words.");
    }
}
