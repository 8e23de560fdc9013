package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import mudra.testkit.Needs;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the server says of its plugins, and what it does when one hangs. It has one core, and so one place to lose. */
@Timeout(180)
class ServedPluginsTest {
    private static final String HANGS = "the stage acme hangs: it did not end within 1 s";

    @TempDir
    static Path folder;

    private static Path plugins;
    private static Path trigger;
    private static Served server;

    @BeforeAll
    static void start() throws IOException {
        plugins = Files.createDirectory(folder.resolve("plugins"));
        trigger = folder.resolve("trigger");
        HangingPlugin.install(plugins, "sound", "none", trigger);
        Files.writeString(plugins.resolve("bad.jar"), "Not found");
        server = Served.withJavaOptions(
                "-XX:ActiveProcessorCount=1 -Dmudra.plugins.stage.timeout=1000 -Djava.io.tmpdir="
                        + Files.createDirectory(folder.resolve("tmp")),
                folder,
                "--plugins=plugins");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @AfterEach
    void releaseAndRemoveThePlugin() throws Exception {
        Files.deleteIfExists(trigger);
        Files.deleteIfExists(plugins.resolve("acme.jar"));
        await(() -> states("acme.jar").isEmpty() && server.get("health").status() == 200);
    }

    @Test
    void theStatesAtTheStartAreLoggedAndListed() throws IOException {
        assertThat(log())
                .containsOnlyOnce("bad.jar: the plugin is refused: it is not a jar")
                .contains("plugin: sound.jar: the plugin sound 1.0.0 is live");
        assertThat(server.get("plugins").json()).isEqualTo(Judges.JSON.readTree("""
                [{"file": "bad.jar", "bundle": "", "version": "", "state": "refused", "reason": "it is not a jar"},
                 {"file": "sound.jar", "bundle": "sound", "version": "1.0.0", "state": "live", "reason": ""}]
                """));
    }

    @Test
    void aRefusedSwapIsLoggedAndListedBesideTheBuildThatServes() throws Exception {
        install("none");

        Files.writeString(plugins.resolve("acme.jar"), "Not found");

        await(() ->
                log().contains("acme.jar: the plugin is refused: it is not a jar. Its earlier build still serves."));
        assertThat(states("acme.jar")).containsExactly("live", "refused");
    }

    @ParameterizedTest
    @CsvSource({"spins, decode", "spins, still", "spins-in-bind, previews", "spins, render", "spins-in-writer, render"})
    void aBusyLoopFailsItsRequestAndCallsForARestart(String behaviour, String route) throws Exception {
        install(behaviour);
        Files.createFile(trigger);

        assertThat(server.send("POST", route, request(route, "acme@1.0")).refused(500))
                .contains("the plugin acme 1.0.0", HANGS);

        assertSetAsideAndOthersServed();
        assertRestartNeeded();
    }

    @Test
    void aPreviewThatWasOpenedEarlierFailsAtItsFrame() throws Exception {
        install("spins");
        JsonNode preview =
                server.send("POST", "previews", request("previews", "acme@1.0")).json();
        Files.createFile(trigger);

        assertThat(server.get("previews/" + preview.get("id").asText() + "/frames/3")
                        .refused(500))
                .contains(HANGS);

        assertSetAsideAndOthersServed();
    }

    @ParameterizedTest
    @CsvSource({"spins", "spins-in-writer"})
    void aJobFailsAndTheNextOneRuns(String behaviour) throws Exception {
        install(behaviour);
        Files.createFile(trigger);

        JsonNode hung = endOfJob("acme@1.0");

        assertThat(hung.get("state").asText()).isEqualTo("failed");
        assertThat(hung.get("error").asText()).contains(HANGS);
        assertRestartNeeded();
        JsonNode next = endOfJob("sound@1.0");
        assertThat(next.get("state").asText()).isEqualTo("done");
        server.send("DELETE", "jobs/" + next.get("id").asText(), "").json();
        assertSetAsideAndOthersServed();
    }

    @Test
    void aVideoThatHangsLeavesNoFfmpegRunning() throws Exception {
        Needs.program("ffmpeg");
        install("spins-in-writer");
        Files.createFile(trigger);

        assertThat(server.send("POST", "render", request("render", "acme@1.0").replace(".apng", ".mp4"))
                        .refused(500))
                .contains(HANGS);

        await(() -> server.process().descendants().findAny().isEmpty());
        assertRestartNeeded();
    }

    @Test
    void aBlockThatHeedsItsInterruptNeedsNoRestartAndAMendedBuildServes() throws Exception {
        install("blocks");
        Files.createFile(trigger);

        assertThat(server.send("POST", "still", request("still", "acme@1.0")).refused(500))
                .contains(HANGS);

        assertSetAsideAndOthersServed();
        assertThat(server.get("health").json().get("status").asText()).isEqualTo("ok");
        install("none");
        server.send("POST", "still", request("still", "acme@1.0")).json();
    }

    /** Its paradigm runs the sound plugin's stage too, which must not get the blame. */
    private static void install(String behaviour) throws Exception {
        HangingPlugin.install(plugins, "acme", behaviour, trigger, "sound");
        await(() -> states("acme.jar").equals(List.of("live")));
    }

    private static void assertSetAsideAndOthersServed() throws Exception {
        // The old build is unloaded, and no folder is left, although its thread has not come back.
        await(() -> states("acme.jar").equals(List.of("refused")) && !hasDownloadFolder());
        assertThat(log()).contains("plugin: acme.jar: the plugin acme 1.0.0 is refused: in a job, " + HANGS);
        assertThat(server.send("POST", "decode", request("decode", "acme@1.0")).refused(422))
                .contains("a mended acme.jar", HANGS);
        assertThat(states("sound.jar")).containsExactly("live");
        server.send("POST", "still", request("still", "sound@1.0")).json();
    }

    private static void assertRestartNeeded() throws IOException {
        Served.Answer health = server.get("health");
        JsonNode said = Judges.JSON.readTree(health.bytes());
        assertThat(health.status()).isEqualTo(503);
        assertThat(said.get("status").asText()).isEqualTo("restart-needed");
        assertThat(said.get("stuckThreads").valueStream().map(JsonNode::asText))
                .containsExactly("the plugin acme 1.0.0: " + HANGS);
    }

    private static JsonNode endOfJob(String paradigm) throws Exception {
        String job = "jobs/"
                + server.send("POST", "jobs", request("jobs", paradigm))
                        .json()
                        .get("id")
                        .asText();
        await(() -> !server.get(job).json().get("state").asText().matches("queued|running"));
        return server.get(job).json();
    }

    private static String request(String route, String paradigm) {
        return """
                {"clip": {"format": "mudra-clip/1", "keys": [{"t": 0.3, "values": {"h_yaw": 0.5}}]}, "paradigm": "%s"%s%s}
                """.formatted(
                        paradigm,
                        route.equals("decode") ? "" : ", \"size\": 32",
                        route.matches("render|jobs") ? ", \"ending\": \".apng\"" : "");
    }

    private static List<String> states(String file) {
        return server.get("plugins")
                .json()
                .valueStream()
                .filter(plugin -> plugin.get("file").asText().equals(file))
                .map(plugin -> plugin.get("state").asText())
                .toList();
    }

    private static boolean hasDownloadFolder() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("tmp"))) {
            return files.anyMatch(file -> file.getFileName().toString().startsWith("mudra-download-"));
        }
    }

    private static String log() throws IOException {
        return Files.readString(folder.resolve("server.log"));
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(50);
        }
    }
}
