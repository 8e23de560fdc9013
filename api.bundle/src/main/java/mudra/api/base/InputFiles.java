package mudra.api.base;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The files that the running command reads, which it must not replace. A {@link Source} adds its file when it is read.
 * There is one list in a process, on all threads. Outside a command, as in a server, nothing is listed or refused.
 */
public final class InputFiles implements AutoCloseable {
    private static final AtomicReference<@Nullable InputFiles> CURRENT = new AtomicReference<>();

    /** A lexicon names thousands, so the disk is asked about them only once an output turns out to exist. */
    private final Set<Path> unidentified = new LinkedHashSet<>();

    private final Map<Object, Path> byIdentity = new HashMap<>();

    private InputFiles() {}

    /** Starts a command's list, which lasts until it is closed. */
    public static InputFiles track() {
        InputFiles files = new InputFiles();
        CURRENT.set(files);
        return files;
    }

    /** Adds an input that no {@link Source} reads, or none has read yet. */
    public static void add(Path input) {
        InputFiles files = CURRENT.get();
        if (files != null) {
            files.remember(input);
        }
    }

    /** Tells whether a path leads to an input, by any spelling or link. */
    public static boolean contains(Path path) {
        return find(path).isPresent();
    }

    /** Throws if a path that is about to be written leads to an input. */
    public static void refuseAsOutput(Path output) {
        Optional<Path> input = find(output);
        if (input.isPresent()) {
            throw new MudraException(
                    output.toString(),
                    "the output would replace an input of this command"
                            + (input.get().equals(output) ? "" : ", " + input.get()),
                    "Give the output another name.");
        }
    }

    @Override
    public void close() {
        CURRENT.compareAndSet(this, null);
    }

    private static Optional<Path> find(Path path) {
        return Optional.ofNullable(CURRENT.get())
                .flatMap(files -> identity(path).map(files::identifiedAs));
    }

    private synchronized void remember(Path input) {
        unidentified.add(input);
    }

    private synchronized @Nullable Path identifiedAs(Object identity) {
        unidentified.forEach(input -> identity(input).ifPresent(key -> byIdentity.putIfAbsent(key, input)));
        unidentified.clear();
        return byIdentity.get(identity);
    }

    /** Windows gives files no key. */
    private static Optional<Object> identity(Path path) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.isRegularFile()
                    ? Optional.of(file.fileKey() == null ? path.toRealPath() : file.fileKey())
                    : Optional.empty();
        } catch (IOException notThere) {
            return Optional.empty();
        }
    }
}
