package mudra.shell.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.felix.gogo.runtime.CommandProcessorImpl;
import org.apache.felix.gogo.runtime.threadio.ThreadIOImpl;
import org.apache.felix.service.command.Function;
import org.junit.jupiter.api.Test;

class TerminalTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int run(OutputStream results, String... lines) {
        ThreadIOImpl streams = new ThreadIOImpl();
        streams.start();
        CommandProcessorImpl gogo = new CommandProcessorImpl(streams);
        try {
            gogo.addCommand("test", (Function) (session, words) -> "said " + words.get(0), "say");
            return new Terminal(gogo).run(List.of(lines), results, new PrintStream(err, true, StandardCharsets.UTF_8));
        } finally {
            gogo.stop();
            streams.stop();
        }
    }

    @Test
    void linesRunInOrderUntilExit() {
        assertThat(run(out, "say one", "say two", " exit ", "say three")).isZero();
        assertThat(out.toString(StandardCharsets.UTF_8).lines()).containsExactly("said one", "said two");
    }

    @Test
    void aScriptStopsAtItsFirstError() {
        assertThat(run(out, "say one", "nonsense", "say two")).isEqualTo(1);
        assertThat(out.toString(StandardCharsets.UTF_8).lines()).containsExactly("said one");
        assertThat(err.toString(StandardCharsets.UTF_8)).startsWith("error: ").contains("nonsense");
    }

    @Test
    void aScriptStopsWhenItsResultsCannotBeWritten() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        assertThat(run(closed, "say one", "nonsense")).isEqualTo(1);
        assertThat(err.toByteArray()).isEmpty();
    }
}
