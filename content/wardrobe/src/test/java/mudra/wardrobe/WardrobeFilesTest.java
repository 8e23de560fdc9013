package mudra.wardrobe;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The files that the bundle ships. The puppet's tests draw them. */
class WardrobeFilesTest {
    private static final Path BUILT = Path.of("target/classes/wardrobe");
    private static final ObjectMapper JSON = new ObjectMapper();

    @Test
    void thereAreEightOrMoreReadyLooksOnBothBodies() throws IOException {
        assertThat(read("look.json"))
                .hasSizeGreaterThanOrEqualTo(8)
                .extracting(look -> look.path("body").asText("signer"))
                .containsOnly("signer", "chibi");
    }

    @Test
    void readyLooksWearOnlyBuiltInItems() throws IOException {
        for (JsonNode look : read("look.json")) {
            assertThat(look.required("wear"))
                    .isNotEmpty()
                    .allSatisfy(item -> assertThat(BUILT.resolve("items/" + item.asText() + "/item.json"))
                            .exists());
        }
    }

    @Test
    void everyPictureThatAnIndexNamesIsShipped() throws IOException {
        assertThat(files("layers.json")).isNotEmpty().allSatisfy(index -> {
            assertThat(JSON.readTree(index.toFile()).findValuesAsText("image"))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(index.resolveSibling(file)).isNotEmptyFile());
        });
    }

    private static List<JsonNode> read(String name) throws IOException {
        List<JsonNode> values = new ArrayList<>();
        for (Path file : files(name)) {
            values.add(JSON.readTree(file.toFile()));
        }
        return values;
    }

    private static List<Path> files(String name) throws IOException {
        try (Stream<Path> all = Files.walk(BUILT)) {
            return all.filter(file -> file.endsWith(name)).toList();
        }
    }
}
