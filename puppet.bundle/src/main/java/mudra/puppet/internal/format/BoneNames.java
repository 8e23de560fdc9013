package mudra.puppet.internal.format;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.io.text.Spelling;

/** The names of the base bones: the VRM humanoid's, the face's own, and short forms. */
public final class BoneNames {
    /** The customisation bones, by the names that a look gives them. */
    public static final Map<String, String> FACE_PARTS = Collections.unmodifiableMap(new TreeMap<>(Map.of(
            "brow_l",
            "leftBrow",
            "brow_r",
            "rightBrow",
            "eye_l",
            "leftEye",
            "eye_r",
            "rightEye",
            "nose",
            "nose",
            "mouth",
            "mouth",
            "cheeks",
            "cheeks")));

    /** From the cheekbone down to the jaw, on the left; the right is their mirror image. */
    public static final List<String> CHEEK_OUTLINE = List.of("cheekOutline1", "cheekOutline2", "cheekOutline3");

    /** Every base bone that artwork can join, parents first. Fingers and toes are not among them. */
    public static final List<String> ALL = Stream.of(
                    Bone.ALL.stream().filter(BoneNames::takesArtwork).map(Bone::vrmName),
                    FACE_PARTS.values().stream(),
                    CHEEK_OUTLINE.stream())
            .flatMap(Function.identity())
            .distinct()
            .toList();

    private static final Map<String, String> ALIASES = Map.ofEntries(
            Map.entry("B", "hips"),
            Map.entry("N", "neck"),
            Map.entry("H", "head"),
            Map.entry("ALT", "leftUpperArm"),
            Map.entry("ALB", "leftLowerArm"),
            Map.entry("ART", "rightUpperArm"),
            Map.entry("ARB", "rightLowerArm"),
            Map.entry("LLT", "leftUpperLeg"),
            Map.entry("LLB", "leftLowerLeg"),
            Map.entry("LRT", "rightUpperLeg"),
            Map.entry("LRB", "rightLowerLeg"));

    private BoneNames() {}

    /** Returns the full name of a base bone, or any other name as it is. */
    static String canonical(String name) {
        return Spelling.match(name, ALL).orElse(ALIASES.getOrDefault(name, name));
    }

    public static Optional<Side> side(String bone) {
        return bone.startsWith("left")
                ? Optional.of(Side.LEFT)
                : bone.startsWith("right") ? Optional.of(Side.RIGHT) : Optional.empty();
    }

    public static String mirror(String bone) {
        return side(bone)
                .map(side ->
                        side == Side.LEFT ? bone.replaceFirst("left", "right") : bone.replaceFirst("right", "left"))
                .orElse(bone);
    }

    /** Returns the humanoid bone that carries a base bone: itself, or the head for a bone of the face. */
    public static Bone carrier(String bone) {
        return Bone.named(bone).filter(found -> !Bone.HEAD.carries(found)).orElse(Bone.HEAD);
    }

    private static boolean takesArtwork(Bone bone) {
        Bone parent = bone.parent();
        return parent == null
                || Stream.of(Bone.LEFT_HAND, Bone.RIGHT_HAND, Bone.LEFT_FOOT, Bone.RIGHT_FOOT)
                        .noneMatch(end -> end.carries(parent));
    }
}
