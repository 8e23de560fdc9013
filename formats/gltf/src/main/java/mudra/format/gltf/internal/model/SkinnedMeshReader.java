package mudra.format.gltf.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import mudra.api.rig.Bone;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Skins a model's meshes onto its figure, and joins them. */
final class SkinnedMeshReader {
    private static final int MOST_VERTICES = 4_000_000;
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;
    private static final int SLOTS = SkinnedMesh.INFLUENCES;

    private final GltfFile file;
    private final PosedNodes figure;
    private final Nodes nodes;
    private final Bone[] owners;
    private final BitSet accessoryNodes = new BitSet();
    private final List<Primitive> primitives = new ArrayList<>();

    private float[] positions = new float[0];
    private byte[] bones = new byte[0];
    private float[] weights = new float[0];
    private final BitSet accessories = new BitSet();
    private final IntStream.Builder triangles = IntStream.builder();

    private record Primitive(int node, JsonNode json, String place, int position, boolean accessory) {}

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
            accessoryNodes.set(
                    node, !own && (Accessories.isOne(nodes.json(node)) || (inherited && owners[node] != null)));
            if (nodes.scene().shows(node)
                    && nodes.json(node).has("mesh")
                    && (nodes.json(node).has("skin") || owners[node] != null)) {
                list(node);
            }
        }
    }

    /** Tells whether part of the body is compressed in a way that cannot be read. */
    boolean isCompressed() {
        return primitives.stream()
                .anyMatch(primitive -> primitive.json().path("extensions").has("KHR_draco_mesh_compression")
                        || !file.isReadable(primitive.position()));
    }

    /** Returns the height of the body's top by the bounds that the file states, which compression leaves readable. */
    OptionalDouble statedTop() {
        return primitives.stream()
                .filter(primitive ->
                        !primitive.accessory() && nodes.json(primitive.node()).has("skin"))
                .flatMapToDouble(primitive -> {
                    JsonNode accessor = file.json().path("accessors").path(primitive.position());
                    Matrix4dc inverseBind = skin(primitive).inverseBinds().get(figure.node(Bone.HEAD));
                    if (inverseBind == null || accessor.path("normalized").asBoolean() || !accessor.has("max")) {
                        return DoubleStream.empty();
                    }
                    Vector3d low = new Vector3d(file.numbers(accessor, "min", primitive.place(), 0, 0, 0));
                    Vector3d high = new Vector3d(file.numbers(accessor, "max", primitive.place(), 0, 0, 0));
                    shape(primitive).applyToBounds(low, high);
                    figure.world(figure.node(Bone.HEAD))
                            .mul(inverseBind, new Matrix4d())
                            .transformAab(low, high, low, high);
                    return DoubleStream.of(high.y);
                })
                .max();
    }

    /** Returns the mesh, unless it is compressed or does not cover the trunk. */
    Optional<SkinnedMesh> read() {
        if (isCompressed()) {
            return Optional.empty();
        }
        long count = primitives.stream().mapToLong(this::vertexCount).sum();
        if (count > MOST_VERTICES) {
            throw file.tooLarge("meshes", "there are " + count + " vertices, and the limit is " + MOST_VERTICES);
        }
        positions = new float[3 * (int) count];
        bones = new byte[SLOTS * (int) count];
        weights = new float[SLOTS * (int) count];
        FaceMorphs morphs = new FaceMorphs(file, (int) count);
        int first = 0;
        for (Primitive primitive : primitives) {
            addVertices(primitive, first);
            addTriangles(primitive, first);
            if (!primitive.accessory()) {
                morphs.add(
                        nodes.json(primitive.node()),
                        primitive.json(),
                        first,
                        vertexCount(primitive),
                        primitive.place());
            }
            first += vertexCount(primitive);
        }
        SkinnedMesh mesh = new SkinnedMesh(
                positions, triangles.build().toArray(), bones, weights, accessories, morphs.movements());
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
            JsonNode position = primitive.path("attributes").path("POSITION");
            if (!position.isMissingNode() && primitive.path("mode").asInt(TRIANGLES) >= TRIANGLES) {
                JsonNode material = file.json()
                        .path("materials")
                        .path(primitive.path("material").asInt(-1));
                boolean accessory = accessoryNodes.get(node) || Accessories.isOne(mesh) || Accessories.isOne(material);
                primitives.add(
                        new Primitive(node, primitive, place, file.index("accessors", position, place), accessory));
            }
            if (primitives.size() > MOST_VERTICES / 100) {
                throw file.tooLarge(place, "there are more than " + MOST_VERTICES / 100 + " pieces of mesh");
            }
        }
    }

    private int vertexCount(Primitive primitive) {
        String place = "accessors[" + primitive.position() + "]";
        return file.size(file.json().path("accessors").path(primitive.position()), "count", place);
    }

    private DefaultShape shape(Primitive primitive) {
        return new DefaultShape(file, nodes.json(primitive.node()), primitive.json(), primitive.place());
    }

    private Nodes.Skin skin(Primitive primitive) {
        int node = primitive.node();
        return nodes.skins().get(file.index("skins", nodes.json(node).path("skin"), "nodes[" + node + "]"));
    }

    private void addVertices(Primitive primitive, int first) {
        float[] points = file.floats(primitive.position(), 3);
        shape(primitive).applyTo(points);
        Influences influences = nodes.json(primitive.node()).has("skin")
                        && primitive.json().path("attributes").has("JOINTS_0")
                ? Influences.skinned(
                        file, figure, skin(primitive), primitive.json(), points.length / 3, primitive.place())
                : Influences.rigid(figure, primitive.node(), points.length / 3);
        Vector3d moved = new Vector3d();
        double[] shares = new double[Bone.ALL.size()];
        for (int own = 0; own < points.length / 3; own++) {
            int vertex = first + own;
            Vector3d sum = new Vector3d();
            double loose = 0;
            Arrays.fill(shares, 0);
            for (int slot = 0; slot < influences.slots(); slot++) {
                double weight = influences.weight(own, slot);
                if (weight > 0) {
                    int node = influences.node(own, slot);
                    sum.fma(
                            weight,
                            influences
                                    .matrix(own, slot)
                                    .transformPosition(
                                            moved.set(points[3 * own], points[3 * own + 1], points[3 * own + 2])));
                    shares[(owners[node] == null ? Bone.HIPS : owners[node]).ordinal()] += weight;
                    loose += accessoryNodes.get(node) ? weight : 0;
                }
            }
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * vertex + axis] = (float) sum.get(axis);
            }
            keepStrongest(shares, vertex);
            accessories.set(vertex, primitive.accessory() || loose > 0.5);
        }
    }

    private void keepStrongest(double[] shares, int vertex) {
        float total = 0;
        for (int slot = SLOTS * vertex; slot < SLOTS * (vertex + 1); slot++) {
            int best = 0;
            for (int bone = 1; bone < shares.length; bone++) {
                best = shares[bone] > shares[best] ? bone : best;
            }
            bones[slot] = (byte) best;
            weights[slot] = (float) shares[best];
            total += weights[slot];
            shares[best] = 0;
        }
        for (int slot = SLOTS * vertex; slot < SLOTS * (vertex + 1); slot++) {
            weights[slot] /= total;
        }
    }

    private void addTriangles(Primitive primitive, int first) {
        int count = vertexCount(primitive);
        int[] indices = primitive.json().has("indices")
                ? file.ints(file.index("accessors", primitive.json().path("indices"), primitive.place()), 1)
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
