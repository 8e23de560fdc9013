package mudra.io.file;

import java.util.concurrent.CancellationException;

/** What must be cleared up if Ctrl-C or SIGTERM ends the process before this is closed. */
public final class ExitHook implements AutoCloseable {
    private final Thread thread;

    /** Throws a {@link CancellationException} if the process is ending already, so make it before what it clears up. */
    public ExitHook(String name, Runnable clearUp) {
        thread = new Thread(clearUp, name);
        try {
            Runtime.getRuntime().addShutdownHook(thread);
        } catch (IllegalStateException exiting) {
            throw new CancellationException("the program is exiting");
        }
    }

    /** Tells whether the process is ending. Work then fails as its files are taken away, which is nobody's fault. */
    public static boolean isExiting() {
        return !remove(new Thread());
    }

    @Override
    public void close() {
        var unused = remove(thread);
    }

    private static boolean remove(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
            return true;
        } catch (IllegalStateException exiting) {
            return false;
        }
    }
}
