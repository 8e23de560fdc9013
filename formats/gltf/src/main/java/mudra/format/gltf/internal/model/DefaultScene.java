package mudra.format.gltf.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.BitSet;

/** What a viewer shows when it opens a file: the default scene, or else the first. Without one, all nodes count. */
final class DefaultScene {
    private final BitSet members = new BitSet();
    private final BitSet hidden = new BitSet();

    DefaultScene(GltfFile file, Nodes nodes) {
        int scene = file.json().path("scene").asInt();
        for (JsonNode root : file.json().path("scenes").path(scene).path("nodes")) {
            members.set(file.index("nodes", root, "scenes[" + scene + "].nodes"));
        }
        boolean whole = members.isEmpty();
        for (int node : nodes.all()) {
            int parent = nodes.parent(node);
            boolean visible = nodes.json(node)
                    .at("/extensions/KHR_node_visibility/visible")
                    .asBoolean(true);
            members.set(node, whole || members.get(node) || (parent != Nodes.NONE && members.get(parent)));
            hidden.set(node, !visible || (parent != Nodes.NONE && hidden.get(parent)));
        }
        // Some exporters list a skinned mesh in the scene, and not its skeleton.
        members.stream()
                .map(node -> nodes.json(node).path("skin").asInt(-1))
                .filter(skin -> skin >= 0 && skin < nodes.skins().size())
                .distinct()
                .boxed()
                .toList()
                .forEach(skin -> nodes.skins().get(skin).joints().forEach(members::set));
    }

    boolean has(int node) {
        return members.get(node);
    }

    /** Tells whether a node's mesh is drawn. */
    boolean shows(int node) {
        return has(node) && !hidden.get(node);
    }
}
