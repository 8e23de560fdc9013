package mudra.engine.internal.body;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.RigPoint;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Choices;
import mudra.io.text.Problems;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import org.joml.Vector3d;

/** Reads {@code mudra-points/1}: points that replace or add to a rig's own. The report of {@code calibrate} has this shape. */
public final class PointsFile {
    /** No body is this large, in metres, so the file is in other units. */
    private static final double FARTHEST = 1000;

    private PointsFile() {}

    /** Reads the points for a body that has every standard one. */
    public static List<RigPoint> read(Source source, Anatomy body, Notes notes) {
        JsonValue root = Json.read(source, Limits.DEFAULT, notes);
        if (root.find("format").isPresent()) {
            Json.requireFormat(root, "mudra-points/1");
        }
        Problems problems = new Problems();
        List<RigPoint> points = new ArrayList<>();
        root.find("points").orElse(root).fields().forEach((name, value) -> {
            if (!Set.of("format", "comment", "$schema").contains(Text.fold(name))) {
                problems.attempt(() -> points.add(point(Text.fold(name), value, body)));
            }
        });
        problems.throwIfAny();
        return points;
    }

    private static RigPoint point(String name, JsonValue value, Anatomy body) {
        Optional<JsonValue> boneName = value.isObject()
                ? value.allowOnly("bone", "position", "offset", "estimated").find("bone")
                : Optional.empty();
        Bone bone = boneName.map(PointsFile::bone)
                .or(() -> body.findPoint(name).map(RigPoint::bone))
                .orElseThrow(() -> value.error(
                        "unknown point " + Text.quote(name),
                        Spelling.suggest(
                                        name,
                                        body.points().stream()
                                                .map(RigPoint::name)
                                                .toList()) + " A new point needs a \"bone\"."));
        if (!value.isObject()) {
            return body.skeleton().point(name, bone, vector(value), false);
        }
        if (value.find("position").isPresent() == value.find("offset").isPresent()) {
            throw value.error(name + " needs either a position or an offset", "Give one of them, in metres.");
        }
        return value.find("offset")
                .map(offset -> new RigPoint(name, bone, vector(offset), false))
                .orElseGet(() -> body.skeleton().point(name, bone, vector(value.get("position")), false));
    }

    private static Bone bone(JsonValue name) {
        List<String> names = Bone.ALL.stream().map(Bone::vrmName).toList();
        return Bone.ALL.get(names.indexOf(Choices.oneOf(name.text(), names, "bone", name.place())));
    }

    private static Vector3d vector(JsonValue value) {
        Vector3d vector = new Vector3d(value.numbers(3));
        if (!(vector.length() < FARTHEST)) {
            throw value.error("the point is far outside any body", "Give it in metres.");
        }
        return vector;
    }
}
