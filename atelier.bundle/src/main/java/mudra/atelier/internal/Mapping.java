package mudra.atelier.internal;

import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.draw.ColorPair;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Choices;
import mudra.io.text.Text;

/** A {@code mudra-art-map/1} file: what an artwork's own names do not say. Places are in the artwork's units. */
final class Mapping {
    static final String FORMAT = "mudra-art-map";
    static final String IGNORE = "ignore";
    static final Mapping NONE = new Mapping(Json.parse("", "{\"format\": \"" + FORMAT + "/1\"}"));

    /** Part names, by folded layer name or path. */
    final Map<String, String> parts = new LinkedHashMap<>();

    final Map<String, Point2D> joints = new LinkedHashMap<>();
    final Map<String, ColorPair> painted = new LinkedHashMap<>();

    /** Lists that go into the item or body as they are. */
    final Map<String, List<String>> lists = new LinkedHashMap<>();

    final Optional<Double> scale;
    final Optional<Point2D> origin;

    Mapping(JsonValue root) {
        Json.requireFormat(root, FORMAT + "/1");
        root.allowOnly("format", "parts", "joints", "scale", "origin", "painted", "slots", "hides", "wear");
        List<String> known = Stream.concat(
                        Stream.of(IGNORE), Arrays.stream(ArtPart.values()).flatMap(ArtPart::labels))
                .toList();
        root.fields("parts")
                .forEach((layer, part) ->
                        parts.put(Text.fold(layer), Choices.oneOf(part.text(), known, "part", part.place())));
        root.fields("joints")
                .forEach((name, place) ->
                        joints.put(Choices.oneOf(name, JointPlaces.NAMES, "joint", place.place()), point(place)));
        root.fields("painted").forEach((name, pair) -> painted.put(Text.fold(name), pair.colorPair()));
        Stream.of("slots", "hides", "wear")
                .forEach(field -> root.find(field).ifPresent(list -> lists.put(field, list.texts())));
        scale = root.find("scale").map(JsonValue::number);
        if (scale.filter(units -> units <= 0).isPresent()) {
            throw root.get("scale").error("scale must be above 0", "Give the artwork's units in a metre.");
        }
        origin = root.find("origin").map(Mapping::point);
    }

    static Mapping read(Source source, Notes notes) {
        return new Mapping(Json.read(source, Limits.DEFAULT, notes));
    }

    static Point2D point(JsonValue pair) {
        double[] at = pair.numbers(2);
        return new Point2D.Double(at[0], at[1]);
    }
}
