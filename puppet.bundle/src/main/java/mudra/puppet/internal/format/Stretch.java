package mudra.puppet.internal.format;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import mudra.api.rig.Bone;
import mudra.io.json.JsonValue;
import mudra.io.text.Choices;
import mudra.io.text.Problems;
import org.joml.Vector3d;

/** A body's {@code stretch}: how much wider and longer than drawn some of its bones are. */
final class Stretch {
    private static final double[] NONE = {1, 1};

    private Stretch() {}

    /** Returns every base bone as the body stands. A stretched bone carries the bones below it along. */
    static Map<String, DrawnJoint> apply(JsonValue root, Map<String, DrawnJoint> drawn, Problems problems) {
        Map<String, double[]> factors = new HashMap<>();
        SharedFields.eachField(root, "stretch", problems, (name, value) -> {
            String bone = Choices.oneOf(BoneNames.canonical(name), BoneNames.ALL, "base bone", value.place());
            factors.put(bone, SharedFields.size(value, "a stretch"));
        });
        Map.copyOf(factors).forEach((bone, factor) -> factors.putIfAbsent(BoneNames.mirror(bone), factor));
        if (factors.isEmpty()) {
            return drawn;
        }
        Map<String, DrawnJoint> standing = new HashMap<>();
        for (String name : BoneNames.ALL) {
            DrawnJoint joint = Objects.requireNonNull(drawn.get(name));
            String parent = Bone.named(name).map(Bone::parent).orElse(Bone.HEAD).vrmName();
            Vector3d place = joint.position();
            // The hips come first, and so find no parent.
            DrawnJoint above = standing.get(parent);
            if (above != null) {
                double[] carried = factors.getOrDefault(parent, NONE);
                place.sub(Objects.requireNonNull(drawn.get(parent)).position())
                        .mul(carried[0], carried[1], 1)
                        .add(above.position());
            }
            double[] own = factors.getOrDefault(name, NONE);
            standing.put(
                    name, new DrawnJoint(place.x, place.y, place.z, joint.width() * own[0], joint.height() * own[1]));
        }
        return Map.copyOf(standing);
    }
}
