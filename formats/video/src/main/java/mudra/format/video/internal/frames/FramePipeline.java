package mudra.format.video.internal.frames;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import mudra.api.base.Progress;
import mudra.api.draw.Picture;
import mudra.api.video.Film;
import mudra.api.video.FilmOutput;
import org.jspecify.annotations.Nullable;

/** Draws and encodes frames of one size on several threads while the caller writes them in order, in bounded memory. */
public record FramePipeline(int width, int height, int threads, Progress progress) {
    /** A frame and its two neighbours. */
    private static final int FEWEST_SLOTS = 3;

    /** Slots beyond one a thread: the frame being written, its two neighbours, and one to even out the pace. */
    private static final int SPARE_SLOTS = 4;

    /** The most that a slot holds for each pixel: the picture, a converted copy and the encoded bytes. */
    private static final int SLOT_BYTES_PER_PIXEL = 12;

    private static final int LAST_WAIT_MILLIS = 5000;

    /** Draws a frame, on any thread. The picture is its own until the next frame has been written. */
    public interface Draw<D> {
        D draw(int frame, Picture picture);

        /** Draws a film at each frame's time in seconds, and converts the picture. */
        static <D> Draw<D> of(Film film, IntToDoubleFunction times, Function<Picture, D> convert) {
            return (frame, picture) -> {
                film.draw(times.applyAsDouble(frame), picture);
                return convert.apply(picture);
            };
        }
    }

    /** Compares a frame with its neighbours, on any thread. They are null at the film's ends. */
    public interface Encode<D, E> {
        E encode(int frame, @Nullable D previous, D drawn, @Nullable D next);
    }

    /** Takes the frames in order, on the caller's thread. */
    public interface Write<E> {
        void write(int frame, E encoded) throws IOException;
    }

    /** Uses every core that an output allows. */
    public static FramePipeline of(Film film, FilmOutput output, Progress progress) {
        int threads = Math.min(Runtime.getRuntime().availableProcessors(), output.threads());
        return new FramePipeline(film.width(), film.height(), threads, progress);
    }

    public <D> void run(int count, Draw<D> draw, Write<D> write) throws IOException {
        run(count, draw, (frame, previous, drawn, next) -> drawn, write);
    }

    /** No step runs after this returns or throws, unless the caller is interrupted while a frame hangs. */
    public <D, E> void run(int count, Draw<D> draw, Encode<D, E> encode, Write<E> write) throws IOException {
        long affordable = Runtime.getRuntime().maxMemory() / 2 / SLOT_BYTES_PER_PIXEL / width / height;
        int slots = (int) Math.max(FEWEST_SLOTS, Math.min(threads + SPARE_SLOTS, affordable));
        Picture[] pictures = new Picture[Math.min(count, slots)];
        Arrays.setAll(pictures, slot -> new Picture(width, height));
        List<Thread> workers = new CopyOnWriteArrayList<>();
        ThreadPoolExecutor pool = (ThreadPoolExecutor) Executors.newFixedThreadPool(threads, work -> {
            Thread worker = new Thread(work, "mudra-frames-" + workers.size());
            worker.setDaemon(true);
            workers.add(worker);
            return worker;
        });
        CompletableFuture<@Nullable D> none = CompletableFuture.completedFuture(null);
        List<CompletableFuture<@Nullable D>> latest = List.of(none, none, none);
        Queue<CompletableFuture<E>> encoded = new ArrayDeque<>();
        try {
            progress.report(0, count);
            for (int frame = 0, started = 0; frame < count; frame++) {
                // The last frame written keeps its slot, as the neighbour of the next.
                while (started <= count && started < Math.max(0, frame - 1) + slots) {
                    int next = started++;
                    latest = List.of(
                            latest.get(1),
                            latest.get(2),
                            next == count
                                    ? none
                                    : CompletableFuture.supplyAsync(
                                            () -> draw.draw(next, pictures[next % slots]), pool));
                    if (next > 0) {
                        encoded.add(encodeMiddle(next - 1, latest, encode));
                    }
                }
                write.write(frame, await(encoded.remove()));
                progress.report(frame + 1L, count);
            }
        } finally {
            pool.getQueue().clear();
            pool.shutdown();
            workers.forEach(FramePipeline::join);
        }
    }

    /** The thread that draws the last of the three encodes at once, since that is what frees a slot. */
    private static <D, E> CompletableFuture<E> encodeMiddle(
            int frame, List<CompletableFuture<@Nullable D>> three, Encode<D, E> encode) {
        return CompletableFuture.allOf(three.get(0), three.get(1), three.get(2))
                .thenApply(done -> encode.encode(
                        frame,
                        three.get(0).join(),
                        Objects.requireNonNull(three.get(1).join()),
                        three.get(2).join()));
    }

    private static <E> E await(Future<E> frame) {
        try {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            return frame.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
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
