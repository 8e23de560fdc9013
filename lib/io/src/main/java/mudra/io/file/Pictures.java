package mudra.io.file;

import java.awt.Dimension;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.api.draw.Picture;

/** Reads and writes single pictures through ImageIO, with no temporary files. */
public final class Pictures {
    private Pictures() {}

    /** Reads a PNG, JPEG, GIF or BMP. Its size is checked before any pixel is decoded. */
    public static Picture read(Source source, Limits limits) {
        return read(source, limits, reader -> straight(reader.read(0)));
    }

    /** Reads a picture's size from its header alone. */
    public static Dimension size(Source source, Limits limits) {
        return read(source, limits, reader -> new Dimension(reader.getWidth(0), reader.getHeight(0)));
    }

    private interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    private static <T> T read(Source source, Limits limits, Reading<T> reading) {
        try (InputStream bytes = source.open();
                ImageInputStream stream = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw new MudraException(source.name(), "this is not a picture", "Save it as a PNG.");
            }
            ImageReader reader = readers.next();
            try {
                // Metadata is never used, and a PNG's compressed texts may unpack to any size.
                reader.setInput(stream, true, true);
                if ((long) reader.getWidth(0) * reader.getHeight(0) > limits.pixels()) {
                    throw new MudraException(
                            source.name(),
                            "the picture has more than the limit of " + limits.pixels() + " pixels",
                            "Scale it down.");
                }
                return reading.from(reader);
            } finally {
                reader.dispose();
            }
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw new MudraException(
                    source.name(),
                    "the picture is damaged or cut off (" + e.getMessage() + ")",
                    "Save it again as a PNG.",
                    e);
        }
    }

    /** Encodes in memory, since ImageIO hides why a file cannot be written. */
    public static byte[] png(Picture picture) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(picture.toImage(), "png", stream);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Most artwork is of this kind, and a colour model takes several calls for each pixel. */
    private static Picture fromRgba(Raster raster) {
        Picture picture = new Picture(raster.getWidth(), raster.getHeight());
        byte[] abgr = ((DataBufferByte) raster.getDataBuffer()).getData();
        int[] pixels = picture.pixels();
        ByteBuffer.wrap(abgr).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(pixels);
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = Integer.rotateRight(pixels[i], Byte.SIZE);
        }
        return picture;
    }

    /** Java takes a grey picture for linear light and brightens it, but artists paint its values as sRGB. */
    private static Picture straight(BufferedImage image) {
        if (image.getType() == BufferedImage.TYPE_4BYTE_ABGR) {
            return fromRgba(image.getRaster());
        }
        Picture picture = Picture.of(image);
        if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
            Raster raster = image.getRaster();
            double scale = 255.0 / ((1 << image.getColorModel().getComponentSize(0)) - 1);
            int[] pixels = picture.pixels();
            for (int i = 0; i < pixels.length; i++) {
                int grey = (int) Math.round(raster.getSample(i % picture.width(), i / picture.width(), 0) * scale);
                pixels[i] = (pixels[i] & 0xFF000000) | grey * 0x010101;
            }
        }
        return picture;
    }
}
