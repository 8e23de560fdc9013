package mudra.format.gltf.internal.export;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mudra.api.base.MudraException;
import mudra.api.rig.Bone;
import mudra.format.gltf.internal.model.Container;
import org.joml.Vector3dc;

/** A binary glTF file in the making. Things are only ever appended, so that every index stays true. */
final class Glb {
    private static final int FLOAT = 5126;

    private final ObjectNode json;
    private final List<byte[]> parts = new ArrayList<>();
    private long length;

    /** Takes over a document whose first buffer is to be the binary chunk. */
    Glb(ObjectNode json) {
        this.json = json;
    }

    /** Starts a file with one empty scene. */
    static Glb empty() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.putObject("asset").put("version", "2.0").put("generator", "Mudra");
        json.put("scene", 0).putArray("scenes").addObject().putArray("nodes");
        json.putArray("buffers").addObject();
        return new Glb(json);
    }

    ObjectNode json() {
        return json;
    }

    /** Returns a top-level array, which is made if it is missing. */
    ArrayNode list(String name) {
        return json.get(name) instanceof ArrayNode list ? list : json.putArray(name);
    }

    ObjectNode node(int index) {
        return (ObjectNode) list("nodes").get(index);
    }

    /** Adds a node below another, or with a parent of -1 to the first scene, and returns its index. */
    int addNode(String name, int parent, Vector3dc translation) {
        int index = list("nodes").size();
        put(list("nodes").addObject().put("name", name), "translation", translation);
        (parent < 0 ? json.withArray("/scenes/0/nodes") : node(parent).withArrayProperty("children")).add(index);
        return index;
    }

    /** Adds a node for each joint, and returns the tracks that turn them. */
    Map<ExportJoint, AnimationChannel> addJoints(List<ExportJoint> joints, Animation animation) {
        Map<Bone, Integer> nodes = new EnumMap<>(Bone.class);
        Map<ExportJoint, AnimationChannel> tracks = new LinkedHashMap<>();
        for (ExportJoint joint : joints) {
            int node = addNode(joint.bone().vrmName(), nodes.getOrDefault(joint.parent(), -1), joint.offset());
            nodes.put(joint.bone(), node);
            tracks.put(joint, animation.rotation(node));
        }
        return tracks;
    }

    static void put(ObjectNode owner, String field, Vector3dc vector) {
        owner.putArray(field).add(vector.x()).add(vector.y()).add(vector.z());
    }

    /** Adds bytes to the binary chunk at a multiple of 4, and returns where they start. */
    long addBytes(byte[] bytes) {
        long start = length;
        parts.add(bytes);
        parts.add(new byte[padding(bytes.length)]);
        length += bytes.length + padding(bytes.length);
        return start;
    }

    /** Adds a buffer view, and returns its index. */
    int addView(byte[] bytes) {
        list("bufferViews")
                .addObject()
                .put("buffer", 0)
                .put("byteOffset", addBytes(bytes))
                .put("byteLength", bytes.length);
        return list("bufferViews").size() - 1;
    }

    /** Adds an accessor of the type SCALAR, VEC3 or VEC4, and returns its index. */
    int addFloats(float[] values, String type) {
        byte[] bytes = new byte[values.length * Float.BYTES];
        Container.littleEndian(bytes).asFloatBuffer().put(values);
        int width = type.equals("SCALAR") ? 1 : Integer.parseInt(type.substring("VEC".length()));
        list("accessors")
                .addObject()
                .put("bufferView", addView(bytes))
                .put("componentType", FLOAT)
                .put("count", values.length / width)
                .put("type", type);
        return list("accessors").size() - 1;
    }

    void write(OutputStream out, String target) throws IOException {
        ((ObjectNode) list("buffers").get(0)).put("byteLength", length);
        byte[] text = new ObjectMapper().writeValueAsBytes(json);
        int textLength = text.length + padding(text.length);
        long total = Container.HEADER_BYTES + 2L * Container.CHUNK_HEADER_BYTES + textLength + length;
        if (total > Integer.MAX_VALUE) {
            throw new MudraException(
                    target, "the file would be over 2 GiB", "Write a .vrma or .bvh, which leave the model out.");
        }
        writeWords(out, Container.MAGIC, 2, (int) total, textLength, Container.JSON_CHUNK);
        out.write(text);
        out.write(" ".repeat(padding(text.length)).getBytes(StandardCharsets.US_ASCII));
        writeWords(out, (int) length, Container.BINARY_CHUNK);
        for (byte[] part : parts) {
            out.write(part);
        }
    }

    private static void writeWords(OutputStream out, int... words) throws IOException {
        byte[] bytes = new byte[words.length * Integer.BYTES];
        Container.littleEndian(bytes).asIntBuffer().put(words);
        out.write(bytes);
    }

    private static int padding(int bytes) {
        return -bytes & 3;
    }
}
