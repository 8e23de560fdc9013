package mudra.puppet.internal.format;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.io.json.JsonValue;
import mudra.io.text.Problems;
import org.joml.Vector3d;

/** The {@code bones} of one file: where its base bones are drawn, and the bones of its own. */
final class Bones {
    private static final List<Bone> REQUIRED =
            List.of(Bone.HIPS, Bone.NECK, Bone.HEAD, Bone.LEFT_UPPER_ARM, Bone.LEFT_LOWER_ARM, Bone.LEFT_HAND);
    private static final List<Bone> SPINE = List.of(Bone.SPINE, Bone.CHEST, Bone.UPPER_CHEST);
    /** In metres. */
    private static final double SHORTEST_LIMB = 0.01;

    /** Where face bones lie on a body that gives none, in head radii from the head's centre. */
    private static final Map<String, double[]> USUAL_FACE = Map.of(
            "leftBrow",
            new double[] {0.46, 0.13},
            "leftEye",
            new double[] {0.45, -0.15},
            "nose",
            new double[] {0, -0.41},
            "mouth",
            new double[] {0, -0.66},
            "cheeks",
            new double[] {0, -0.47},
            "cheekOutline1",
            new double[] {0.96, -0.37},
            "cheekOutline2",
            new double[] {0.84, -0.62},
            "cheekOutline3",
            new double[] {0.59, -0.81});

    private final Map<String, DrawnJoint> joints = new HashMap<>();
    private final OwnBones own = new OwnBones();
    private final Set<String> sized = new HashSet<>();

    /** A bone that is given on one side only is mirrored to the other. */
    Bones(JsonValue root, DrawingFrame canvas, Problems problems) {
        SharedFields.eachField(root, "bones", problems, (name, value) -> add(BoneNames.canonical(name), value, canvas));
        own.complete(problems);
        Map.copyOf(joints).forEach((name, joint) -> {
            if (joints.putIfAbsent(BoneNames.mirror(name), joint.mirrored()) == null && sized.contains(name)) {
                sized.add(BoneNames.mirror(name));
            }
        });
    }

    private void add(String name, JsonValue bone, DrawingFrame canvas) {
        if (!BoneNames.ALL.contains(name)) {
            own.add(name, bone, canvas);
            return;
        }
        Vector3d pivot = canvas.place(bone.allowOnly("pivot", "z", "size").get("pivot"));
        double[] size =
                bone.find("size").map(value -> SharedFields.size(value, "size")).orElse(new double[] {1, 1});
        bone.find("size").ifPresent(value -> sized.add(name));
        joints.put(name, new DrawnJoint(pivot.x, pivot.y, canvas.length(bone, "z", 0), size[0], size[1]));
    }

    /** Returns the base bone that a name means, or that carries it. */
    String base(JsonValue name) {
        return own.base(own.named(name));
    }

    OwnBones own() {
        return own;
    }

    /** Returns every base bone of an item: as given, or else as on the body that it is drawn on. */
    Map<String, DrawnJoint> over(Map<String, DrawnJoint> template, JsonValue root) {
        Map<String, DrawnJoint> all = new HashMap<>(template);
        all.replaceAll((name, usual) -> given(name, usual));
        return checked(all, root);
    }

    /** Returns every base bone of a body. One that is not given takes a usual place, and its parent's size. */
    Map<String, DrawnJoint> completed(Oval head, JsonValue root) {
        List<String> missing = REQUIRED.stream()
                .map(Bone::vrmName)
                .filter(name -> !joints.containsKey(name))
                .toList();
        if (!missing.isEmpty()) {
            throw root.error(
                    "the body lacks the bones " + String.join(", ", missing), "Give each a pivot in \"bones\".");
        }
        Map<String, DrawnJoint> all = new HashMap<>();
        for (String name : BoneNames.ALL) {
            Bone parent = Bone.named(name).map(Bone::parent).orElse(Bone.HEAD);
            DrawnJoint above = all.getOrDefault(parent.vrmName(), new DrawnJoint(0, 0, 0, 1, 1));
            all.put(name, given(name, usual(name, above, head)));
        }
        return checked(all, root);
    }

    private DrawnJoint given(String name, DrawnJoint usual) {
        DrawnJoint joint = joints.get(name);
        if (joint == null) {
            return usual;
        }
        return sized.contains(name)
                ? joint
                : new DrawnJoint(joint.x(), joint.y(), joint.z(), usual.width(), usual.height());
    }

    private DrawnJoint usual(String name, DrawnJoint parent, Oval head) {
        boolean right = BoneNames.side(name).equals(Optional.of(Side.RIGHT));
        double[] onFace = USUAL_FACE.get(right ? BoneNames.mirror(name) : name);
        if (onFace != null) {
            return parent.movedTo(
                    head.x() + (right ? -1 : 1) * onFace[0] * head.width(), head.y() + onFace[1] * head.height());
        }
        int vertebra = SPINE.indexOf(BoneNames.carrier(name));
        if (vertebra < 0) {
            return parent;
        }
        Vector3d place = parent.position()
                .lerp(given(Bone.NECK.vrmName(), parent).position(), 1.0 / (SPINE.size() + 1 - vertebra));
        return parent.movedTo(place.x, place.y);
    }

    private static Map<String, DrawnJoint> checked(Map<String, DrawnJoint> all, JsonValue root) {
        for (Side side : Side.BOTH) {
            for (Bone end : List.of(Bone.lowerArm(side), Bone.hand(side))) {
                DrawnJoint to = Objects.requireNonNull(all.get(end.vrmName()));
                DrawnJoint from = Objects.requireNonNull(
                        all.get(Objects.requireNonNull(end.parent()).vrmName()));
                if (Math.hypot(to.x() - from.x(), to.y() - from.y()) < SHORTEST_LIMB) {
                    throw root.error(
                            end.vrmName() + " lies on the joint above it", "Move its pivot, or check the scale.");
                }
            }
        }
        return Map.copyOf(all);
    }
}
