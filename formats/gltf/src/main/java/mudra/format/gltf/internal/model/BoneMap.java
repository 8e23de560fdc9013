package mudra.format.gltf.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.rig.Bone;
import mudra.io.json.BoneMapping;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Numbers;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Says which node is which bone: by the mapping file first, then by the VRM data, or else by the nodes' names. */
final class BoneMap {
    private static final String MAP_THEM = "Give a humanoid model, or name its bones in a mudra-bones/1 file.";

    private BoneMap() {}

    static boolean isVrm(GltfFile file) {
        return !vrm1(file).isEmpty() || !vrm0(file).isEmpty();
    }

    static Map<Bone, Integer> find(GltfFile file, Nodes nodes, Optional<Source> mapping, Limits limits, Notes notes) {
        Map<Bone, Integer> bones = fromVrm(file);
        Map<Bone, Integer> given = mapping.map(
                        source -> BoneMapping.read(Json.read(source, limits, notes), value -> node(value, nodes)))
                .orElse(Map.of());
        bones.values().removeAll(given.values());
        bones.putAll(given);
        if (!isVrm(file)) {
            NamedBones.complete(nodes, bones);
        }
        bones.values().removeIf(node -> node == Nodes.NONE);
        check(file, nodes, bones);
        return isMirrored(nodes, Objects.requireNonNull(bones.get(Bone.HIPS))) ? swapSides(bones) : bones;
    }

    /** Under a negative scale, the bones that are called left are on the body's right. */
    private static boolean isMirrored(Nodes nodes, int hips) {
        double bound = nodes.inverseBind(hips).map(Matrix4dc::determinant3x3).orElse(1.0);
        return nodes.world(hips).determinant3x3() * bound < 0;
    }

    private static Map<Bone, Integer> swapSides(Map<Bone, Integer> bones) {
        Map<Bone, Integer> swapped = new EnumMap<>(Bone.class);
        bones.forEach((bone, node) -> {
            String name = bone.vrmName();
            String other = name.startsWith("left") ? name.replace("left", "right") : name.replace("right", "left");
            swapped.put(Bone.named(other).orElseThrow(), node);
        });
        return swapped;
    }

    private static JsonNode vrm1(GltfFile file) {
        return file.json().at("/extensions/VRMC_vrm/humanoid/humanBones");
    }

    private static JsonNode vrm0(GltfFile file) {
        return file.json().at("/extensions/VRM/humanoid/humanBones");
    }

    private static Map<Bone, Integer> fromVrm(GltfFile file) {
        Map<String, JsonNode> entries = new HashMap<>();
        vrm1(file).properties().forEach(entry -> entries.put(entry.getKey(), entry.getValue()));
        if (entries.isEmpty()) {
            // VRM 0 names each thumb bone one step further out.
            vrm0(file)
                    .forEach(entry -> entries.put(
                            entry.path("bone")
                                    .asText()
                                    .replace("ThumbProximal", "ThumbMetacarpal")
                                    .replace("ThumbIntermediate", "ThumbProximal"),
                            entry));
        }
        Map<Bone, Integer> bones = new EnumMap<>(Bone.class);
        for (Bone bone : Bone.ALL) {
            JsonNode entry = entries.get(bone.vrmName());
            if (entry != null && entry.hasNonNull("node") && entry.path("node").asInt() != Nodes.NONE) {
                bones.put(bone, file.index("nodes", entry.path("node"), "the VRM bone " + bone.vrmName()));
            }
        }
        return bones;
    }

    private static int node(JsonValue value, Nodes nodes) {
        if (value.isNull()) {
            return Nodes.NONE;
        }
        if (value.isNumber()) {
            double index = value.number();
            if (index != Math.rint(index) || index < 0 || index >= nodes.count()) {
                throw value.error(
                        "the model has no node " + Numbers.format(index),
                        "Give a node's name, or its index from 0 to " + (nodes.count() - 1) + ".");
            }
            return (int) index;
        }
        List<String> names =
                IntStream.range(0, nodes.count()).mapToObj(nodes::name).toList();
        String name = Spelling.match(value.text(), names)
                .orElseThrow(() -> value.error(
                        "the model has no node called " + Text.quote(value.text()),
                        Spelling.suggest(value.text(), names)));
        List<Integer> named = IntStream.range(0, nodes.count())
                .filter(node -> names.get(node).equals(name))
                .boxed()
                .toList();
        List<Integer> joints = named.stream().filter(nodes::isJoint).toList();
        if (named.size() > 1 && joints.size() != 1) {
            throw value.error("several nodes are called " + Text.quote(name), "Give one's index: " + named + ".");
        }
        return (joints.isEmpty() ? named : joints).get(0);
    }

    private static void check(GltfFile file, Nodes nodes, Map<Bone, Integer> bones) {
        String missing = BoneMapping.REQUIRED.stream()
                .filter(bone -> !bones.containsKey(bone))
                .map(Bone::vrmName)
                .collect(Collectors.joining(", "));
        if (!missing.isEmpty()) {
            throw new MudraException(
                    file.name(), "no humanoid skeleton was found: these bones are missing: " + missing, MAP_THEM);
        }
        bones.forEach((bone, node) -> {
            if (!new Matrix4d(nodes.world(node)).invert().isFinite()) {
                throw file.damaged("nodes[" + node + "]", "the bone " + bone.vrmName() + " is scaled to nothing");
            }
            bones.forEach((other, otherNode) -> {
                boolean same = node.equals(otherNode);
                if (other != bone && (same || (other.carries(bone) && nodes.carries(node, otherNode)))) {
                    throw new MudraException(
                            file.name(),
                            nodes.label(node) + " cannot be " + bone.vrmName() + ", as it "
                                    + (same ? "is also " : "carries ") + other.vrmName(),
                            MAP_THEM);
                }
            });
        });
    }
}
