package mudra.format.gltf.internal.model;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import org.jspecify.annotations.Nullable;

/** Fills in a map of bones from the nodes' names and places in the tree. What it already holds stays. */
final class NamedBones {
    /** Rigify numbers its neck and head as parts of the spine. */
    private static final String RIGIFY_NECK = "004";

    private static final String RIGIFY_HEAD = "006";

    private final Nodes nodes;
    private final Map<Bone, Integer> bones;
    private final List<NodeName> names;
    private final List<Integer> candidates;

    private NamedBones(Nodes nodes, Map<Bone, Integer> bones) {
        this.nodes = nodes;
        this.bones = bones;
        names = IntStream.range(0, nodes.count())
                .mapToObj(node -> NodeName.of(nodes.name(node)))
                .toList();
        boolean rigify = nodes.all().stream()
                .filter(nodes::isInScene)
                .map(names::get)
                .anyMatch(name -> name.deforms() && name.is("hand"));
        candidates = nodes.all().stream()
                .filter(nodes::isInScene)
                .filter(node -> !names.get(node).isHelper())
                .filter(node -> !rigify || names.get(node).deforms())
                .filter(node -> nodes.skins().isEmpty()
                        || nodes.isJoint(node)
                        || !nodes.json(node).has("mesh"))
                .sorted(Comparator.comparing(node -> !nodes.isJoint(node)))
                .toList();
    }

    static void complete(Nodes nodes, Map<Bone, Integer> bones) {
        NamedBones finder = new NamedBones(nodes, bones);
        finder.find(Bone.HEAD, null, name -> name.is("head") && !name.is("forehead"));
        finder.find(Bone.HEAD, null, name -> isSpine(name, RIGIFY_HEAD));
        for (Side side : Side.BOTH) {
            finder.arm(side);
            finder.leg(side);
        }
        if (bones.containsKey(Bone.HEAD)) {
            finder.trunk(bones.get(Bone.HEAD));
        } else {
            finder.find(Bone.HIPS, null, NamedBones::isHips);
        }
    }

    private static boolean isHips(NodeName name) {
        return name.is("hips", "hip", "pelvis");
    }

    private static boolean isSpine(NodeName name, String number) {
        return name.is("spine") && name.number().equals(number);
    }

    private void arm(Side side) {
        find(Bone.lowerArm(side), side, name -> name.is("forearm", "lowerarm", "armlower", "lowarm", "loarm"));
        find(Bone.lowerArm(side), side, name -> name.is("elbow"));
        find(Bone.hand(side), side, name -> name.is("hand", "wrist"));
        find(Bone.upperArm(side), side, name -> name.is("upperarm", "armupper", "uparm", "shldr"));
        find(Bone.upperArm(side), side, name -> name.is("arm") && !name.is("forearm", "lowerarm"));
        Integer elbow = bones.get(Bone.lowerArm(side));
        if (elbow != null) {
            // Where joints are named, not bones, the "shoulder" above the elbow is the upper arm.
            nodes.path(elbow).stream()
                    .filter(node -> names.get(node).is("shoulder"))
                    .reduce((higher, lower) -> lower)
                    .ifPresent(node -> put(Bone.upperArm(side), node));
        }
        find(Bone.shoulder(side), side, name -> name.is("clavicle", "collar", "shoulder", "clav"));
        Integer hand = bones.get(Bone.hand(side));
        if (hand != null) {
            new NamedFingers(nodes, names, candidates, hand).find(side).forEach(this::put);
        }
    }

    private void leg(Side side) {
        int thigh = (side == Side.LEFT ? Bone.LEFT_UPPER_LEG : Bone.RIGHT_UPPER_LEG).ordinal();
        find(Bone.ALL.get(thigh), side, name -> name.is("upperleg", "legupper", "upleg", "thigh"));
        find(Bone.ALL.get(thigh + 1), side, name -> name.is("lowerleg", "leglower", "calf", "shin", "knee"));
        find(Bone.ALL.get(thigh), side, name -> name.is("leg", "hip"));
        find(Bone.ALL.get(thigh + 1), side, name -> name.is("leg") && !name.is("upperleg"));
        find(Bone.ALL.get(thigh + 2), side, name -> name.is("foot", "ankle"));
        find(Bone.ALL.get(thigh + 3), side, name -> name.is("toe", "toes", "toebase", "ball") && !name.is("eyeball"));
    }

    /** The trunk is the path from the hips to the head, whatever its bones are called. */
    private void trunk(int head) {
        List<Integer> path = nodes.path(head);
        List<Integer> above = path.subList(0, path.size() - 1);
        first(above, NamedBones::isHips)
                .or(() -> fork(above, Bone.LEFT_UPPER_LEG).filter(nodes::isJoint))
                .or(() -> first(above, name -> name.is("spine", "waist", "torso")))
                .or(() -> fork(above, Bone.LEFT_UPPER_LEG))
                .ifPresent(node -> put(Bone.HIPS, node));
        int hips = above.indexOf(bones.get(Bone.HIPS));
        List<Integer> column = above.subList(hips + 1, above.size());
        int arms = fork(column, Bone.LEFT_UPPER_ARM).map(column::indexOf).orElse(-1);
        Optional<Integer> neck = first(column.subList(arms + 1, column.size()), name -> name.is("neck"))
                .or(() -> first(column.subList(arms + 1, column.size()), name -> isSpine(name, RIGIFY_NECK)))
                .or(() -> first(column, name -> name.is("neck")))
                .or(() -> column.stream().skip(arms + 1L).findFirst().filter(node -> arms >= 0));
        neck.ifPresent(node -> put(Bone.NECK, node));
        int end = column.contains(bones.get(Bone.NECK)) ? column.indexOf(bones.get(Bone.NECK)) : column.size();
        List<Integer> spine = column.subList(0, arms >= 0 ? Math.min(arms + 1, end) : end);
        if (!spine.isEmpty()) {
            put(Bone.SPINE, spine.get(0));
            put(Bone.CHEST, spine.get(spine.size() / 2));
            put(Bone.UPPER_CHEST, spine.get(spine.size() - 1));
        }
        Side.BOTH.forEach(side -> find(Bone.eye(side), side, name -> name.is("eye", "eyeball")));
        find(Bone.JAW, null, name -> name.is("jaw", "jawroot") && !name.is("upperjaw"));
    }

    /** Returns the last node of a path that carries a bone. */
    private Optional<Integer> fork(List<Integer> path, Bone bone) {
        Integer limb = bones.get(bone);
        return path.stream()
                .filter(node -> limb != null && nodes.carries(node, limb))
                .reduce((higher, lower) -> lower);
    }

    private Optional<Integer> first(List<Integer> path, Predicate<NodeName> test) {
        return path.stream().filter(node -> test.test(names.get(node))).findFirst();
    }

    /** Takes the shallowest free node that fits, and rather one below the bone's parent. */
    private void find(Bone bone, @Nullable Side side, Predicate<NodeName> test) {
        Integer parent = bone.parent() == null ? null : bones.get(bone.parent());
        candidates.stream()
                .filter(node -> names.get(node).side().equals(Optional.ofNullable(side)))
                .filter(node -> test.test(names.get(node)) && !bones.containsValue(node))
                .min(Comparator.comparing(node -> parent != null && !nodes.carries(parent, node)))
                .ifPresent(node -> put(bone, node));
    }

    private void put(Bone bone, int node) {
        if (!bones.containsValue(node)) {
            bones.putIfAbsent(bone, node);
        }
    }
}
