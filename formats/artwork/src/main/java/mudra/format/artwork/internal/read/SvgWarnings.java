package mudra.format.artwork.internal.read;

import java.util.function.Supplier;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import mudra.api.base.Notes;

/** Turns what JSVG logs about a drawing into notes. Left alone, it prints them, some with a stack trace. */
final class SvgWarnings {
    /** Held here, since Java forgets the settings of a logger that nothing refers to. */
    private static final Logger JSVG = Logger.getLogger("com.github.weisj.jsvg");

    private SvgWarnings() {}

    static <T> T noted(String file, Notes notes, Supplier<T> work) {
        Thread reader = Thread.currentThread();
        Handler complaints = new StreamHandler() {
            @Override
            public synchronized void publish(LogRecord entry) {
                if (Thread.currentThread().equals(reader) && entry.getLevel().intValue() >= Level.WARNING.intValue()) {
                    notes.add(
                            file,
                            "a part may be missing: "
                                    + getFormatter().formatMessage(entry).strip());
                }
            }
        };
        JSVG.setUseParentHandlers(false);
        JSVG.addHandler(complaints);
        try {
            return work.get();
        } finally {
            JSVG.removeHandler(complaints);
        }
    }
}
