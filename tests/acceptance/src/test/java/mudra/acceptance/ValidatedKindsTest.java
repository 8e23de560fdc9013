package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mudra.api.base.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that go with a model or an item are checked as what they are, whatever their names. */
class ValidatedKindsTest extends OnStand {
    @TempDir
    Path folder;

    @Test
    void boneNames() throws IOException {
        assertThat(problems("{'format': 'mudra-bones/1', 'bones': {'head': 'Kopf', 'hips': 1, 'jaw': null}}"))
                .isEmpty();
        assertThat(problems("{'format': 'mudra-bones/1', 'bones': {'hed': 'Kopf', 'hips': null, 'jaw': -1}}"))
                .satisfiesExactly(
                        problem -> assertThat(problem).contains("unknown bone", "hed"),
                        problem -> assertThat(problem).contains("hips cannot be left out"),
                        problem -> assertThat(problem).contains("no model has a node -1"));
    }

    @Test
    void artwork() throws IOException {
        Path pictures = FixturesTest.FOLDER.resolve("item-1/pictures");
        assertThat(stand.job.formats().validate(Source.of(pictures.resolve("layers.json"))))
                .isEmpty();
        Files.copy(pictures.resolve("grey.png"), folder.resolve("grey.png"));
        assertThat(problems("{'format': 'mudra-artwork/1', 'layers': {'a': {'image': 'gone.png'},"
                        + " 'b': {'image': 'grey.png'}, 'c': {'image': 'grey.png', 'density': 0}}}"))
                .satisfiesExactly(
                        problem -> assertThat(problem).contains("gone.png is missing"),
                        problem -> assertThat(problem).contains("density"));
    }

    private List<String> problems(String json) throws IOException {
        Path file = Files.writeString(folder.resolve("file.txt"), json.replace('\'', '"'));
        return stand.job.formats().validate(Source.of(file)).stream()
                .map(Object::toString)
                .toList();
    }
}
