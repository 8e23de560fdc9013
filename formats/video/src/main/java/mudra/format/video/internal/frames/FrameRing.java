package mudra.format.video.internal.frames;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The slots of one run of a {@link FramePipeline}, and who may do what with them next. Frame n lives in slot n mod size. */
final class FrameRing<S> {
    /** A frame and its two neighbours. */
    static final int FEWEST_SLOTS = 3;

    private final FrameCoder<S> coder;
    private final int count;
    private final int size;
    private final List<S> slots = new ArrayList<>();

    /** For each slot, the last frame that was prepared and encoded in it. */
    private final int[] prepared;

    private final int[] encoded;

    private int nextToPrepare;
    private int nextToEncode;
    private int nextToWrite;
    private boolean stopped;
    private @Nullable Throwable failure;

    FrameRing(FrameCoder<S> coder, int count, int size) {
        this.coder = coder;
        this.count = count;
        this.size = Math.min(size, count);
        for (int i = 0; i < this.size; i++) {
            slots.add(coder.newSlot());
        }
        prepared = new int[this.size];
        encoded = new int[this.size];
        Arrays.fill(prepared, -1);
        Arrays.fill(encoded, -1);
    }

    /** Does steps until the ring is stopped. A failure stops it, and is thrown by {@link #writeNext}. */
    void work() {
        try {
            for (Runnable step = nextStep(); step != null; step = nextStep()) {
                step.run();
            }
        } catch (InterruptedException | RuntimeException | Error e) {
            fail(e);
        }
    }

    /** Waits for the next frame in order, and writes it. */
    void writeNext() throws IOException, InterruptedException {
        int frame = awaitEncoded();
        coder.write(frame, slot(frame));
        synchronized (this) {
            nextToWrite++;
            notifyAll();
        }
    }

    synchronized void stop() {
        stopped = true;
        notifyAll();
    }

    private synchronized int awaitEncoded() throws InterruptedException {
        while (failure == null && encoded[nextToWrite % size] != nextToWrite) {
            wait();
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        if (failure != null || Thread.interrupted()) {
            throw new InterruptedException();
        }
        return nextToWrite;
    }

    /** Encoding comes before drawing, since it is what frees a slot. */
    private synchronized @Nullable Runnable nextStep() throws InterruptedException {
        while (!stopped) {
            if (nextToEncode < count && isPrepared(nextToEncode) && isPrepared(nextToEncode + 1)) {
                int frame = nextToEncode++;
                return () -> encode(frame);
            }
            // The last frame written stays, as the neighbour of the next.
            if (nextToPrepare < count && nextToPrepare < Math.max(0, nextToWrite - 1) + size) {
                int frame = nextToPrepare++;
                return () -> prepare(frame);
            }
            wait();
        }
        return null;
    }

    private boolean isPrepared(int frame) {
        return frame == count || prepared[frame % size] == frame;
    }

    private void prepare(int frame) {
        coder.prepare(frame, slot(frame));
        record(prepared, frame);
    }

    private void encode(int frame) {
        coder.encode(
                frame, frame > 0 ? slot(frame - 1) : null, slot(frame), frame + 1 < count ? slot(frame + 1) : null);
        record(encoded, frame);
    }

    private synchronized void record(int[] done, int frame) {
        done[frame % size] = frame;
        notifyAll();
    }

    private synchronized void fail(Throwable cause) {
        if (failure == null) {
            failure = cause;
        }
        stop();
    }

    private S slot(int frame) {
        return slots.get(frame % size);
    }
}
