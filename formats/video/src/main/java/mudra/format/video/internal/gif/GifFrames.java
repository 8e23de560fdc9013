package mudra.format.video.internal.gif;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import mudra.api.base.FrameRate;
import mudra.api.draw.Picture;
import mudra.api.video.Film;
import mudra.format.video.internal.frames.Runs;

/** Draws a GIF's frames, and keeps those that the palette is chosen from, so as not to draw them twice. Safe to share. */
final class GifFrames {
    static final int TICKS_PER_SECOND = 100;

    /** What may be kept, in ints: 16 MB, which is about 50 drawn frames of 720 by 720 pixels. */
    private static final int ROOM = 4 << 20;

    /** Browsers show a delay of under two ticks as ten. */
    private static final FrameRate FASTEST = new FrameRate(TICKS_PER_SECOND, 2);

    private static final int FIRST_CAPACITY = 1 << 16;

    private final Film film;

    /** The film's own, or fewer frames over the same time if it is too fast. */
    final FrameRate rate;

    final int count;

    /** By frame: each run of equal pixels, as its colour and then its end. */
    private final Map<Integer, int[]> kept = new ConcurrentHashMap<>();

    private final AtomicLong room = new AtomicLong(ROOM);

    GifFrames(Film film) {
        this.film = film;
        rate = film.rate().perSecond() <= FASTEST.perSecond() ? film.rate() : FASTEST;
        count = (int) Math.max(1, Math.round(film.rate().timeOf(film.frameCount()) * rate.perSecond()));
    }

    /** The last frame shows the film's last, at any rate. */
    double timeOf(int frame) {
        return frame == count - 1 ? film.rate().timeOf(film.frameCount() - 1L) : rate.timeOf(frame);
    }

    /** Draws a frame, and keeps it for one {@link #draw} if there is room. */
    void drawAndKeep(int frame, Picture dest) {
        draw(frame, dest);
        int[] pixels = dest.pixels();
        int[] runs = new int[FIRST_CAPACITY];
        int size = 0;
        int end = 0;
        for (int start = 0; start < pixels.length; start = end) {
            if (size == runs.length) {
                if (size >= room.get()) {
                    return;
                }
                runs = Arrays.copyOf(runs, 2 * size);
            }
            end = Runs.end(pixels, start, pixels.length);
            runs[size++] = pixels[start];
            runs[size++] = end;
        }
        if (room.addAndGet(-size) >= 0) {
            kept.put(frame, Arrays.copyOf(runs, size));
        }
    }

    void draw(int frame, Picture dest) {
        int[] runs = kept.remove(frame);
        if (runs == null) {
            film.draw(timeOf(frame), dest);
            return;
        }
        for (int at = 0; at < runs.length; at += 2) {
            Arrays.fill(dest.pixels(), at == 0 ? 0 : runs[at - 1], runs[at + 1], runs[at]);
        }
    }
}
