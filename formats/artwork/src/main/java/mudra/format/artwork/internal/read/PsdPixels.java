package mudra.format.artwork.internal.read;

import java.awt.color.ICC_Profile;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Converts the colours of a Photoshop file to 8-bit RGB. Inks and Lab become sRGB, and the rest keep the file's profile.
 *
 * @param large whether it is a PSB, whose counts are twice as wide
 * @param palette of an indexed file: 256 reds, then greens, then blues
 * @param inks the profile of a CMYK file, if it has one
 */
record PsdPixels(boolean large, int depth, int mode, ByteBuffer palette, Optional<ICC_Profile> inks) {
    static final int INDEXED = 2;
    static final int RGB = 3;
    static final int CMYK = 4;
    static final int DUOTONE = 8;
    static final int LAB = 9;

    int colourChannels() {
        return mode == CMYK ? 4 : mode == RGB || mode == LAB ? 3 : 1;
    }

    /** Returns the colour of each pixel, without alpha. */
    int[] colours(byte[][] planes) {
        if (inks.isEmpty()) {
            return IntStream.range(0, planes[0].length)
                    .map(i -> colour(planes, i))
                    .toArray();
        }
        byte[] samples = new byte[planes.length * planes[0].length];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (byte) ~planes[i % planes.length][i / planes.length];
        }
        return ColourProfile.toRgb(inks.get(), samples);
    }

    private int colour(byte[][] planes, int i) {
        int first = planes[0][i] & 255;
        if (planes.length == 1) {
            return mode == INDEXED
                    ? rgb(palette.get(first), palette.get(256 + first), palette.get(512 + first))
                    : first * 0x010101;
        }
        int second = planes[1][i] & 255;
        int third = planes[2][i] & 255;
        if (mode == LAB) {
            return lab(first / 2.55, second - 128, third - 128);
        }
        // Inks are stored inverted, so 255 is none.
        int white = mode == CMYK ? planes[3][i] & 255 : 255;
        return rgb(first * white / 255, second * white / 255, third * white / 255);
    }

    /** From CIELAB under D50. */
    private static int lab(double lightness, double a, double b) {
        double middle = (lightness + 16) / 116;
        double x = 0.96422 * cube(middle + a / 500);
        double y = cube(middle);
        double z = 0.82521 * cube(middle - b / 200);
        return rgb(
                ColourProfile.encoded(3.1338561 * x - 1.6168667 * y - 0.4906146 * z),
                ColourProfile.encoded(-0.9787684 * x + 1.9161415 * y + 0.0334540 * z),
                ColourProfile.encoded(0.0719453 * x - 0.2289914 * y + 1.4052427 * z));
    }

    private static double cube(double t) {
        return t > 6 / 29.0 ? t * t * t : (t - 4 / 29.0) * 108 / 841;
    }

    private static int rgb(int red, int green, int blue) {
        return (red & 255) << 16 | (green & 255) << 8 | (blue & 255);
    }

    PsdPixels withInks(Optional<ICC_Profile> profile) {
        return new PsdPixels(large, depth, mode, palette, profile);
    }
}
