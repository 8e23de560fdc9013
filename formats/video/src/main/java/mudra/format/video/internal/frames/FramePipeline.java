package mudra.format.video.internal.frames;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import mudra.api.base.Progress;
import mudra.api.video.Film;
import mudra.api.video.FilmOutput;

/** Draws and encodes frames on several threads while the caller writes them in order, in a fixed amount of memory. */
public final class FramePipeline {
    /** Uses every core. */
    public static final FramePipeline ALL_CORES =
            new FramePipeline(Runtime.getRuntime().availableProcessors());

    /** Slots beyond one a thread: the frame being written, its two neighbours, and one to even out the pace. */
    private static final int SPARE_SLOTS = 4;

    /** The most that a slot holds for each pixel: the picture, a converted copy and the encoded bytes. */
    private static final int SLOT_BYTES_PER_PIXEL = 12;

    private static final int LAST_WAIT_MILLIS = 5000;

    private final int threads;

    public FramePipeline(int threads) {
        this.threads = threads;
    }

    /** Returns a pipeline with no more threads than an output allows. */
    public FramePipeline limitedBy(FilmOutput output) {
        return new FramePipeline(Math.min(threads, output.threads()));
    }

    /**
     * Runs a coder over frames 0 to {@code count - 1}, each of the film's size. No thread uses the coder after this
     * returns or throws, unless the caller is interrupted while a frame hangs.
     */
    public <S> void run(Film film, int count, FrameCoder<S> coder, Progress progress) throws IOException {
        run((long) film.width() * film.height(), count, coder, progress);
    }

    /** Runs a coder over pictures of so many pixels each. */
    public <S> void run(long pixels, int count, FrameCoder<S> coder, Progress progress) throws IOException {
        long slotBytes = pixels * SLOT_BYTES_PER_PIXEL;
        long affordable = Runtime.getRuntime().maxMemory() / 2 / slotBytes;
        int slots = (int) Math.max(FrameRing.FEWEST_SLOTS, Math.min(threads + SPARE_SLOTS, affordable));
        FrameRing<S> ring = new FrameRing<>(coder, count, slots);
        List<Thread> workers = new ArrayList<>();
        try {
            progress.report(0, count);
            for (int i = 0; i < Math.min(threads, Math.min(count, slots)); i++) {
                Thread worker = new Thread(ring::work, "mudra-frames-" + i);
                worker.setDaemon(true);
                worker.start();
                workers.add(worker);
            }
            for (int frame = 0; frame < count; frame++) {
                ring.writeNext();
                progress.report(frame + 1L, count);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } finally {
            ring.stop();
            workers.forEach(FramePipeline::join);
        }
    }

    /**
     * Waits for a thread, and keeps an interruption for the caller. After one it waits only a while, since a thread that
     * hangs in a plugin would keep the caller from stopping ffmpeg and deleting its files.
     */
    private static void join(Thread thread) {
        try {
            thread.join();
        } catch (InterruptedException e) {
            try {
                thread.join(LAST_WAIT_MILLIS);
            } catch (InterruptedException again) {
                thread.interrupt();
            }
            Thread.currentThread().interrupt();
        }
    }
}
