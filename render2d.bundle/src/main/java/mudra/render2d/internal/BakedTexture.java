package mudra.render2d.internal;

import java.util.Arrays;

/**
 * Baked, premultiplied texels with a border. Places on it are fixed-point, and whole at the centres of texels. It is cut
 * into square <em>tiles</em>, and a tile of one colour keeps only that. Cel artwork is mostly such tiles, so the rest
 * stays in the processor's cache.
 */
final class BakedTexture {
    /** What to add to a place that is measured from the picture's corner, in texels. */
    static final double ORIGIN = 0.5;

    /** No colour: the answer for texels that differ. */
    static final long UNEVEN = Long.MIN_VALUE;

    private static final int FRACTION_BITS = 32;
    private static final int TILE_BITS = 2;

    /** A tile's side, in texels. */
    private static final int TILE = 1 << TILE_BITS;

    /** A tile also holds the next column and row, so that a sample never needs two. */
    private static final int STRIDE = TILE + 1;

    private static final int AREA = STRIDE * STRIDE;
    private static final int NUMBER_BITS = 23;

    /** In ints. */
    private static final int CACHE_LINE = 16;

    private final int columns;
    private final int rows;

    /** For each tile its one colour, or else its number from 1. That has no alpha, so it is no premultiplied colour. */
    private final int[] tiles;

    private final int[] texels;

    /** The border repeats the picture's edge if {@code clamped}, and is clear otherwise. */
    BakedTexture(int[] picture, int width, int height, boolean clamped) {
        columns = width / TILE + 1;
        rows = height / TILE + 1;
        tiles = new int[columns * rows];
        int[] band = new int[STRIDE * (columns * TILE + 1)];
        int[] kept = new int[AREA];
        int count = 1;
        for (int row = 0; row < rows; row++) {
            readBand(picture, width, height, row * TILE - 1, clamped, band);
            if (count + columns > 1 << NUMBER_BITS) {
                throw new IllegalArgumentException("a texture of " + width + "x" + height + " has too much detail");
            }
            if (kept.length < (count + columns) * AREA) {
                kept = Arrays.copyOf(kept, (2 * count + columns) * AREA);
            }
            for (int column = 0; column < columns; column++) {
                boolean uneven = copyTile(band, column * TILE, kept, count * AREA);
                tiles[row * columns + column] = uneven ? count++ : band[column * TILE];
            }
        }
        texels = Arrays.copyOf(kept, count * AREA);
    }

    private static boolean isColor(int tile) {
        return (tile - 1) >>> NUMBER_BITS != 0;
    }

    static long fixed(double texels) {
        return (long) (texels * (1L << FRACTION_BITS));
    }

    /**
     * Reads all texels in order, so that they are in the processor's cache before they are sampled out of order, which is
     * many times slower from memory. The result only keeps the compiler from dropping the reads.
     */
    int fetch() {
        return fetch(tiles) + fetch(texels);
    }

    private static int fetch(int[] values) {
        int sum = 0;
        for (int i = 0; i < values.length; i += CACHE_LINE) {
            sum += values[i];
        }
        return sum;
    }

    /** Returns the colour at any place. Beyond the border it is clear. */
    int sample(long u, long v) {
        int column = (int) (u >> (FRACTION_BITS + TILE_BITS));
        int row = (int) (v >> (FRACTION_BITS + TILE_BITS));
        if (column < 0 || column >= columns || row < 0 || row >= rows) {
            return 0;
        }
        int tile = tiles[row * columns + column];
        if (isColor(tile)) {
            return tile;
        }
        int x = (int) (u >> (FRACTION_BITS - 8));
        int y = (int) (v >> (FRACTION_BITS - 8));
        int at = tile * AREA + ((y >> 8) & (TILE - 1)) * STRIDE + ((x >> 8) & (TILE - 1));
        return Argb.bilinear(
                texels[at], texels[at + 1], texels[at + STRIDE], texels[at + STRIDE + 1], x & 0xFF, y & 0xFF);
    }

    /**
     * Returns the bits under a mask that all places in a rectangle share, as an int; or else {@link #UNEVEN}. The edges
     * are in texels, and the tiles that they cut count whole.
     */
    long shared(float left, float top, float right, float bottom, int mask) {
        if (!(left >= 0 && top >= 0 && right < columns * TILE && bottom < rows * TILE)) {
            return UNEVEN;
        }
        int first = sample(fixed(left), fixed(top)) & mask;
        for (int row = (int) top / TILE; row <= (int) bottom / TILE; row++) {
            for (int column = (int) left / TILE; column <= (int) right / TILE; column++) {
                if (!holdsOnly(tiles[row * columns + column], first, mask)) {
                    return UNEVEN;
                }
            }
        }
        return first;
    }

    private boolean holdsOnly(int tile, int bits, int mask) {
        if (isColor(tile)) {
            return (tile & mask) == bits;
        }
        for (int i = tile * AREA; i < (tile + 1) * AREA; i++) {
            if ((texels[i] & mask) != bits) {
                return false;
            }
        }
        return true;
    }

    /** Copies the picture's rows for one row of tiles, with the border round them. */
    private static void readBand(int[] picture, int width, int height, int top, boolean clamped, int[] band) {
        int stride = band.length / STRIDE;
        for (int y = 0, start = 0; y < STRIDE; y++, start += stride) {
            int row = Math.max(0, Math.min(height - 1, top + y));
            System.arraycopy(picture, row * width, band, start + 1, width);
            if (clamped) {
                band[start] = band[start + 1];
                Arrays.fill(band, start + width + 1, start + stride, band[start + width]);
            } else if (row != top + y) {
                Arrays.fill(band, start, start + stride, 0);
            }
        }
    }

    /** Returns whether the texels differ. */
    private static boolean copyTile(int[] band, int left, int[] dest, int start) {
        int stride = band.length / STRIDE;
        int differences = 0;
        for (int y = 0; y < STRIDE; y++) {
            for (int x = 0; x < STRIDE; x++) {
                int texel = band[y * stride + left + x];
                dest[start + y * STRIDE + x] = texel;
                differences |= texel ^ band[left];
            }
        }
        return differences != 0;
    }
}
