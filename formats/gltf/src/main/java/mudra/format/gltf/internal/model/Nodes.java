package mudra.format.gltf.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import mudra.io.text.Text;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A file's nodes as a checked forest, with their matrices and skins. A node is its index, and −1 is none. */
public final class Nodes {
    static final int NONE = -1;

    private static final int MOST = 100_000;
    private static final int DEEPEST = 1000;

    private final GltfFile file;
    private final int[] parents;
    private final int[] depths;
    private final List<List<Integer>> children = new ArrayList<>();
    private final List<Integer> order = new ArrayList<>();
    private final Matrix4d[] world;
    private final List<Skin> skins = new ArrayList<>();
    private final BitSet joints = new BitSet();
    private final BitSet inScene = new BitSet();
    private final BitSet hidden = new BitSet();

    /** A skin's joints in order, and the inverse bind matrix of each, unless those cannot be read. */
    record Skin(List<Integer> joints, Map<Integer, Matrix4dc> inverseBinds) {}

    Nodes(GltfFile file) {
        this.file = file;
        int count = file.count("nodes");
        if (count > MOST) {
            throw file.tooLarge("nodes", "there are " + count + " nodes, and the limit is " + MOST);
        }
        parents = new int[count];
        depths = new int[count];
        world = new Matrix4d[count];
        link();
        place();
        for (int skin = 0; skin < file.count("skins"); skin++) {
            skins.add(readSkin(skin));
        }
        readScene();
    }

    boolean isInScene(int node) {
        return inScene.get(node);
    }

    /** Tells whether a node's mesh is drawn. */
    boolean isShown(int node) {
        return isInScene(node) && !hidden.get(node);
    }

    public int count() {
        return parents.length;
    }

    public JsonNode json(int node) {
        return file.json().path("nodes").path(node);
    }

    public String name(int node) {
        return json(node).path("name").asText("");
    }

    /** Returns the node as messages name it. */
    String label(int node) {
        return name(node).isEmpty() ? "node " + node : Text.quote(name(node));
    }

    public int parent(int node) {
        return parents[node];
    }

    int depth(int node) {
        return depths[node];
    }

    List<Integer> children(int node) {
        return children.get(node);
    }

    /** Returns all nodes, the shallowest first. */
    List<Integer> all() {
        return order;
    }

    public Matrix4dc world(int node) {
        return world[node];
    }

    Vector3d position(int node) {
        return world[node].getTranslation(new Vector3d());
    }

    List<Skin> skins() {
        return skins;
    }

    /** Returns a joint's inverse bind matrix in the first skin that has one. */
    Optional<Matrix4dc> inverseBind(int node) {
        return skins.stream()
                .map(skin -> skin.inverseBinds().get(node))
                .filter(Objects::nonNull)
                .findFirst();
    }

    boolean isJoint(int node) {
        return joints.get(node);
    }

    /** Tells whether a node is another one, or lies below it. */
    public boolean carries(int ancestor, int node) {
        int at = node;
        while (at != NONE && at != ancestor) {
            at = parents[at];
        }
        return at != NONE;
    }

    /** Returns a node's ancestors from the root down, and then the node. */
    public List<Integer> path(int node) {
        List<Integer> path = new ArrayList<>();
        for (int at = node; at != NONE; at = parents[at]) {
            path.add(at);
        }
        Collections.reverse(path);
        return path;
    }

    private void link() {
        Arrays.fill(parents, NONE);
        for (int node = 0; node < count(); node++) {
            List<Integer> own = new ArrayList<>();
            for (JsonNode entry : json(node).path("children")) {
                int child = file.index("nodes", entry, "nodes[" + node + "].children");
                if (parents[child] != NONE) {
                    throw file.damaged("nodes[" + child + "]", label(child) + " has two parents, or is in a cycle");
                }
                parents[child] = node;
                own.add(child);
            }
            children.add(own);
        }
    }

    private void place() {
        IntStream.range(0, count()).filter(node -> parents[node] == NONE).forEach(order::add);
        for (int next = 0; next < order.size(); next++) {
            int node = order.get(next);
            world[node] = local(node);
            if (parents[node] != NONE) {
                world[parents[node]].mul(world[node], world[node]);
                depths[node] = depths[parents[node]] + 1;
            }
            if (depths[node] > DEEPEST) {
                throw file.tooLarge(
                        "nodes[" + node + "]",
                        label(node) + " is nested too deeply: the limit is " + DEEPEST + " levels");
            }
            if (!world[node].isFinite()) {
                throw file.damaged("nodes[" + node + "]", label(node) + " is scaled too far");
            }
            order.addAll(children(node));
        }
        for (int node = 0; node < count(); node++) {
            if (world[node] == null) {
                throw file.damaged("nodes[" + node + "]", "the parents of " + label(node) + " form a cycle");
            }
        }
    }

    /** Returns a node's matrix in its parent's space. */
    public Matrix4d local(int node) {
        JsonNode json = json(node);
        String place = "nodes[" + node + "]";
        if (json.has("matrix")) {
            return new Matrix4d().set(file.numbers(json, "matrix", place, new double[16]));
        }
        double[] q = file.numbers(json, "rotation", place, 0, 0, 0, 1);
        Quaterniond rotation = new Quaterniond(q[0], q[1], q[2], q[3]);
        return new Matrix4d()
                .translationRotateScale(
                        new Vector3d(file.numbers(json, "translation", place, 0, 0, 0)),
                        rotation.lengthSquared() > 0 ? rotation.normalize() : rotation.identity(),
                        new Vector3d(file.numbers(json, "scale", place, 1, 1, 1)));
    }

    private Skin readSkin(int index) {
        JsonNode skin = file.json().path("skins").path(index);
        String place = "skins[" + index + "]";
        List<Integer> own = new ArrayList<>();
        skin.path("joints").forEach(joint -> own.add(file.index("nodes", joint, place + ".joints")));
        own.forEach(joints::set);
        Map<Integer, Matrix4dc> inverseBinds = new HashMap<>();
        if (!skin.has("inverseBindMatrices")) {
            own.forEach(joint -> inverseBinds.put(joint, new Matrix4d()));
            return new Skin(own, inverseBinds);
        }
        int accessor = file.index("accessors", skin.path("inverseBindMatrices"), place);
        if (file.accessors.isReadable(accessor)) {
            double[] numbers = file.accessors.read(skin.path("inverseBindMatrices"), 16, place);
            if (numbers.length / 16 < own.size()) {
                throw file.damaged(place, "it has fewer inverse bind matrices than joints");
            }
            for (int i = 0; i < own.size(); i++) {
                inverseBinds.put(own.get(i), new Matrix4d().set(numbers, 16 * i));
            }
        }
        return new Skin(own, inverseBinds);
    }

    /** A viewer shows the default scene, or else the first. Without one, all nodes count. */
    private void readScene() {
        int scene = file.json().path("scene").asInt();
        for (JsonNode root : file.json().path("scenes").path(scene).path("nodes")) {
            inScene.set(file.index("nodes", root, "scenes[" + scene + "].nodes"));
        }
        boolean whole = inScene.isEmpty();
        Set<Integer> usedSkins = new HashSet<>();
        for (int node : order) {
            int parent = parents[node];
            boolean visible =
                    json(node).at("/extensions/KHR_node_visibility/visible").asBoolean(true);
            hidden.set(node, !visible || (parent != NONE && hidden.get(parent)));
            if (whole || inScene.get(node) || (parent != NONE && inScene.get(parent))) {
                inScene.set(node);
                usedSkins.add(json(node).path("skin").asInt(-1));
            }
        }
        // Some exporters list a skinned mesh in the scene, and not its skeleton.
        IntStream.range(0, skins.size())
                .filter(usedSkins::contains)
                .forEach(skin -> skins.get(skin).joints().forEach(inScene::set));
    }
}
