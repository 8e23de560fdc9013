package mudra.puppet.internal.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.draw.ColorPair;
import mudra.api.puppet.Look;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Choices;
import mudra.io.text.Problems;
import mudra.io.text.Text;

/** Reads {@code mudra-look/1}. */
public final class LookReader {
    private static final double SMALLEST_SCALE = 0.25;
    private static final double LARGEST_SCALE = 3;
    /** In metres. A larger offset is most likely in another unit. */
    private static final double LARGEST_OFFSET = 0.2;

    private LookReader() {}

    /** Returns as much of a look as can be read, and adds what is wrong with the rest. */
    public static Look read(Source source, Notes notes, Problems problems) {
        JsonValue root = Json.read(source, Limits.DEFAULT, notes);
        Json.requireFormat(root, "mudra-look/1");
        problems.attempt(() -> root.allowOnly("format", "body", "colors", "face", "hands", "wear"));
        String[] body = {Look.DEFAULT.body()};
        problems.attempt(() -> root.find("body").ifPresent(value -> body[0] = Text.trim(value.text())));
        Map<String, ColorPair> colors = SharedFields.colors(root, problems);
        Map<String, Look.FacePart> face = new HashMap<>();
        SharedFields.eachField(
                root,
                "face",
                problems,
                (name, value) -> face.put(
                        Choices.oneOf(name, BoneNames.FACE_PARTS.keySet(), "face part", value.place()),
                        facePart(value)));
        double[] handScale = {1};
        problems.attempt(() -> root.find("hands").ifPresent(hands -> handScale[0] = scale(hands.allowOnly("scale"))));
        List<String> wear = new ArrayList<>();
        SharedFields.eachItem(root, "wear", problems, value -> wear.add(Text.trim(value.text())));
        return new Look(source.name(), body[0], colors, face, handScale[0], wear, Wardrobe.parent(source));
    }

    private static Look.FacePart facePart(JsonValue part) {
        double[] offset = part.allowOnly("offset", "scale")
                .find("offset")
                .map(value -> SharedFields.exactly(2, value, "x and y in metres").stream()
                        .mapToDouble(number ->
                                SharedFields.within(number, "an offset in metres", -LARGEST_OFFSET, LARGEST_OFFSET))
                        .toArray())
                .orElse(new double[2]);
        return new Look.FacePart(offset[0], offset[1], scale(part));
    }

    private static double scale(JsonValue owner) {
        return owner.find("scale")
                .map(value -> SharedFields.within(value, "scale", SMALLEST_SCALE, LARGEST_SCALE))
                .orElse(1.0);
    }
}
