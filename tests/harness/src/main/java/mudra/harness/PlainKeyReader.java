package mudra.harness;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import mudra.api.base.Side;
import mudra.api.base.Source;
import mudra.api.clip.Anchor;
import mudra.api.clip.Clip;
import mudra.api.clip.ClipReader;
import mudra.api.clip.Contact;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.clip.ReadContext;
import mudra.api.paradigm.Gaze;
import mudra.api.paradigm.Paradigm;

/** Reads the plain fields of a JSON clip's keys, for the stages' tests. It refuses the short forms. */
final class PlainKeyReader implements ClipReader {
    @Override
    public String name() {
        return "plain keys";
    }

    @Override
    public List<String> endings() {
        return List.of(".json");
    }

    @Override
    public boolean recognises(Source source) {
        return source.name().endsWith(".json");
    }

    @Override
    public List<Clip> read(Source source, ReadContext context) {
        try (InputStream json = source.open()) {
            List<Key> keys = new ArrayList<>();
            new ObjectMapper().readTree(json).required("keys").forEach(key -> keys.add(key(key)));
            return List.of(new Clip(source.name(), Paradigm.DEFAULT_ID, keys, List.of()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Key key(JsonNode fields) {
        Key.Builder key = Key.at(fields.required("t").asDouble());
        fields.properties().forEach(field -> {
            JsonNode value = field.getValue();
            switch (field.getKey()) {
                case "t" -> {}
                case "ease" -> key.ease(Ease.valueOf(value.asText().toUpperCase(Locale.ROOT)));
                case "eye_lookat" -> key.gaze(Gaze.valueOf(value.asText().toUpperCase(Locale.ROOT)));
                case "values" -> key.values(numbers(value));
                case "viseme" -> key.viseme(numbers(value));
                case "affect" -> key.affect(numbers(value));
                case "contact" -> value.forEach(contact -> key.contact(contact(contact)));
                case "anchor" ->
                    Side.BOTH.stream()
                            .filter(side -> value.has(side.letter()))
                            .forEach(side -> key.anchor(side, anchor(value.get(side.letter()))));
                default -> throw new IllegalArgumentException(field.getKey() + " needs mudra-format-clip");
            }
        });
        return key.build();
    }

    private static Anchor anchor(JsonNode anchor) {
        return anchor.isTextual()
                ? Anchor.at(anchor.asText())
                : new Anchor(
                        anchor.required("point").asText(),
                        anchor.required("weight").asDouble());
    }

    private static Contact contact(JsonNode contact) {
        JsonNode offset = contact.path("offset");
        return new Contact(
                contact.required("mover").asText(),
                contact.required("target").asText(),
                offset.path(0).asDouble(),
                offset.path(1).asDouble(),
                offset.path(2).asDouble());
    }

    private static Map<String, Double> numbers(JsonNode object) {
        Map<String, Double> numbers = new LinkedHashMap<>();
        object.properties()
                .forEach(field -> numbers.put(field.getKey(), field.getValue().asDouble()));
        return numbers;
    }
}
