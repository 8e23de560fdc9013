package mudra.studio.internal.server;

import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import mudra.studio.internal.http.Refusal;

/** Reads request bodies, within a bound on each and a bound on all that are held at once. */
final class RequestBodies {
    private static final int MOST_MEBIBYTES = 32;
    private static final int MOST_BYTES = MOST_MEBIBYTES << 20;

    private final Semaphore freeBytes = new Semaphore(4 * MOST_BYTES);

    /** Counts the bytes as they come, since a chunked body declares no length. */
    <T> T with(HttpServletRequest request, Function<byte[], T> use) {
        refuseAbove(request.getContentLengthLong());
        int held = 0;
        try {
            InputStream in = request.getInputStream();
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            byte[] chunk = new byte[1 << 14];
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                refuseAbove((long) held + count);
                if (!freeBytes.tryAcquire(count)) {
                    throw new Refusal(503, "The server holds too many uploads. Try again in a moment.");
                }
                held += count;
                body.write(chunk, 0, count);
            }
            return use.apply(body.toByteArray());
        } catch (IOException e) {
            throw new Refusal(400, "The request's body broke off.");
        } finally {
            freeBytes.release(held);
        }
    }

    private static void refuseAbove(long bytes) {
        if (bytes > MOST_BYTES) {
            throw new Refusal(
                    413, "A request may hold " + MOST_MEBIBYTES + " MiB at most. Use the command line for more.");
        }
    }
}
