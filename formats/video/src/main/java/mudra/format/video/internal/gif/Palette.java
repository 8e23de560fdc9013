package mudra.format.video.internal.gif;

import java.nio.ByteBuffer;
import java.util.Arrays;
import mudra.format.video.internal.frames.Runs;

/** A GIF's colours. A colour always maps to the same entry, with no dithering, so nothing flickers. Safe to share. */
final class Palette {
    static final int MOST_COLORS = 255;

    /** The entry after the colours: see through to what is there. */
    static final byte CLEAR = (byte) MOST_COLORS;

    private static final int CACHE_BITS = 17;

    /** An error that is plain to see in a patch of colour: 24 levels of grey. */
    private static final int FAR = distance(0, 0x181818);

    /** A run this long is a patch, not an edge. */
    private static final int SHORTEST_PATCH = 4;

    private final int[] colors;
    private final NearestColor nearest;

    /**
     * Colours met so far, as 0xRRGGBB00 plus their entry plus 1; 0 is none. Threads share it without locks, since each
     * value is whole and true whichever of them wrote it.
     */
    private final int[] cache = new int[1 << CACHE_BITS];

    /** Takes colours as 0xRRGGBB. */
    Palette(int[] colors) {
        this.colors = Arrays.copyOf(colors, Math.max(1, colors.length));
        nearest = new NearestColor(this.colors);
    }

    /** Tells whether a pixel is at least half opaque. */
    static boolean isSolid(int pixel) {
        return pixel < 0;
    }

    /** Returns a squared distance that counts green most and blue least, as the eye does. Alpha plays no part. */
    static int distance(int one, int other) {
        int red = ((one >> 16) & 0xFF) - ((other >> 16) & 0xFF);
        int green = ((one >> 8) & 0xFF) - ((other >> 8) & 0xFF);
        int blue = (one & 0xFF) - (other & 0xFF);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    }

    /** Places a key in a table of 2^bits entries. The factor is 2^32 divided by the golden ratio. */
    static int hash(int key, int bits) {
        return (key * 0x9E3779B1) >>> (Integer.SIZE - bits);
    }

    /** Returns all 256 entries as red, green and blue bytes. */
    byte[] table() {
        ByteBuffer table = ByteBuffer.allocate(3 * (MOST_COLORS + 1));
        for (int color : colors) {
            table.put((byte) (color >> 16)).put((byte) (color >> 8)).put((byte) color);
        }
        return table.array();
    }

    /** Finds each pixel's entry, and returns how many pixels lie in patches that have no near one. */
    int map(int[] pixels, byte[] entries) {
        int miscolored = 0;
        int end = 0;
        for (int start = 0; start < pixels.length; start = end) {
            int pixel = pixels[start];
            byte entry = isSolid(pixel) ? (byte) entryOf(pixel & 0xFFFFFF) : CLEAR;
            end = Runs.end(pixels, start, pixels.length);
            if (end - start == 1) {
                entries[start] = entry;
                continue;
            }
            Arrays.fill(entries, start, end, entry);
            if (end - start >= SHORTEST_PATCH && entry != CLEAR && distance(pixel, colors[entry & 0xFF]) > FAR) {
                miscolored += end - start;
            }
        }
        return miscolored;
    }

    /** A colour has two places in the cache, since two common ones that shared one would keep driving each other out. */
    private int entryOf(int color) {
        int at = hash(color, CACHE_BITS);
        int known = cache[at];
        if (known != 0 && known >>> Byte.SIZE == color) {
            return (known & 0xFF) - 1;
        }
        int beside = cache[at ^ 1];
        if (beside != 0 && beside >>> Byte.SIZE == color) {
            return (beside & 0xFF) - 1;
        }
        if (known != 0) {
            cache[at ^ 1] = known;
        }
        int best = nearest.to(color);
        cache[at] = (color << Byte.SIZE) | (best + 1);
        return best;
    }
}
