package mudra.format.lipsync.internal;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.ClipReader;
import mudra.api.clip.ReadContext;
import mudra.format.lipsync.internal.PapagayoVoices.Shape;
import mudra.format.lipsync.internal.PapagayoVoices.Word;
import mudra.io.file.NamedFormat;
import mudra.io.json.Json;
import mudra.io.text.Text;
import org.osgi.service.component.annotations.Component;

/** Reads a Papagayo project, as lines or as Papagayo-NG's JSON: voices of phrases of words of shapes. */
@Component
public final class PapagayoReader extends NamedFormat implements ClipReader {
    public PapagayoReader() {
        super("Papagayo project", ".pgo", ".pg2");
    }

    @Override
    public boolean recognises(Source source) {
        return starts(source) || PapagayoJson.starts(source);
    }

    private static boolean starts(Source source) {
        return Text.fold(Text.head(source)).startsWith("lipsync version");
    }

    @Override
    public List<Clip> read(Source source, ReadContext context) {
        if (Json.head(source).startsWith("{") || PapagayoJson.starts(source)) {
            return PapagayoJson.read(source, context);
        }
        Project project = new Project(source, context);
        if (!starts(source)) {
            throw new MudraException(
                    source.name() + ":1",
                    "the file does not start with \"lipsync version 1\"",
                    "Save it again from Papagayo.");
        }
        return project.read();
    }

    /** One pass over a file. Empty lines count, since a name or a text may be empty. */
    private static final class Project {
        private final ReadContext context;
        private final Speech speech;
        private final Iterator<Line> lines;
        private String place;

        Project(Source source, ReadContext context) {
            this.context = context;
            speech = new Speech(source, context);
            lines = Line.all(source, context).stream()
                    .dropWhile(line -> line.text().isEmpty())
                    .iterator();
            place = source.name();
        }

        List<Clip> read() {
            next("the header");
            next("the sound file's name");
            double fps = number("the frame rate");
            PapagayoVoices voices = new PapagayoVoices(fps, place, speech, context);
            double length = number("the length in frames") / fps;
            speech.lastsUntil(place, length);
            repeat(number("the number of voices"), () -> voice(voices));
            lines.forEachRemaining(line -> {
                if (!line.text().isEmpty()) {
                    throw line.expected("the end of the file, by the counts above");
                }
            });
            return voices.clips();
        }

        private void voice(PapagayoVoices voices) {
            String name = next("a voice's name").text();
            next("the voice's text");
            List<Word> words = new ArrayList<>();
            repeat(number("the number of phrases"), () -> {
                next("a phrase");
                number("the phrase's first frame");
                number("the phrase's last frame");
                repeat(number("the number of words"), () -> words.add(word()));
            });
            voices.add(name, words, "");
        }

        private Word word() {
            String what = "a word, its first and last frame and its number of shapes";
            Line line = nextFilled(what);
            List<String> parts = List.of(line.text().split("\\h+"));
            int label = parts.size() - 3;
            if (label < 0) {
                throw line.expected(what);
            }
            double first = line.frame(parts.get(label), what);
            double last = line.frame(parts.get(label + 1), what);
            List<Shape> shapes = new ArrayList<>();
            repeat(line.number(parts.get(label + 2), what), () -> shapes.add(shape()));
            return new Word(line.place(), String.join(" ", parts.subList(0, label)), first, last, shapes);
        }

        private Shape shape() {
            String what = "a frame and a shape";
            Line line = nextFilled(what);
            List<String> cells = line.pair(what);
            return new Shape(line.place(), line.frame(cells.get(0), what), cells.get(1));
        }

        /** Each step takes a line, so a false count ends with the file. */
        private void repeat(double count, Runnable step) {
            if (count < 0 || count != Math.rint(count)) {
                throw new MudraException(place, "a count must be a whole number from 0", "Correct it.");
            }
            for (long i = 0; i < (long) count; i++) {
                step.run();
            }
        }

        private double number(String what) {
            Line line = nextFilled(what);
            return line.number(line.text(), what);
        }

        private Line nextFilled(String what) {
            Line line = next(what);
            while (line.text().isEmpty()) {
                line = next(what);
            }
            return line;
        }

        private Line next(String what) {
            if (!lines.hasNext()) {
                throw new MudraException(
                        place, "the file ends before " + what, "Check that it was saved or copied whole.");
            }
            Line line = lines.next();
            place = line.place();
            return line;
        }
    }
}
