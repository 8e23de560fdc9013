package mudra.io.file;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import mudra.api.base.InputFiles;
import mudra.api.base.MudraException;
import org.jspecify.annotations.Nullable;

/**
 * Writes files whole or not at all. Each is written in a hidden folder beside its target, and moved into place by {@link
 * #commit()}. Closing without a commit, or Ctrl-C, removes them. None may replace one of the {@link InputFiles}.
 */
public final class AtomicOutput implements AutoCloseable {
    private final Path named;
    private final Path folder;
    private final List<Path> createdFolders = new ArrayList<>();
    private final Set<String> fileNames = new LinkedHashSet<>();
    private final ExitHook onExit;
    private @Nullable Path staging;

    /** Writes to a stream. */
    @FunctionalInterface
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Prepares to write this file, or others in its folder. Missing folders are made. */
    public AtomicOutput(Path target) {
        named = target;
        if (Files.isDirectory(target)) {
            throw new MudraException(target.toString(), "this is a folder", "Name a file in it.");
        }
        InputFiles.refuseAsOutput(target);
        folder = Objects.requireNonNull(target.toAbsolutePath().getParent());
        // Under the lock, so that Ctrl-C finds either no folder or all of them.
        synchronized (this) {
            onExit = new ExitHook("mudra-discard-output", this::discard);
            try {
                for (Path missing = folder;
                        missing != null && Files.notExists(missing);
                        missing = missing.getParent()) {
                    createdFolders.add(missing);
                }
                Files.createDirectories(folder);
                staging = Files.createTempDirectory(folder, ".mudra-");
            } catch (IOException e) {
                close();
                throw MudraException.ofIo(target.toString(), "write", e);
            }
        }
    }

    /** Stages files. */
    @FunctionalInterface
    public interface Staging {
        void stageIn(AtomicOutput files) throws IOException;
    }

    /** Writes one file from a buffered stream. */
    public static void write(Path target, Contents contents) {
        writeAll(target, files -> files.add(String.valueOf(target.getFileName()), contents));
    }

    /** Commits all that is staged, unless that fails. */
    public static void writeAll(Path target, Staging staging) {
        try (AtomicOutput files = new AtomicOutput(target)) {
            staging.stageIn(files);
            files.commit();
        } catch (IOException e) {
            throw MudraException.ofIo(target.toString(), "write", e);
        }
    }

    /** Stages a file from a buffered stream. */
    public void add(String fileName, Contents contents) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(stage(fileName)), 1 << 16)) {
            contents.writeTo(out);
        }
    }

    /** Refuses the name of an input, in this folder. A writer of several files asks before its slow work. */
    public void check(String fileName) {
        InputFiles.refuseAsOutput(named.resolveSibling(fileName));
    }

    /** Returns where to write the file of this name until it is committed. */
    public synchronized Path stage(String fileName) {
        check(fileName);
        fileNames.add(fileName);
        return staging().resolve(fileName);
    }

    /** Makes a folder, such as {@code src/main}, and returns where it is until it is committed with all that it holds. */
    public synchronized Path stageFolder(Path relative) throws IOException {
        fileNames.add(relative.getName(0).toString());
        return Files.createDirectories(staging().resolve(relative));
    }

    /** Moves every staged file into place. */
    public synchronized void commit() {
        // An input may have been read since its name was staged.
        fileNames.forEach(this::check);
        try {
            for (String fileName : fileNames) {
                Files.move(staging().resolve(fileName), folder.resolve(fileName), StandardCopyOption.ATOMIC_MOVE);
            }
            createdFolders.clear();
        } catch (IOException e) {
            throw MudraException.ofIo(named.toString(), "write", e);
        }
    }

    @Override
    public void close() {
        discard();
        onExit.close();
    }

    private Path staging() {
        if (staging == null) {
            throw new CancellationException("the output has been discarded");
        }
        return staging;
    }

    /** A full disk may have no room even for a new name. */
    private static Path moveAside(Path staged) {
        try {
            return Files.move(staged, staged.resolveSibling(staged.getFileName() + "-old"));
        } catch (IOException e) {
            return staged;
        }
    }

    private synchronized void discard() {
        Path staged = staging;
        staging = null;
        try {
            if (staged != null && Files.exists(staged)) {
                // Moved first, so that a writer that still runs cannot add a file while the folder is emptied.
                Folders.delete(moveAside(staged));
            }
            for (Path created : createdFolders) {
                Files.deleteIfExists(created);
            }
        } catch (IOException | UncheckedIOException e) {
            System.getLogger(AtomicOutput.class.getName())
                    .log(System.Logger.Level.DEBUG, "cannot clear up after " + named, e);
        }
    }
}
