package mudra.io.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileFinderTest {
    @TempDir
    Path folder;

    @Test
    void findsAPathAsWindowsWritesIt() throws IOException {
        Path file =
                Files.createFile(Files.createDirectory(folder.resolve("Signs")).resolve("Hello.json"));
        assertThat(new FileFinder().find(folder, "signs\\HELLO.JSON")).isEqualTo(file);
    }

    @Test
    void keepsWhatFollowsAMissingFolderAsWritten() throws IOException {
        Path signs = Files.createDirectory(folder.resolve("Signs"));
        String missing = "a/".repeat(100_000) + "B.json";
        assertThat(new FileFinder().find(folder, "signs/" + missing)).isEqualTo(signs.resolve(missing));
    }
}
