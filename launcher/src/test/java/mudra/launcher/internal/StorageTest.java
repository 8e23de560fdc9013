package mudra.launcher.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class StorageTest {
    @Test
    void eachHasAFolderOfItsOwnThatGoesWithAllThatItHolds() throws IOException {
        Storage first = new Storage();
        try (Storage second = new Storage()) {
            Files.writeString(
                    Files.createDirectory(first.folder().resolve("bundle1")).resolve("info"), "1");
            first.close();

            assertThat(first.folder()).doesNotExist();
            assertThat(second.folder()).isEmptyDirectory();
            assertThatThrownBy(() -> first.fill(() -> {})).isInstanceOf(CancellationException.class);
        }
    }
}
