package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mudra.api.base.Source;
import mudra.testkit.Needs;
import org.junit.jupiter.api.Test;

/** Saved files must open for ever, so {@code tests/fixtures} only grows. */
class FixturesTest extends OnStand {
    static final Path FOLDER = Needs.root().resolve("tests/fixtures");
    private static final String FORMAT = "\"(mudra-(?:clip|look|item|body|artwork)/\\d+)\"";

    private static List<Path> files(Path folder, String pattern) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.getFileName().toString().matches(pattern))
                    .toList();
        }
    }

    private static Set<String> found(String pattern, List<Path> files) throws IOException {
        Set<String> found = new TreeSet<>();
        for (Path file : files) {
            Pattern.compile(pattern).matcher(Files.readString(file)).results().forEach(m -> found.add(m.group(1)));
        }
        return found;
    }

    @Test
    void everyFormatVersionThatTheCodeNamesHasAFixture() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module :
                List.of("formats/clip", "formats/artwork", "atelier.bundle", "puppet.bundle", "apps/studio")) {
            sources.addAll(files(Needs.root().resolve(module + "/src/main"), ".*\\.(java|tsx?)"));
        }
        assertThat(found(FORMAT, files(FOLDER, ".*\\.json"))).isNotEmpty().isEqualTo(found(FORMAT, sources));
    }

    @Test
    void everyFieldOfTheSchemasIsInAFixture() throws IOException {
        Set<String> fields = new TreeSet<>();
        for (Path file : files(Needs.root().resolve("docs/schemas"), "(look|item|body|artwork|common)\\..*")) {
            for (JsonNode object : new ObjectMapper().readTree(file.toFile()).findValues("properties")) {
                object.fieldNames().forEachRemaining(fields::add);
            }
        }
        assertThat(fields).contains("drawnOn").isSubsetOf(found("\"([$\\w]+)\":", files(FOLDER, ".*\\.json")));
    }

    @Test
    void everyFixtureIsValid() throws IOException {
        assertThat(files(FOLDER, "(?!layers).*\\.(json|csv)"))
                .as("saved files; those in a plugin need that plugin")
                .filteredOn(file -> !file.toString().contains("every-point"))
                .isNotEmpty()
                .allSatisfy(file -> assertThat(stand.job.formats().validate(Source.of(file)))
                        .isEmpty());
    }

    @Test
    void noFixtureIsChangedOrGone() throws IOException, NoSuchAlgorithmException {
        List<String> sums = new ArrayList<>();
        for (Path file : files(FOLDER, ".*\\.(json|csv|png|jar)")) {
            byte[] sum = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file));
            sums.add(HexFormat.of().formatHex(sum) + "  "
                    + FOLDER.relativize(file).toString().replace('\\', '/'));
        }
        assertThat(sums)
                .as("add a fixture and its line in SHA256SUMS, and never edit one")
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(FOLDER.resolve("SHA256SUMS")));
    }
}
