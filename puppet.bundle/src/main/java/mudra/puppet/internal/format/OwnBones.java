package mudra.puppet.internal.format;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import mudra.io.json.JsonValue;
import mudra.io.text.Choices;
import mudra.io.text.Problems;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Reads the bones that a file adds to the base bones. */
final class OwnBones {
    private static final int MOST = 200;
    /** In metres. */
    private static final double SHORTEST_SPRING = 0.002;

    private final Map<String, OwnBone> bones = new LinkedHashMap<>();
    private final Map<String, String> places = new HashMap<>();

    void add(String name, JsonValue bone, DrawingFrame canvas) {
        JsonValue parentName = bone.find("parent")
                .orElseThrow(() -> bone.error(
                        Text.quote(name) + " is no base bone, and has no \"parent\"",
                        Spelling.suggest(name, BoneNames.ALL) + " If not, give its parent."));
        if (bones.size() == MOST) {
            throw bone.error("there are more than " + MOST + " bones of the file's own", "Use fewer, longer bones.");
        }
        bone.allowOnly("parent", "pivot", "tip", "reach", "spring", "loop");
        String parent = named(parentName);
        OwnBone above = bones.get(parent);
        Vector3d pivot = canvas.place(bone.get("pivot"));
        Vector3d tip = bone.find("tip").map(canvas::place).orElse(pivot);
        OwnBone added = new OwnBone(
                above == null ? "" : parent,
                base(parent),
                new Vector2d(pivot.x, pivot.y),
                new Vector2d(tip.x, tip.y),
                bone.find("reach")
                        .map(value -> canvas.size(value, "reach"))
                        .orElse(above == null ? DrawingFrame.FURTHEST : above.reach()),
                bone.find("spring").map(Spring::read).orElse(null),
                bone.find("loop").map(value -> Loop.read(value, canvas)).orElse(null));
        bones.put(name, added);
        places.put(name, bone.place());
        if (above != null && above.length() == 0) {
            bones.put(parent, above.endingAt(added.pivot()));
        }
    }

    /** Checks what only the whole list shows, and adds the mirror images. */
    void complete(Problems problems) {
        new LinkedHashMap<>(bones).forEach((name, bone) -> {
            if (bone.spring() != null && bone.length() < SHORTEST_SPRING) {
                problems.add(
                        places.getOrDefault(name, ""),
                        "the spring " + Text.quote(name) + " has no length",
                        "Give it a \"tip\" away from its pivot.");
            }
            bones.putIfAbsent(OwnBone.mirrorName(name), bone.mirrored());
        });
    }

    /** Returns the bone, of either kind, that a name means. */
    String named(JsonValue name) {
        String bone = BoneNames.canonical(name.text());
        return bones.containsKey(bone)
                ? bone
                : Choices.oneOf(
                        bone,
                        Stream.concat(BoneNames.ALL.stream(), bones.keySet().stream())
                                .toList(),
                        "bone",
                        name.place());
    }

    /** Returns the base bone that carries a bone, or a base bone itself. */
    String base(String name) {
        OwnBone bone = bones.get(name);
        return bone == null ? name : bone.base();
    }

    /** Parents come first. */
    Map<String, OwnBone> all() {
        return Collections.unmodifiableMap(bones);
    }
}
