package mudra.format.gltf.internal.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import mudra.api.rig.Bone;
import mudra.format.gltf.internal.model.SkinnedMesh;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A triangle on the chest, 0.1 m forward. One morph pushes it 0.08 m further, and a sparse one its first corner 0.5 m. */
class ShownModelTest {
    private final Stick stick = new Stick();
    private final int chest = stick.nodes.size();

    @BeforeEach
    void addTriangle() throws IOException {
        ByteBuffer data = ByteBuffer.allocate(88).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer()
                .put(new float[] {0, 0, 0.1f, 1, 0, 0.1f, 0, 1, 0.1f})
                .put(new float[] {0, 0, 0.08f, 0, 0, 0.08f, 0, 0, 0.08f})
                .put(new float[] {0, 0, 0.5f});
        String json = """
            {"buffers": [{"byteLength": 88, "uri": "data:application/octet-stream;base64,DATA"}],
             "bufferViews": [{"buffer": 0, "byteLength": 88}],
             "accessors": [
              {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3},
              {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "type": "VEC3", "count": 3},
              {"componentType": 5126, "type": "VEC3", "count": 3, "sparse": {"count": 1,
               "indices": {"bufferView": 0, "byteOffset": 84, "componentType": 5125},
               "values": {"bufferView": 0, "byteOffset": 72}}}],
             "meshes": [{"weights": [1, 0],
              "primitives": [{"attributes": {"POSITION": 0}, "targets": [{"POSITION": 1}, {"POSITION": 2}]}]}]}
            """.replace("DATA", Base64.getEncoder().encodeToString(data.array()));
        stick.json.setAll((ObjectNode) new ObjectMapper().readTree(json));
        stick.nodes.addObject().put("mesh", 0);
        stick.node(Bone.UPPER_CHEST).withArrayProperty("children").add(chest);
    }

    private SkinnedMesh mesh() {
        return stick.humanoid().meshes().read().orElseThrow();
    }

    private double depth(int vertex) {
        return mesh().position(vertex, new Vector3d()).z;
    }

    @Test
    void aMeshHasTheShapeOfItsDefaultWeights() {
        assertThat(depth(0)).isCloseTo(0.18, within(1e-5));
    }

    @Test
    void aNodesWeightsReplaceThoseOfItsMesh() {
        stick.node(chest).putArray("weights").add(-0.5).add(0.2);
        assertThat(depth(0)).isCloseTo(0.16, within(1e-5));
        assertThat(depth(1)).isCloseTo(0.06, within(1e-5));
    }

    @Test
    void aWeightThatIsNoNumberIsAnError() {
        stick.node(chest).putArray("weights").add("heavy").add(0);
        assertThatThrownBy(this::mesh).hasMessageContaining("weights");
    }

    @Test
    void otherScenesGiveNeitherSkinNorBones() {
        stick.json.putArray("skins").addObject().putArray("joints").add(0);
        stick.nodes.addObject().put("mesh", 0).put("skin", 0);
        stick.nodes.addObject().put("name", "Head");
        stick.json.put("scene", 1);
        stick.json
                .putArray("scenes")
                .addObject()
                .putArray("nodes")
                .add(chest + 1)
                .add(chest + 2);
        stick.json.withArrayProperty("scenes").addObject().putArray("nodes").add(0);
        assertThat(mesh().triangleCount()).isEqualTo(1);
        assertThat(stick.humanoid().node(Bone.HEAD)).hasValue(stick.index(Bone.HEAD));
    }

    @Test
    void aHiddenMeshIsNoSkin() {
        stick.node(chest)
                .putObject("extensions")
                .putObject("KHR_node_visibility")
                .put("visible", false);
        assertThat(stick.humanoid().meshes().read()).isEmpty();
    }
}
