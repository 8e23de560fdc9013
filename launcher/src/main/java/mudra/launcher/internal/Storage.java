package mudra.launcher.internal;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import org.osgi.framework.BundleException;

/** A temporary folder for one framework, since two that share one corrupt it. It goes when closed, or on exit. */
final class Storage implements AutoCloseable {
    private static final String PREFIX = "mudra-felix-";

    /** With less room than this, in bytes, a failure is put down to the disk. */
    private static final long LEAST_ROOM = 1 << 20;

    private final Path folder;
    private final Thread onExit = new Thread(this::delete, "mudra-delete-storage");
    private boolean deleted;

    Storage() {
        // Under the lock, so that Ctrl-C finds either no hook or the folder.
        synchronized (this) {
            try {
                Runtime.getRuntime().addShutdownHook(onExit);
                folder = Files.createTempDirectory(Path.of(System.getProperty("java.io.tmpdir")), PREFIX);
            } catch (IllegalStateException exiting) {
                throw new CancellationException("the program is exiting");
            } catch (IOException e) {
                Runtime.getRuntime().removeShutdownHook(onExit);
                throw MudraException.ofIo(System.getProperty("java.io.tmpdir"), "write", e);
            }
        }
    }

    Path folder() {
        return folder;
    }

    /** Holds off the deletion on exit, since Felix would make the folder again behind it. */
    synchronized void fill(Work filling) throws BundleException, IOException {
        if (deleted) {
            throw new CancellationException("the program is exiting");
        }
        filling.run();
    }

    interface Work {
        void run() throws BundleException, IOException;
    }

    boolean isFull() {
        File disk = folder.toFile();
        return disk.getTotalSpace() > 0 && disk.getUsableSpace() < LEAST_ROOM;
    }

    @Override
    public void close() {
        delete();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            // The hook is running or has run, and does no harm.
        }
    }

    private synchronized void delete() {
        deleted = true;
        try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        } catch (IOException | UncheckedIOException e) {
            System.getLogger(Storage.class.getName()).log(System.Logger.Level.DEBUG, "cannot delete " + folder, e);
        }
    }
}
