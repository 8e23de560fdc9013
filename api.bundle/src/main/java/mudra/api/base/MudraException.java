package mudra.api.base;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;

/** Bad input or a failed job. The message is fit to show to a user. */
public final class MudraException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    public MudraException(String place, String cause, String fix) {
        this(List.of(new Problem(place, cause, fix)));
    }

    public MudraException(String place, String cause, String fix, Throwable reason) {
        this(place, cause, fix);
        initCause(reason);
    }

    /** Reports several problems at once. There must be at least one. */
    public MudraException(List<Problem> problems) {
        super(problems.get(0) + (problems.size() > 1 ? " (and " + (problems.size() - 1) + " more)" : ""));
        this.problems = List.copyOf(problems);
    }

    /** Says in plain words why a file could not be read or written; {@code verb} is "read" or "write". */
    public static MudraException ofIo(String file, String verb, IOException failure) {
        String cause = "cannot " + verb + " it: ";
        if (failure instanceof NoSuchFileException) {
            return new MudraException(file, cause + "no such file or folder", "Check the path.", failure);
        }
        if (failure instanceof AccessDeniedException) {
            return new MudraException(
                    file, cause + "permission denied", "Check who may use the file and its folder.", failure);
        }
        if (failure instanceof FileAlreadyExistsException taken) {
            return new MudraException(
                    file, cause + "the file " + taken.getFile() + " is in the way", "Choose another path.", failure);
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return new MudraException(
                file,
                cause + Objects.requireNonNullElse(reason, failure.getClass().getSimpleName()),
                "Check the path and the disk.",
                failure);
    }

    /** Says that the heap is full. It is for the place where a command or a request ends. */
    public static MudraException ofMemory(OutOfMemoryError failure) {
        long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
        return new MudraException(
                "",
                "there is not enough memory in a heap of " + mebibytes + " MiB",
                "Use a smaller size or input, or give more with MUDRA_JAVA_OPTS=-Xmx"
                        + Math.max(4, 2 * (mebibytes / 1024 + 1)) + "g.",
                failure);
    }

    public List<Problem> problems() {
        return problems;
    }
}
