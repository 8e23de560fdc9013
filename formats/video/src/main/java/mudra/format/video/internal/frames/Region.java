package mudra.format.video.internal.frames;

import java.util.function.IntBinaryOperator;

/** A rectangle of pixels. {@code right} and {@code bottom} are just outside it. */
public record Region(int left, int top, int right, int bottom) {
    /** What stands for a frame in which nothing changed, since no format allows an empty one. */
    private static final Region ONE_PIXEL = new Region(0, 0, 1, 1);

    public static Region whole(int width, int height) {
        return new Region(0, 0, width, height);
    }

    /**
     * Returns the smallest region that holds every pixel that differs, or one pixel if none does.
     *
     * @param mismatch takes a range of pixels, and answers as {@code Arrays.mismatch} does
     */
    public static Region changed(int width, int height, IntBinaryOperator mismatch) {
        int left = width;
        int right = 0;
        int top = -1;
        int bottom = 0;
        for (int y = 0; y < height; y++) {
            int row = y * width;
            int first = mismatch.applyAsInt(row, row + width);
            if (first < 0) {
                continue;
            }
            top = top < 0 ? y : top;
            bottom = y + 1;
            left = Math.min(left, first);
            right = Math.max(right, first + 1);
            for (int more = mismatch.applyAsInt(row + right, row + width);
                    more >= 0;
                    more = mismatch.applyAsInt(row + right, row + width)) {
                right += more + 1;
            }
        }
        return top < 0 ? ONE_PIXEL : new Region(left, top, right, bottom);
    }

    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }
}
