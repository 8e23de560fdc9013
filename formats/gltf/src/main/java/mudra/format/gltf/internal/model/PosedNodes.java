package mudra.format.gltf.internal.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mudra.api.rig.Bone;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The nodes' matrices while a body is being re-posed. */
public final class PosedNodes {
    private final Nodes nodes;
    private final Map<Bone, Integer> bones;
    private final Matrix4d[] world;
    private final int[] carriers;
    private final List<List<Integer>> carried = new ArrayList<>();

    PosedNodes(GltfFile file, Nodes nodes, Map<Bone, Integer> bones) {
        this.nodes = nodes;
        this.bones = bones;
        world = new Matrix4d[nodes.count()];
        carriers = new int[nodes.count()];
        Arrays.setAll(world, node -> new Matrix4d(nodes.world(node)));
        Arrays.setAll(carriers, nodes::parent);
        bones.forEach((bone, node) -> {
            Bone above = bone.parent();
            while (above != null && !has(above)) {
                above = above.parent();
            }
            if (above != null && !nodes.carries(node(above), node)) {
                carriers[node] = node(above);
            }
        });
        nodes.all().forEach(node -> carried.add(new ArrayList<>()));
        List<Integer> roots = new ArrayList<>();
        nodes.all().forEach(node -> (carriers[node] == Nodes.NONE ? roots : carried.get(carriers[node])).add(node));
        if (roots.stream().mapToInt(root -> from(root).size()).sum() < nodes.count()) {
            throw file.damaged("nodes", "the humanoid bones carry each other in a cycle");
        }
    }

    Nodes nodes() {
        return nodes;
    }

    boolean has(Bone bone) {
        return bones.containsKey(bone);
    }

    /** Returns the node of a bone that the body has. */
    int node(Bone bone) {
        return Objects.requireNonNull(bones.get(bone));
    }

    /** Returns a node's parent, or for a bone that hangs elsewhere in the file, the bone that should carry it. */
    public int carrier(int node) {
        return carriers[node];
    }

    public Matrix4dc world(int node) {
        return world[node];
    }

    Vector3d at(Bone bone) {
        return at(node(bone));
    }

    Vector3d at(int node) {
        return world[node].getTranslation(new Vector3d());
    }

    Vector3d between(Bone from, Bone to) {
        return at(to).sub(at(from));
    }

    /** Returns a node and all that it carries, parents first. */
    List<Integer> from(int node) {
        List<Integer> all = new ArrayList<>(List.of(node));
        for (int next = 0; next < all.size(); next++) {
            all.addAll(carried.get(all.get(next)));
        }
        return all;
    }

    /** Turns a node, and all that it carries, about its joint. */
    void turn(int node, Quaterniondc rotation) {
        Vector3d joint = at(node);
        Matrix4d change = new Matrix4d().translation(joint).rotate(rotation).translate(joint.negate());
        from(node).forEach(each -> change.mul(world[each], world[each]));
    }

    /** Turns a bone by the shortest arc that takes one direction to another. */
    void aim(Bone bone, Vector3dc now, Vector3dc wanted) {
        if (now.lengthSquared() > 0) {
            turn(node(bone), new Quaterniond().rotationTo(now, wanted).normalize());
        }
    }

    void transform(Matrix4dc change) {
        Arrays.stream(world).forEach(matrix -> change.mul(matrix, matrix));
    }
}
