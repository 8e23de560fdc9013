package mudra.launcher.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NeededTest {
    private static final List<String> BUNDLES =
            List.of("mudra-engine", "mudra-cli", "mudra-batch", "mudra-format-sigml", "mudra-shell", "mudra-studio");

    @TempDir
    Path folder;

    private static Stream<String> startedBy(String... arguments) {
        return BUNDLES.stream().filter(Needed.forCommand(List.of(arguments)));
    }

    @Test
    void theConsoleAndTheServerStartOnlyWhenAskedFor() {
        assertThat(startedBy("batch", "serve", "shell"))
                .containsExactly("mudra-engine", "mudra-cli", "mudra-batch", "mudra-format-sigml");
        assertThat(startedBy("shell")).contains("mudra-shell").doesNotContain("mudra-studio");
        assertThat(startedBy("serve")).contains("mudra-studio").doesNotContain("mudra-shell");
    }

    @Test
    void aProgramGetsBatchesAndNoCommandLine() {
        assertThat(BUNDLES.stream().filter(Needed.forEmbedding()))
                .containsExactly("mudra-engine", "mudra-batch", "mudra-format-sigml");
    }

    @Test
    void otherReadersStartUnlessEveryInputIsAClipByItsContent() throws IOException {
        String clip = Files.writeString(folder.resolve("a.sigml"), "{\"format\": \"mudra-clip/1\"}")
                .toString();
        String other = Files.writeString(folder.resolve("b.json"), "<sigml/>").toString();

        assertThat(startedBy("decode", clip)).containsExactly("mudra-engine", "mudra-cli");
        assertThat(startedBy("decode", clip, other)).contains("mudra-format-sigml");
        assertThat(startedBy("decode", clip, "--face=" + other)).contains("mudra-format-sigml");
        assertThat(startedBy("decode", clip, "--rig", "signer")).contains("mudra-format-sigml");
    }
}
