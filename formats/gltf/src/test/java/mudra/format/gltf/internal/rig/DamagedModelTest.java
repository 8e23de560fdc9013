package mudra.format.gltf.internal.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.rig.Bone;
import mudra.api.rig.ModelFile;
import mudra.format.gltf.internal.model.Humanoid;
import mudra.testkit.Needs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedModelTest {
    /** One triangle on the hips. */
    private static final String MESH = """
            {"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3},
                           {"bufferView": 0, "componentType": 5121, "type": "SCALAR", "count": 3}],
             "bufferViews": [{"buffer": 0, "byteLength": 36}],
             "buffers": [{"byteLength": 36, "uri": "data:;base64,AAECAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"}]}""";

    private final Stick stick = new Stick();

    @BeforeEach
    void addMesh() throws IOException {
        stick.json.setAll((ObjectNode) new ObjectMapper().readTree(MESH));
        stick.node(Bone.HIPS).put("mesh", 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/nodes/6 | children | [0] | cycle",
                "/nodes/6 | children | [2] | two parents",
                "/nodes/6 | children | [700] | among the nodes",
                "/nodes/2 | translation | [1, 2] | not 3 finite numbers",
                "/nodes/2 | scale | [0, 0, 0] | scaled to nothing",
                "/nodes/1 | mesh | 4 | among the meshes",
                "'' | nodes | [{}, 7] | not a JSON object",
                "'' | buffers | [null] | not a JSON object",
                "/asset | version | \"1.0\" | not 2.0",
                "/accessors/0 | count | 2000000000 | the limit is",
                "/accessors/1 | count | 2000000000 | past the limit of 24000000 numbers",
                "/accessors/0 | count | -1 | no possible size",
                "/accessors/0 | count | 4 | past the end",
                "/accessors/0 | count | 2 | names vertex 2 of 2",
                "/bufferViews/0 | byteOffset | 2147483647 | past the end",
                "/buffers/0 | byteLength | 99 | cut off",
                "/buffers/0 | uri | \"data:;base64,*\" | base64 is damaged"
            })
    void aFaultIsNamed(String owner, String field, String value, String message) throws IOException {
        ((ObjectNode) stick.json.at(owner)).set(field, new ObjectMapper().readTree(value));
        assertRefused(stick.model(), message);
    }

    @Test
    void readsOnlyInsideItsFolder(@TempDir Path root) throws IOException {
        Path folder = Files.createDirectory(root.resolve("model"));
        Path outside = Files.write(root.resolve("outside.bin"), new byte[36]);
        Files.write(folder.resolve("my mesh.bin"), new byte[36]);
        Files.createSymbolicLink(folder.resolve("link.bin"), outside);
        Files.createSymbolicLink(folder.resolve("up"), root);

        assertThat(Humanoid.read(saved(folder, "./my%20mesh.bin"), Limits.DEFAULT, Notes.IGNORED)
                        .meshes()
                        .read())
                .isPresent();
        for (String uri : List.of(
                "../outside.bin",
                "%2E%2E/outside.bin",
                "..\\outside.bin",
                "link.bin",
                "up/outside.bin",
                outside.toString())) {
            assertRefused(saved(folder, uri), "outside the model's folder");
        }
        assertRefused(saved(folder, outside.toUri().toString()), "URL");
        assertRefused(saved(folder, "gone.bin"), "\"gone.bin\" is missing");
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 15, 500, 21_000})
    void aFileThatIsCutOffSaysSo(int length) throws IOException {
        byte[] whole = Files.readAllBytes(Needs.shared("data/rigs/vrm1-no-fingers.vrm"));
        assertRefused(new ModelFile(Source.of("cut.vrm", Arrays.copyOf(whole, length)), Optional.empty()), "cut off");
    }

    private ModelFile saved(Path folder, String uri) throws IOException {
        ((ObjectNode) stick.json.at("/buffers/0")).put("uri", uri);
        return ModelFile.of(Files.writeString(folder.resolve("stick.gltf"), stick.json.toString()));
    }

    private static void assertRefused(ModelFile model, String message) {
        assertThatThrownBy(() -> Stick.read(model))
                .isInstanceOf(MudraException.class)
                .hasMessageStartingWith(model.source().name())
                .hasMessageContaining(message);
    }
}
