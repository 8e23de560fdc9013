package mudra.format.lipsync.internal;

import java.util.List;
import java.util.regex.Pattern;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.ClipReader;
import mudra.api.clip.Mark;
import mudra.api.clip.ReadContext;
import mudra.io.file.NamedFormat;
import mudra.io.json.JsonValue;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import org.osgi.service.component.annotations.Component;

/** Reads Amazon Polly's speech marks. Times are in milliseconds; "start" and "end" are places in the text. */
@Component
public final class PollyReader extends NamedFormat implements ClipReader {
    private static final Pattern TIME = Pattern.compile("(?i)\"time\"\\s*:");
    private static final Pattern TYPE = Pattern.compile("(?i)\"type\"\\s*:\\s*\"\\s*(viseme|word|sentence|ssml)\\s*\"");
    private static final List<String> TYPES = List.of("viseme", "word", "sentence", "ssml");

    public PollyReader() {
        super("Amazon Polly speech marks", ".marks");
    }

    @Override
    public boolean recognises(Source source) {
        return JsonEvents.startsWith(source, TIME, TYPE) && !new AzureReader().recognises(source);
    }

    @Override
    public List<Clip> read(Source source, ReadContext context) {
        Speech speech = new Speech(source, context);
        for (JsonValue mark :
                JsonEvents.read(source, context, object -> object.find("time").isPresent())) {
            speech.attempt(() -> take(mark, speech));
        }
        return speech.clips("Ask Polly for the speech mark type \"viseme\".");
    }

    private static void take(JsonValue mark, Speech speech) {
        double time = speech.checkTime(mark.place(), mark.get("time").number() / 1000);
        String type = Text.fold(mark.get("type").text());
        String value = mark.get("value").text();
        if (type.equals("viseme")) {
            speech.add(new Cue(mark.place(), time, Cue.OPEN, ShapeSet.POLLY.sounds(value, mark.place())));
        } else if (type.equals("word") && !value.startsWith("<")) {
            // An SSML tag, such as a break, comes as a word too.
            speech.mark(new Mark(value, time, Cue.OPEN));
        } else if (!TYPES.contains(type)) {
            throw mark.error("unknown type " + Text.quote(type), Spelling.suggest(type, TYPES));
        }
    }
}
