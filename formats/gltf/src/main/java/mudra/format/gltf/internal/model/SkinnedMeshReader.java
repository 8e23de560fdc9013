package mudra.format.gltf.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import mudra.api.rig.Bone;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Skins a model's meshes onto its figure, and joins them. */
public final class SkinnedMeshReader {
    private static final int MOST_VERTICES = 4_000_000;
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;
    private static final int SLOTS = SkinnedMesh.INFLUENCES;

    /** Enough morphs for both eyes together and each alone. */
    private static final int MOST_FOR_A_FEATURE = 3;

    private final GltfFile file;
    private final PosedNodes figure;
    private final Nodes nodes;
    private final Bone[] owners;
    private final BitSet accessoryNodes = new BitSet();
    private final List<Primitive> primitives = new ArrayList<>();

    SkinnedMeshReader(GltfFile file, PosedNodes figure) {
        this.file = file;
        this.figure = figure;
        nodes = figure.nodes();
        owners = new Bone[nodes.count()];
        for (Bone bone : Bone.ALL) {
            if (figure.has(bone)) {
                figure.from(figure.node(bone)).forEach(node -> owners[node] = bone);
            }
        }
        for (int node : nodes.all()) {
            boolean own = owners[node] != null && figure.node(owners[node]) == node;
            boolean inherited = nodes.parent(node) != Nodes.NONE && accessoryNodes.get(nodes.parent(node));
            accessoryNodes.set(node, !own && (isAccessory(nodes.json(node)) || (inherited && owners[node] != null)));
            if (nodes.isShown(node)
                    && nodes.json(node).has("mesh")
                    && (nodes.json(node).has("skin") || owners[node] != null)) {
                list(node);
            }
        }
    }

    /** Tells whether part of the body is compressed in a way that cannot be read. */
    public boolean isCompressed() {
        return primitives.stream()
                .anyMatch(primitive -> primitive.json().path("extensions").has("KHR_draco_mesh_compression")
                        || !file.accessors.isReadable(primitive.position()));
    }

    /** Returns the height of the body's top by the bounds that the file states, which compression leaves readable. */
    public OptionalDouble statedTop() {
        int head = figure.node(Bone.HEAD);
        return primitives.stream()
                .filter(primitive ->
                        !primitive.accessory() && nodes.json(primitive.node()).has("skin"))
                .filter(primitive -> skin(primitive).inverseBinds().containsKey(head))
                .flatMap(primitive -> primitive.statedBox().stream().map(box -> {
                    toFigure(skin(primitive), head).transformAab(box.get(0), box.get(1), box.get(0), box.get(1));
                    return box.get(1);
                }))
                .mapToDouble(high -> high.y)
                .max();
    }

    /** Returns the mesh, unless it is compressed or does not cover the trunk. */
    public Optional<SkinnedMesh> read() {
        if (isCompressed()) {
            return Optional.empty();
        }
        long count = primitives.stream().mapToLong(Primitive::vertexCount).sum();
        if (count > MOST_VERTICES) {
            throw file.tooLarge("meshes", "there are " + count + " vertices, and the limit is " + MOST_VERTICES);
        }
        SkinnedMesh mesh = new SkinnedMesh((int) count);
        IntStream.Builder triangles = IntStream.builder();
        int first = 0;
        for (Primitive primitive : primitives) {
            addVertices(primitive, first, mesh);
            addTriangles(primitive, first, triangles);
            if (!primitive.accessory()) {
                addMovements(primitive, first, mesh);
            }
            first += primitive.vertexCount();
        }
        mesh.triangles = triangles.build().toArray();
        boolean hasTrunk = IntStream.range(0, first)
                .anyMatch(vertex -> mesh.bone(vertex, 0).carries(Bone.UPPER_CHEST));
        return hasTrunk && mesh.triangleCount() > 0 ? Optional.of(mesh) : Optional.empty();
    }

    private void list(int node) {
        int index = file.index("meshes", nodes.json(node).path("mesh"), "nodes[" + node + "]");
        JsonNode mesh = file.json().path("meshes").path(index);
        int number = 0;
        for (JsonNode primitive : mesh.path("primitives")) {
            String place = "meshes[" + index + "].primitives[" + number++ + "]";
            if (primitive.path("attributes").has("POSITION")
                    && primitive.path("mode").asInt(TRIANGLES) >= TRIANGLES) {
                JsonNode material = file.json()
                        .path("materials")
                        .path(primitive.path("material").asInt(-1));
                boolean accessory = accessoryNodes.get(node) || isAccessory(mesh) || isAccessory(material);
                primitives.add(new Primitive(file, node, mesh, primitive, place, accessory));
            }
            if (primitives.size() > MOST_VERTICES / 100) {
                throw file.tooLarge(place, "there are more than " + MOST_VERTICES / 100 + " pieces of mesh");
            }
        }
    }

    /** Takes a node, a mesh or a material. */
    private static boolean isAccessory(JsonNode named) {
        return NodeName.of(named.path("name").asText()).isAccessory();
    }

    /** Returns the matrix from a mesh's own space to the figure's, as a joint carries it. */
    private Matrix4d toFigure(Nodes.Skin skin, int joint) {
        return figure.world(joint).mul(skin.inverseBinds().getOrDefault(joint, new Matrix4d()), new Matrix4d());
    }

    private Nodes.Skin skin(Primitive primitive) {
        int node = primitive.node();
        return nodes.skins().get(file.index("skins", nodes.json(node).path("skin"), "nodes[" + node + "]"));
    }

    /** A mesh without a skin has its own node as its one joint. */
    private void addVertices(Primitive primitive, int first, SkinnedMesh mesh) {
        double[] points = primitive.points();
        boolean skinned = nodes.json(primitive.node()).has("skin")
                && primitive.json().path("attributes").has("JOINTS_0");
        Nodes.Skin skin = skinned ? skin(primitive) : new Nodes.Skin(List.of(primitive.node()), Map.of());
        List<Matrix4d> matrices =
                skin.joints().stream().map(joint -> toFigure(skin, joint)).toList();
        Influences influences = new Influences();
        if (skinned) {
            influences.read(file, primitive, matrices.size());
        }
        for (int own = 0; own < points.length / 3; own++) {
            Vector3d point = new Vector3d(points[3 * own], points[3 * own + 1], points[3 * own + 2]);
            Vector3d sum = new Vector3d();
            double[] shares = new double[Bone.ALL.size()];
            double loose = 0;
            for (Map.Entry<Integer, Double> pull : influences.of(own).entrySet()) {
                int node = skin.joints().get(pull.getKey());
                sum.fma(pull.getValue(), matrices.get(pull.getKey()).transformPosition(point, new Vector3d()));
                shares[(owners[node] == null ? Bone.HIPS : owners[node]).ordinal()] += pull.getValue();
                loose += accessoryNodes.get(node) ? pull.getValue() : 0;
            }
            for (int axis = 0; axis < 3; axis++) {
                mesh.positions[3 * (first + own) + axis] = (float) sum.get(axis);
            }
            keepStrongest(shares, first + own, mesh);
            mesh.accessories.set(first + own, primitive.accessory() || loose > 0.5);
        }
    }

    private static void addMovements(Primitive primitive, int first, SkinnedMesh mesh) {
        for (FacePart feature : FacePart.values()) {
            primitive.targetsOf(feature).limit(MOST_FOR_A_FEATURE).forEach(target -> {
                double[] shifts = primitive.shifts(target);
                float[] moved = mesh.movements.computeIfAbsent(feature, key -> new float[mesh.vertexCount()]);
                for (int i = 0; i < shifts.length; i++) {
                    moved[first + i / 3] += (float) (shifts[i] * shifts[i]);
                }
            });
        }
    }

    private static void keepStrongest(double[] shares, int vertex, SkinnedMesh mesh) {
        float total = 0;
        for (int slot = SLOTS * vertex; slot < SLOTS * (vertex + 1); slot++) {
            int best = 0;
            for (int bone = 1; bone < shares.length; bone++) {
                best = shares[bone] > shares[best] ? bone : best;
            }
            mesh.bones[slot] = (byte) best;
            mesh.weights[slot] = (float) shares[best];
            total += mesh.weights[slot];
            shares[best] = 0;
        }
        for (int slot = SLOTS * vertex; slot < SLOTS * (vertex + 1); slot++) {
            mesh.weights[slot] /= total;
        }
    }

    private void addTriangles(Primitive primitive, int first, IntStream.Builder triangles) {
        int count = primitive.vertexCount();
        int[] indices = primitive.json().has("indices")
                ? Arrays.stream(file.accessors.read(primitive.json().path("indices"), 1, primitive.place()))
                        .mapToInt(index -> (int) index)
                        .toArray()
                : IntStream.range(0, count).toArray();
        for (int index : indices) {
            if (index < 0 || index >= count) {
                throw file.damaged(primitive.place(), "a triangle names vertex " + index + " of " + count);
            }
        }
        int mode = primitive.json().path("mode").asInt(TRIANGLES);
        for (int i = 0; i + 2 < indices.length; i += mode == TRIANGLES ? 3 : 1) {
            int flip = mode == STRIP ? i % 2 : 0;
            triangles
                    .add(first + indices[mode == FAN ? 0 : i])
                    .add(first + indices[i + 1 + flip])
                    .add(first + indices[i + 2 - flip]);
        }
    }
}
