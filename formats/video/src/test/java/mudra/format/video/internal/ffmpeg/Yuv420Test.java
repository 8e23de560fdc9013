package mudra.format.video.internal.ffmpeg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import mudra.api.draw.Picture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Yuv420Test {
    /** Half a level from rounding the result, and up to half from rounding the mean colour. */
    private static final double TOLERANCE = 1;

    /** Patches of every small size and offset mix flat stretches with edges. The formulas are BT.709's. */
    @ParameterizedTest
    @CsvSource({"1,1,1,1", "1,1,2,2", "2,3,2,3", "64,40,64,40", "61,39,61,39", "61,39,62,40"})
    void everySampleFollowsTheStandard(int columns, int rows, int width, int height) {
        Picture picture = new Picture(columns, rows);
        for (int i = 0; i < columns * rows; i++) {
            int band = i / columns / 3;
            long patch = band * 100L + (i % columns + band) / (1 + band * 2);
            picture.pixels()[i] = 0xFF000000 | new SplittableRandom(patch).nextInt();
        }
        Yuv420 layout = new Yuv420(width, height, Yuv420.Alpha.NONE);
        byte[] bytes = layout.pack(picture);

        int at = 0;
        for (; at < width * height; at++) {
            double expected = 16 + 219 * luma(picture, at % width, at / width);
            assertThat((double) (bytes[at] & 0xFF)).isCloseTo(expected, within(TOLERANCE));
        }
        for (int shift : new int[] {0, 16}) {
            for (int y = 0; y < height; y += 2) {
                for (int x = 0; x < width; x += 2) {
                    double excess = 0;
                    for (int column : new int[] {x - 1, x, x, x + 1}) {
                        for (int row : new int[] {y, y + 1}) {
                            excess += (channel(picture, column, row, shift) - luma(picture, column, row)) / 8;
                        }
                    }
                    double expected = 128 + 224 * excess / (shift == 0 ? 1.8556 : 1.5748);
                    assertThat((double) (bytes[at++] & 0xFF)).isCloseTo(expected, within(TOLERANCE));
                }
            }
        }
        assertThat(at).isEqualTo(bytes.length);
    }

    private static double luma(Picture picture, int x, int y) {
        return 0.2126 * channel(picture, x, y, 16)
                + 0.7152 * channel(picture, x, y, 8)
                + 0.0722 * channel(picture, x, y, 0);
    }

    private static double channel(Picture picture, int x, int y, int shift) {
        int at = Math.min(y, picture.height() - 1) * picture.width() + Math.max(0, Math.min(x, picture.width() - 1));
        return ((picture.pixels()[at] >> shift) & 0xFF) / 255.0;
    }
}
