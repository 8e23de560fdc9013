package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.MudraOptions;
import mudra.api.PluginStatus;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.clip.Key;
import mudra.api.paradigm.Decoder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The plugins folder through the launcher. Swaps are tested with Pax Exam. */
class PluginsFolderTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeAGoodAndABadPlugin() throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Bundle-ManifestVersion", "2");
        manifest.getMainAttributes().putValue("Bundle-SymbolicName", "acme");
        manifest.getMainAttributes().putValue("Bundle-Version", "1.2");
        manifest.getMainAttributes().putValue("Import-Package", "mudra.kinematics,mudra.api.video,org.joml");
        manifest.getMainAttributes().putValue("Mudra-Content", "paradigms");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve("acme.jar")), manifest)) {
            jar.putNextEntry(new JarEntry("paradigms/acme.paradigm.json"));
            jar.write("{\"format\": \"mudra-paradigm/1\", \"id\": \"acme@1.0\", \"extends\": \"2.0\"}"
                    .getBytes(StandardCharsets.UTF_8));
        }
        Files.writeString(folder.resolve("bad.jar"), "Not found");
    }

    @Test
    void aCommandFailsUntilEveryJarIsLive() throws IOException {
        Files.writeString(folder.resolve("worse.jar"), "Not found");
        Run.in(folder, "say HELLO -o hello.json --plugins .")
                .failed(1, "bad.jar: the plugin is refused: it is not a jar", "worse.jar", "Mend or remove");
        assertThat(folder.resolve("hello.json")).doesNotExist();

        Files.delete(folder.resolve("bad.jar"));
        Files.delete(folder.resolve("worse.jar"));
        Run run = Run.in(folder, "registry --paradigm acme@1.0 --plugins .").succeeded();
        assertThat(run.out()).contains("a_hand_x_l");
        assertThat(run.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"paradigms --json", "shell -c lb"})
    void aCommandThatLooksIntoThePlatformReportsTheBadOneAndGoesOn(String command) {
        Run run = Run.in(folder, command + " --plugins .").succeeded();

        assertThat(run.out()).contains("acme");
        assertThat(run.err().lines()).containsExactly("note: bad.jar: the plugin is refused: it is not a jar");
    }

    @Test
    void aStageThatGivesNaNAfterItsProbeFailsThatFrame() throws IOException {
        HangingPlugin.install(folder, "late", "gives-nan", folder.resolve("unused"));
        try (Mudra mudra = Mudra.open(MudraOptions.DEFAULT.withPlugins(folder));
                Job job = mudra.job(Notes.IGNORED)) {
            Clip clip = new Clip("still", "late@1.0", List.of(Key.at(2).build()), List.of());
            Decoder decoder = job.decoder(clip, job.anatomy("reference"));

            assertThat(decoder.decode(0.5, decoder.newPose()).morph(0)).isZero();
            assertThatThrownBy(() -> decoder.decode(1.5, decoder.newPose()))
                    .isInstanceOf(MudraException.class)
                    .hasMessageContaining("the stage late gives NaN or infinity at 1.5 s");
        }
    }

    @Test
    void aMissingFolderIsAnError() {
        Run.in(folder, "paradigms --plugins=gone").failed(1, "gone", "no such plugins folder");
    }

    @Test
    void anEmbeddingProgramHasThemInItsFirstJob() {
        try (Mudra mudra = Mudra.open(MudraOptions.DEFAULT.withPlugins(folder));
                Job job = mudra.job(Notes.IGNORED)) {
            assertThat(job.paradigm("acme@1.0").dimensions()).hasSize(71);
            assertThat(mudra.plugins())
                    .containsExactly(
                            new PluginStatus("acme.jar", "acme", "1.2.0", PluginStatus.State.LIVE, ""),
                            new PluginStatus("bad.jar", "", "", PluginStatus.State.REFUSED, "it is not a jar"));
        }
    }
}
