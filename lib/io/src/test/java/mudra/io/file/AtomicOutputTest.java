package mudra.io.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mudra.api.base.MudraException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicOutputTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteKeepsTheOldFileAndLeavesNothingElse() throws IOException {
        Path target = Files.writeString(folder.resolve("a.txt"), "old");
        assertThatThrownBy(() -> AtomicOutput.write(target, out -> {
                    out.write(new byte[200_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(MudraException.class)
                .hasMessageContainingAll("a.txt", "No space left");
        assertThat(target).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.txt");
    }

    @Test
    void foldersAreMadeAndStayOnlyWithTheirFile() {
        new AtomicOutput(folder.resolve("x/y/a.txt")).close();
        assertThat(folder).isEmptyDirectory();
        AtomicOutput.write(folder.resolve("x/y/a.txt"), out -> out.write('a'));
        assertThat(folder.resolve("x/y/a.txt")).hasContent("a");
    }
}
