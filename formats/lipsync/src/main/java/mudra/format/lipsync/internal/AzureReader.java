package mudra.format.lipsync.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.ClipReader;
import mudra.api.clip.ReadContext;
import mudra.api.speech.Sound;
import mudra.io.file.NamedFormat;
import mudra.io.json.JsonValue;
import mudra.io.text.Numbers;
import mudra.io.text.Problems;
import mudra.io.text.Text;
import org.osgi.service.component.annotations.Component;

/** Reads the viseme events of Azure's speech synthesis, saved as JSON from any of its SDKs. */
@Component
public final class AzureReader extends NamedFormat implements ClipReader {
    private static final Pattern FIELD =
            Pattern.compile("(?i)\"_*(priv)?(viseme_?id|frame_?index|audio_?offset)\\\\?\"\\s*:");
    private static final double TICKS_A_SECOND = 1e7;

    /** The visemes of ids 0 to 21. Ids 9 to 11 are diphthongs. */
    private static final List<String> VISEMES =
            List.of("sil,aa,aa,O,E,RR,I,U,O,aa U,O I,aa I,kk,RR,nn,SS,CH,TH,FF,DD,kk,PP".split(","));

    /** A usual step between events is more than this in ticks, and less in milliseconds. */
    private static final double LEAST_STEP_IN_TICKS = 10_000;

    /** The same, between milliseconds and seconds. */
    private static final double LEAST_STEP_IN_MILLISECONDS = 3;

    public AzureReader() {
        super("Azure viseme events", ".visemes.json");
    }

    @Override
    public boolean recognises(Source source) {
        return JsonEvents.startsWith(source, FIELD);
    }

    private record Event(String place, double offset, List<Sound> sounds) {}

    @Override
    public List<Clip> read(Source source, ReadContext context) {
        List<JsonValue> entries = JsonEvents.read(
                source,
                context,
                object -> field(object, "visemeid", "audiooffset", "frameindex").isPresent());
        Speech speech = new Speech(source, context);
        Problems problems = new Problems();
        AzureFrames frames = new AzureFrames(context);
        entries.forEach(entry ->
                problems.attempt(() -> frames.take(field(entry, "animation").orElse(entry))));
        problems.throwIfAny();
        if (!frames.isEmpty()) {
            speech.note("its blend shapes were used, without its viseme ids and its head and eye roll");
            return List.of(frames.clip(source));
        }
        List<Event> events = new ArrayList<>();
        entries.forEach(entry -> speech.attempt(() -> events.add(event(entry))));
        double unit = unitsInASecond(events, speech);
        events.forEach(event -> speech.attempt(
                () -> speech.add(new Cue(event.place(), event.offset() / unit, Cue.OPEN, event.sounds()))));
        return speech.clips("Save each viseme event's audio offset and viseme id.");
    }

    /** Finds a field in any SDK's spelling: AudioOffset, audioOffset, privAudioOffset, audio_offset or _audio_offset. */
    static Optional<JsonValue> field(JsonValue object, String... names) {
        return Stream.of(names)
                .flatMap(name -> object.fields().entrySet().stream().filter(field -> {
                    String plain = Text.fold(field.getKey()).replace("_", "");
                    return plain.equals(name) || plain.equals("priv" + name);
                }))
                .map(Map.Entry::getValue)
                .filter(value -> !value.isNull())
                .findFirst();
    }

    private static Event event(JsonValue entry) {
        String fix = "Save both the audio offset and the viseme id.";
        double offset = field(entry, "audiooffset", "audiooffsetticks", "audiooffsetms", "offset", "time")
                .orElseThrow(() -> entry.error("the event has no audio offset", fix))
                .number();
        double id = field(entry, "visemeid", "viseme", "id")
                .orElseThrow(() -> entry.error("the event has no viseme id", fix))
                .number();
        if (id < 0 || id >= VISEMES.size() || id != Math.rint(id)) {
            throw entry.error("there is no viseme id " + Numbers.format(id), "Use 0 to " + (VISEMES.size() - 1) + ".");
        }
        return new Event(entry.place(), offset, Cue.shapes(VISEMES.get((int) id)));
    }

    /** The SDK gives ticks, but its samples divide them into milliseconds, and people save those. */
    private static double unitsInASecond(List<Event> events, Speech speech) {
        double[] steps = IntStream.range(0, events.size())
                .mapToDouble(i ->
                        events.get(i).offset() - (i == 0 ? 0 : events.get(i - 1).offset()))
                .filter(step -> step > 0)
                .sorted()
                .toArray();
        if (steps.length == 0 || steps[steps.length / 2] >= LEAST_STEP_IN_TICKS) {
            return TICKS_A_SECOND;
        }
        boolean milliseconds = steps[steps.length / 2] >= LEAST_STEP_IN_MILLISECONDS;
        speech.note("the offsets are too close to be ticks of 100 ns, and were read as "
                + (milliseconds ? "milliseconds" : "seconds"));
        return milliseconds ? 1000 : 1;
    }
}
