package mudra.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.fuzz.use.Target;
import mudra.io.file.Folders;

/** The running platform on which inputs are tried. */
final class Harness implements AutoCloseable {
    private final Path scratch;
    private final Mudra mudra = Mudra.open();

    Harness(Path scratch) {
        this.scratch = scratch;
        try {
            Folders.delete(scratch);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ProxySelector.setDefault(new NoNetwork());
    }

    /** Returns why an input was refused, if it was. Whatever this throws is a fault, and the input then stays on disk. */
    Optional<String> refusal(Target target, Input input) throws IOException {
        Path file = input.saveIn(scratch.resolve(target.name()));
        Optional<String> refusal = Optional.empty();
        try (Job job = mudra.job(Notes.IGNORED)) {
            target.use().of(new Target.Trial(mudra, job, input, file));
        } catch (MudraException e) {
            refusal = Optional.of(String.valueOf(e.getMessage()));
        }
        Files.delete(file);
        return refusal;
    }

    @Override
    public void close() {
        mudra.close();
    }

    /** Java asks for a proxy before it connects, so no damaged link is ever followed. */
    private static final class NoNetwork extends ProxySelector {
        @Override
        public List<Proxy> select(URI uri) {
            throw new AssertionError("an input made Mudra turn to " + uri);
        }

        @Override
        public void connectFailed(URI uri, SocketAddress address, IOException failure) {}
    }
}
