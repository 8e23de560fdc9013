package mudra.puppet.internal.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Side;
import mudra.api.base.Source;
import mudra.api.draw.ColorPair;
import mudra.api.puppet.Look;
import mudra.api.rig.Bone;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Choices;
import mudra.io.text.Problems;
import mudra.io.text.Text;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Reads {@code mudra-body/1} and {@code mudra-item/1}, and reports all that is wrong with a file at once. */
public final class WearableReader {
    private static final List<String> COMMON_FIELDS =
            List.of("format", "artwork", "scale", "origin", "slots", "colors", "bones", "lines", "points", "meshes");
    private static final List<String> LINES = Stream.of(MeshMotion.values())
            .flatMap(motion -> motion.lines().stream())
            .distinct()
            .toList();
    private static final int MOST_MESHES = 500;

    private final Source source;
    private final WearableFolder folder;
    private final JsonValue root;
    private final Problems problems = new Problems();

    public WearableReader(Source source, WearableFolder folder, Notes notes) {
        this.source = source;
        this.folder = folder;
        this.root = Json.read(source, Limits.DEFAULT, notes);
    }

    public Wearable body() {
        Json.requireFormat(root, "mudra-body/1");
        allow("head", "trunk", "ink", "hands", "wear", "stretch");
        DrawingFrame canvas = needed(() -> DrawingFrame.read(
                root,
                new DrawingFrame(
                        root.get("scale").number(), 0, root.get("origin").numbers(2)[1])));
        Bones bones = new Bones(root, canvas, problems);
        BodyShape[] figure = new BodyShape[1];
        Map<String, DrawnJoint> joints = new HashMap<>();
        problems.attempt(() -> {
            joints.putAll(bones.completed(BodyShape.oval(root.get("head"), canvas), root));
            figure[0] = BodyShape.read(root, canvas, joints, Stretch.apply(root, joints, problems));
        });
        return wearable(canvas, bones, joints, figure[0]);
    }

    /** Reads an item. {@code bodies} gives a body by its id. */
    public Wearable item(Function<String, Wearable> bodies) {
        Json.requireFormat(root, "mudra-item/1");
        allow("drawnOn", "hides");
        problems.attempt(() -> {
            if (root.items("slots").isEmpty()) {
                throw root.error("the item fills no slot", "Add \"slots\", such as [\"hat\"].");
            }
        });
        Wearable template = needed(
                () -> bodies.apply(root.find("drawnOn").map(JsonValue::text).orElse(Look.DEFAULT.body())));
        DrawingFrame canvas = needed(() -> DrawingFrame.read(root, template.canvas()));
        Bones bones = new Bones(root, canvas, problems);
        Map<String, DrawnJoint> joints = new HashMap<>();
        problems.attempt(() -> joints.putAll(bones.over(template.joints(), root)));
        return wearable(canvas, bones, joints, null);
    }

    private void allow(String... more) {
        problems.attempt(() -> root.allowOnly(
                Stream.concat(COMMON_FIELDS.stream(), Stream.of(more)).toArray(String[]::new)));
    }

    /** Reads something without which the rest makes no sense. */
    private <T> T needed(Supplier<T> step) {
        try {
            return step.get();
        } catch (MudraException e) {
            e.problems().forEach(problems::add);
            problems.throwIfAny();
            throw e;
        }
    }

    private Wearable wearable(
            DrawingFrame canvas, Bones bones, Map<String, DrawnJoint> joints, @Nullable BodyShape figure) {
        Set<String> slots = SharedFields.names(root, "slots", problems);
        Set<String> hides = SharedFields.names(root, "hides", problems);
        Map<String, ColorPair> colors = SharedFields.colors(root, problems);
        Map<String, GuideLine> lines = new HashMap<>();
        Set<String> namedLines = new HashSet<>();
        SharedFields.eachField(root, "lines", problems, (name, value) -> {
            String line = Choices.oneOf(name, LINES, "line", value.place());
            namedLines.add(line);
            lines.put(line, GuideLine.read(value, canvas));
        });
        Map<String, Wearable.Point> points = new LinkedHashMap<>();
        SharedFields.eachField(
                root,
                "points",
                problems,
                (name, value) -> points.put(Text.fold(name), point(Text.fold(name), value, canvas, bones)));
        for (Wearable.Point point : List.copyOf(points.values())) {
            String other = Side.mirrorId(point.name());
            points.putIfAbsent(
                    other,
                    new Wearable.Point(
                            other, BoneNames.mirror(point.bone()), -point.x(), point.y(), point.z(), point.lift()));
        }
        List<MeshSpec> meshes = new ArrayList<>();
        MeshReader reader = new MeshReader(canvas, bones, namedLines);
        SharedFields.eachItem(root, "meshes", problems, value -> meshes.addAll(reader.read(value)));
        if (meshes.size() > MOST_MESHES) {
            problems.add(
                    root.place(), "there are more than " + MOST_MESHES + " meshes", "Merge layers that move together.");
        }
        String artwork = needed(
                () -> root.find("artwork").map(WearableFolder::relativePath).orElse("art"));
        problems.throwIfAny();
        return new Wearable(
                source.name(),
                folder,
                artwork,
                canvas,
                slots,
                hides,
                colors,
                joints,
                bones.own().all(),
                lines,
                List.copyOf(points.values()),
                meshes,
                figure);
    }

    private static Wearable.Point point(String name, JsonValue point, DrawingFrame canvas, Bones bones) {
        Vector3d at = canvas.place(point.allowOnly("bone", "at", "z", "lift").get("at"));
        String bone = bones.base(point.get("bone"));
        if (Side.BOTH.stream().anyMatch(side -> Bone.upperArm(side).carries(BoneNames.carrier(bone)))) {
            throw point.error(
                    "a point cannot be given on an arm", "Remove it: the arms' points follow from their bones.");
        }
        OptionalDouble z =
                point.find("z").isPresent() ? OptionalDouble.of(canvas.length(point, "z", 0)) : OptionalDouble.empty();
        return new Wearable.Point(name, bone, at.x, at.y, z, canvas.length(point, "lift", 0));
    }
}
