package mudra.io.json;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import mudra.api.rig.Bone;
import mudra.io.text.Choices;
import mudra.io.text.Problems;
import mudra.io.text.Spelling;

/** Reads {@code mudra-bones/1}, which says which of a model's nodes are which bones. */
public final class BoneMapping {
    public static final String KIND = "mudra-bones";

    /** The bones that no body can do without. */
    public static final List<Bone> REQUIRED = List.of(
            Bone.HIPS,
            Bone.HEAD,
            Bone.LEFT_UPPER_ARM,
            Bone.LEFT_LOWER_ARM,
            Bone.LEFT_HAND,
            Bone.RIGHT_UPPER_ARM,
            Bone.RIGHT_LOWER_ARM,
            Bone.RIGHT_HAND);

    private BoneMapping() {}

    /**
     * Returns each bone's node, or throws with every problem.
     *
     * @param node finds a node by its name or index; JSON's null says that the model lacks the bone
     */
    public static <T> Map<Bone, T> read(JsonValue root, Function<JsonValue, T> node) {
        if (root.find("format").isPresent()) {
            Json.requireFormat(root, KIND + "/1");
        }
        if (root.find("bones").isPresent()) {
            root.allowOnly("format", "bones");
        }
        List<String> boneNames = Bone.ALL.stream().map(Bone::vrmName).toList();
        Map<Bone, T> bones = new EnumMap<>(Bone.class);
        Problems problems = new Problems();
        root.find("bones").orElse(root).fields().forEach((name, value) -> {
            if (Spelling.match(name, List.of("format", "comment", "$schema")).isEmpty()) {
                problems.attempt(() -> {
                    Bone bone = Bone.named(Choices.oneOf(name, boneNames, "bone", value.place()))
                            .orElseThrow();
                    if (value.isNull() && REQUIRED.contains(bone)) {
                        throw value.error(bone.vrmName() + " cannot be left out", "Give its node's name or index.");
                    }
                    if (bones.put(bone, node.apply(value)) != null) {
                        throw value.error(bone.vrmName() + " is given twice", "Remove one of them.");
                    }
                });
            }
        });
        problems.throwIfAny();
        return bones;
    }
}
