package mudra.format.lipsync.internal;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.ReadContext;
import mudra.format.lipsync.internal.PapagayoVoices.Shape;
import mudra.format.lipsync.internal.PapagayoVoices.Word;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Text;

/** Reads Papagayo-NG's project ({@code .pg2}), and its JSON export, which is one voice of a project. */
final class PapagayoJson {
    private static final Pattern OWN_FIELD = Pattern.compile("(?i)\"(?:sound_duration|num_voices|num_children)\"\\s*:");

    private PapagayoJson() {}

    static boolean starts(Source source) {
        return JsonEvents.startsWith(source, OWN_FIELD);
    }

    static List<Clip> read(Source source, ReadContext context) {
        JsonValue root = Json.read(source, context.limits(), context.notes());
        Speech speech = new Speech(source, context);
        Optional<JsonValue> stated = root.find("fps");
        double fps = stated.map(JsonValue::number).orElseGet(speech::givenRate);
        PapagayoVoices voices = new PapagayoVoices(fps, stated.orElse(root).place(), speech, context);
        root.find("sound_duration").ifPresent(frames -> speech.lastsUntil(frames.place(), frames.number() / fps));
        String set = textOf(root, "phoneme_set");
        for (JsonValue voice : root.find("voices").map(JsonValue::items).orElse(List.of(root))) {
            List<Word> words = voice.items("phrases").stream()
                    .flatMap(phrase -> phrase.items("words").stream())
                    .map(PapagayoJson::word)
                    .toList();
            voices.add(textOf(voice, "name"), words, set);
        }
        return voices.clips();
    }

    private static Word word(JsonValue word) {
        List<Shape> shapes = word.items("phonemes").stream()
                .map(shape -> new Shape(
                        shape.place(),
                        shape.get("frame").number(),
                        Text.trim(shape.get("text").text())))
                .toList();
        return new Word(
                word.place(),
                textOf(word, "text"),
                word.get("start_frame").number(),
                word.get("end_frame").number(),
                shapes);
    }

    private static String textOf(JsonValue object, String field) {
        return object.find(field)
                .filter(JsonValue::isText)
                .map(JsonValue::text)
                .map(Text::trim)
                .orElse("");
    }
}
