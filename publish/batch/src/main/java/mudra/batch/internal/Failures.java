package mudra.batch.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import mudra.api.base.MudraException;

/** Puts what goes wrong with one item into words, since the batch goes on. */
final class Failures {
    /** With less room than this left, in bytes, a failure to write is put down to the disk. */
    private static final long LEAST_ROOM = 1 << 20;

    private static final Pattern NO_ROOM = Pattern.compile("(?i)no space left|not enough space|quota exceeded");

    private Failures() {}

    static MudraException explain(Throwable failure, String place) {
        if (failure instanceof OutOfMemoryError) {
            return new MudraException(
                    place,
                    "there is not enough memory",
                    "Use fewer --threads or a smaller size, or give more with MUDRA_JAVA_OPTS=-Xmx4g.");
        }
        if (failure instanceof MudraException refused) {
            return refused;
        }
        return new MudraException(
                place,
                "Mudra itself failed: " + failure,
                "Render this sign alone with --debug, and report what it prints.",
                failure);
    }

    /** The system's message may be in any language, so the disk itself is asked too. */
    static boolean isFullDisk(MudraException failure, Path folder) {
        File disk = folder.toFile();
        return NO_ROOM.matcher(failure.problems().get(0).cause()).find()
                || (failure.getCause() instanceof IOException
                        && disk.getTotalSpace() > 0
                        && disk.getUsableSpace() < LEAST_ROOM);
    }
}
