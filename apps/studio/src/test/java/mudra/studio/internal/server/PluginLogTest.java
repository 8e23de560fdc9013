package mudra.studio.internal.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import mudra.api.PluginStatus;
import mudra.api.PluginStatus.State;
import org.junit.jupiter.api.Test;

class PluginLogTest {
    private static final PluginStatus LIVE = new PluginStatus("a.jar", "a", "1", State.LIVE, "");
    private static final PluginStatus DRAINING = new PluginStatus("a.jar", "a", "1", State.DRAINING, "");
    private static final PluginStatus REFUSED = new PluginStatus("a.jar", "a", "2", State.REFUSED, "it throws");

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final PluginLog log = new PluginLog(new PrintStream(printed, true, StandardCharsets.UTF_8));

    @Test
    void eachRebuildOfOneVersionIsLogged() {
        String live = "plugin: a.jar: the plugin a 1 is live";
        String draining = "plugin: a.jar: the plugin a 1 is draining";
        String unloaded = "plugin: a.jar: the build of a 1 that was draining is unloaded";

        assertThat(linesFor(LIVE)).containsExactly(live);
        assertThat(linesFor(LIVE)).isEmpty();
        assertThat(linesFor(LIVE, DRAINING)).containsExactly(live, draining);
        assertThat(linesFor(LIVE, DRAINING, DRAINING)).containsExactly(live, draining);
        assertThat(linesFor(LIVE)).containsExactly(unloaded, unloaded);
    }

    @Test
    void aRefusalSaysWhetherAnEarlierBuildServes() {
        assertThat(linesFor(REFUSED)).containsExactly("plugin: a.jar: the plugin a 2 is refused: it throws");
        assertThat(linesFor()).containsExactly("plugin: a.jar: it is no longer listed");
        assertThat(linesFor(LIVE)).hasSize(1);
        assertThat(linesFor(LIVE, REFUSED))
                .containsExactly(
                        "plugin: a.jar: the plugin a 2 is refused: it throws. Its earlier build still serves.");
        assertThat(linesFor(LIVE)).containsExactly("plugin: a.jar: the build that was not live is withdrawn");
    }

    private List<String> linesFor(PluginStatus... now) {
        printed.reset();
        log.print(List.of(now));
        return printed.toString(StandardCharsets.UTF_8).lines().toList();
    }
}
