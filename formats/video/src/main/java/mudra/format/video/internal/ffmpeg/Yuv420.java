package mudra.format.video.internal.ffmpeg;

import java.util.Arrays;
import mudra.api.draw.Picture;
import mudra.format.video.internal.frames.Runs;

/**
 * Limited-range BT.709 planes, with colour at half size. Converting here runs on all cores, and sends ffmpeg under half
 * the bytes. A frame that is larger than the picture repeats its last column and row.
 */
record Yuv420(int width, int height, Alpha alpha) {
    /** What becomes of transparency. */
    enum Alpha {
        NONE,
        OVER_WHITE,
        KEPT
    }

    private static final double RED_SHARE = 0.2126;
    private static final double BLUE_SHARE = 0.0722;

    /** The matrix, in fixed point with this many bits after the point. Each row of colour sums to 0, so grey stays grey. */
    private static final int POINT = 16;

    private static final double LUMA_SCALE = 219.0 / 255 * (1 << POINT);
    private static final double CHROMA_SCALE = 112.0 / 255 * (1 << POINT);
    private static final int Y_RED = (int) Math.round(LUMA_SCALE * RED_SHARE);
    private static final int Y_BLUE = (int) Math.round(LUMA_SCALE * BLUE_SHARE);
    private static final int Y_GREEN = (int) Math.round(LUMA_SCALE) - Y_RED - Y_BLUE;
    private static final int PEAK = (int) Math.round(CHROMA_SCALE);
    private static final int U_RED = (int) Math.round(CHROMA_SCALE * RED_SHARE / (1 - BLUE_SHARE));
    private static final int V_BLUE = (int) Math.round(CHROMA_SCALE * BLUE_SHARE / (1 - RED_SHARE));
    private static final int BLACK = (16 << POINT) + (1 << (POINT - 1));
    private static final int GREY = (128 << POINT) + (1 << (POINT - 1));

    /** The sum of the weights in a colour sample of opaque pixels. */
    private static final int SOLID_WEIGHT = 8 * 16;

    RawFrames frames() {
        return new RawFrames(alpha == Alpha.KEPT ? "yuva420p" : "yuv420p", width, height, this::pack);
    }

    byte[] pack(Picture picture) {
        byte[] dest = new byte[width * height * (alpha == Alpha.KEPT ? 2 : 1) + 2 * chromaBytes()];
        int[] pixels = picture.pixels();
        if (alpha == Alpha.OVER_WHITE) {
            int end = 0;
            for (int start = 0; start < pixels.length; start = end) {
                end = Runs.end(pixels, start, pixels.length);
                Arrays.fill(pixels, start, end, overWhite(pixels[start]));
            }
        }
        int columns = picture.width();
        for (int y = 0; y < height; y += 2) {
            packRows(pixels, y * columns, Math.min(y + 1, picture.height() - 1) * columns, columns, dest, y);
        }
        if (alpha == Alpha.KEPT) {
            for (int y = 0; y < height; y++) {
                int row = Math.min(y, picture.height() - 1) * columns;
                packAlpha(pixels, row, columns, dest, width * height + 2 * chromaBytes() + y * width);
            }
        }
        return dest;
    }

    /** Packs rows {@code y} and {@code y + 1} in cells of 2 by 2 pixels. A stretch of one colour is converted once. */
    private void packRows(int[] pixels, int row, int below, int columns, byte[] dest, int y) {
        int upper = y * width;
        int lower = Math.min(y + 1, height - 1) * width;
        int blues = width * height + y / 2 * half(width);
        int reds = blues + chromaBytes();
        int x = 0;
        while (x < columns) {
            int left = Math.max(0, x - 1);
            int right = Math.min(columns - 1, x + 1);
            int color = pixels[row + x];
            int differences = (color ^ pixels[row + left])
                    | (color ^ pixels[row + right])
                    | (color ^ pixels[below + left])
                    | (color ^ pixels[below + x])
                    | (color ^ pixels[below + right]);
            if (differences == 0) {
                int flat = Runs.end(pixels, below + x, below + Runs.end(pixels, row + x, row + columns) - row) - below;
                int end = flat == columns ? width : flat & ~1;
                Arrays.fill(dest, upper + x, upper + end, luma(color));
                Arrays.fill(dest, lower + x, lower + end, luma(color));
                Arrays.fill(dest, blues + x / 2, blues + half(end), blueness(color));
                Arrays.fill(dest, reds + x / 2, reds + half(end), redness(color));
                x = end;
            } else {
                int second = Math.min(width - 1, x + 1);
                dest[upper + x] = luma(color);
                dest[upper + second] = luma(pixels[row + right]);
                dest[lower + x] = luma(pixels[below + x]);
                dest[lower + second] = luma(pixels[below + right]);
                // Players place a colour sample on an even column and between two rows, so three columns weigh 1, 2, 1.
                int mean = mean(2 * (weighted(color) + weighted(pixels[below + x]))
                        + weighted(pixels[row + left])
                        + weighted(pixels[row + right])
                        + weighted(pixels[below + left])
                        + weighted(pixels[below + right]));
                dest[blues + x / 2] = blueness(mean);
                dest[reds + x / 2] = redness(mean);
                x += 2;
            }
        }
    }

    private void packAlpha(int[] pixels, int row, int columns, byte[] dest, int at) {
        for (int x = 0; x < width; x++) {
            dest[at + x] = (byte) (pixels[row + Math.min(x, columns - 1)] >>> 24);
        }
    }

    private static byte luma(int color) {
        return (byte) ((Y_RED * red(color) + Y_GREEN * green(color) + Y_BLUE * blue(color) + BLACK) >> POINT);
    }

    private static byte blueness(int color) {
        return (byte) ((PEAK * (blue(color) - green(color)) - U_RED * (red(color) - green(color)) + GREY) >> POINT);
    }

    private static byte redness(int color) {
        return (byte) ((PEAK * (red(color) - green(color)) - V_BLUE * (blue(color) - green(color)) + GREY) >> POINT);
    }

    /**
     * Returns a weight from 0 to 16 and each channel times it, in 16 bits each. The weight is the pixel's opacity, so that
     * what is clear leaves no grey fringe.
     */
    private static long weighted(int pixel) {
        long lanes = (1L << 48) | ((long) red(pixel) << 32) | ((long) green(pixel) << 16) | blue(pixel);
        return lanes * (((pixel >>> 24) + 15) >> 4);
    }

    private static int mean(long sums) {
        int weight = Math.max(1, (int) (sums >>> 48));
        return (share(sums >>> 32, weight) << 16) | (share(sums >>> 16, weight) << 8) | share(sums, weight);
    }

    /** Divides the lowest 16 bits. By a constant, that is a mere shift. */
    private static int share(long sums, int weight) {
        int rounded = ((int) sums & 0xFFFF) + weight / 2;
        return weight == SOLID_WEIGHT ? rounded / SOLID_WEIGHT : rounded / weight;
    }

    private static int overWhite(int pixel) {
        int opacity = pixel >>> 24;
        int ink = ~pixel;
        return ~((((red(ink) * opacity + 127) / 255) << 16)
                | (((green(ink) * opacity + 127) / 255) << 8)
                | ((blue(ink) * opacity + 127) / 255));
    }

    private int chromaBytes() {
        return half(width) * half(height);
    }

    private static int half(int size) {
        return (size + 1) / 2;
    }

    private static int red(int pixel) {
        return (pixel >> 16) & 0xFF;
    }

    private static int green(int pixel) {
        return (pixel >> 8) & 0xFF;
    }

    private static int blue(int pixel) {
        return pixel & 0xFF;
    }
}
