package mudra.format.artwork.internal.read;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.color.ProfileDataException;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import mudra.api.base.Notes;
import mudra.io.drawing.Cel;
import org.joml.Matrix3dc;
import org.joml.Vector3d;

/** Says what a file's colour values mean, by converting them to sRGB. Colours that sRGB lacks are clipped. */
@FunctionalInterface
interface ColourProfile {
    ColourProfile SRGB = pixels -> {};

    /** Converts ARGB pixels in place, and keeps their alpha. */
    void convert(int[] pixels);

    /** Returns a converted copy. */
    default Cel converted(Cel cel) {
        int[] pixels = cel.pixels().clone();
        convert(pixels);
        return new Cel(cel.area(), pixels);
    }

    /** Parses an ICC profile for pixels of so many channels. One that does not fit is ignored, as viewers do. */
    static Optional<ICC_Profile> parse(byte[] data, IntStream channels, String file, Notes notes) {
        try {
            ICC_Profile profile = ICC_Profile.getInstance(data);
            int own = profile.getNumComponents();
            if (channels.anyMatch(count -> count == own)) {
                // The engine reads a profile's tables only when it first converts a colour.
                toRgb(profile, new byte[own]);
                return Optional.of(profile);
            }
        } catch (IllegalArgumentException | CMMException | ProfileDataException e) {
            notes.add(file, "its colour profile is damaged, and is ignored");
            return Optional.empty();
        }
        notes.add(file, "its colour profile is for another colour mode, and is ignored");
        return Optional.empty();
    }

    /** Takes an RGB or a grey profile. */
    static ColourProfile of(ICC_Profile profile) {
        int channels = profile.getNumComponents();
        return pixels -> {
            int batch = 1 << 16;
            for (int start = 0; start < pixels.length; start += batch) {
                int count = Math.min(batch, pixels.length - start);
                byte[] samples = new byte[count * channels];
                for (int i = 0; i < samples.length; i++) {
                    samples[i] = (byte) (pixels[start + i / channels] >> (16 - 8 * (i % channels)));
                }
                int[] colours = toRgb(profile, samples);
                for (int i = 0; i < count; i++) {
                    pixels[start + i] = (pixels[start + i] & 0xFF000000) | colours[i];
                }
            }
        };
    }

    /** Converts interleaved samples to colours without alpha. */
    static int[] toRgb(ICC_Profile profile, byte[] samples) {
        int channels = profile.getNumComponents();
        int count = samples.length / channels;
        Raster from = Raster.createInterleavedRaster(
                new DataBufferByte(samples, samples.length),
                count,
                1,
                samples.length,
                channels,
                IntStream.range(0, channels).toArray(),
                null);
        WritableRaster to = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, count, 1, 3, null);
        new ColorConvertOp(new ICC_Profile[] {profile, ICC_Profile.getInstance(ColorSpace.CS_sRGB)}, null)
                .filter(from, to);
        byte[] rgb = ((DataBufferByte) to.getDataBuffer()).getData();
        return IntStream.range(0, count)
                .map(i -> (rgb[3 * i] & 255) << 16 | (rgb[3 * i + 1] & 255) << 8 | (rgb[3 * i + 2] & 255))
                .toArray();
    }

    /** {@code curve} gives the light for a value from 0 to 1, and the matrix turns that into sRGB's light. */
    static ColourProfile of(Matrix3dc toSrgb, DoubleUnaryOperator curve) {
        double[] light = IntStream.range(0, 256)
                .mapToDouble(value -> curve.applyAsDouble(value / 255.0))
                .toArray();
        return pixels -> {
            Vector3d colour = new Vector3d();
            for (int i = 0; i < pixels.length; i++) {
                int pixel = pixels[i];
                toSrgb.transform(colour.set(light[pixel >> 16 & 255], light[pixel >> 8 & 255], light[pixel & 255]));
                pixels[i] = (pixel & 0xFF000000) | encoded(colour.x) << 16 | encoded(colour.y) << 8 | encoded(colour.z);
            }
        };
    }

    /** Returns the sRGB value, from 0 to 255, of an amount of light. */
    static int encoded(double linear) {
        double value = linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
        return (int) Math.round(255 * Math.max(0, Math.min(1, value)));
    }
}
