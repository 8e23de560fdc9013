package mudra.format.video.internal.png;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import mudra.api.draw.Picture;
import mudra.format.video.internal.frames.Region;
import org.jspecify.annotations.Nullable;

/** Encodes PNG files of 8-bit pixels, and their chunks. */
public final class PngFile {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte BIT_DEPTH = 8;
    private static final byte RGB = 2;
    private static final byte RGBA = 6;
    private static final int LEVEL = 4;

    private PngFile() {}

    public static void write(OutputStream out, Picture picture, boolean alpha) throws IOException {
        Region whole = Region.whole(picture.width(), picture.height());
        write(out, whole, alpha, deflate(picture, whole, alpha, null));
    }

    /** Writes a whole file of what {@link #deflate} gave. */
    public static void write(OutputStream out, Region region, boolean alpha, byte[] deflated) throws IOException {
        start(out, region, alpha);
        chunk(out, "IDAT", deflated);
        chunk(out, "IEND", new byte[0]);
    }

    static void start(OutputStream out, Region size, boolean alpha) throws IOException {
        out.write(SIGNATURE);
        // The last three bytes stay 0: deflate, the standard filters, no interlacing.
        ByteBuffer header = ByteBuffer.allocate(13).putInt(size.width()).putInt(size.height());
        chunk(out, "IHDR", header.put(BIT_DEPTH).put(alpha ? RGBA : RGB).array());
    }

    static void chunk(OutputStream out, String type, byte[] data) throws IOException {
        DataOutputStream fields = new DataOutputStream(out);
        fields.writeInt(data.length);
        CheckedOutputStream summed = new CheckedOutputStream(out, new CRC32());
        summed.write(type.getBytes(StandardCharsets.US_ASCII));
        summed.write(data);
        fields.writeInt((int) summed.getChecksum().getValue());
    }

    /** Compresses a region. A pixel that is the same in {@code before} is stored as clear. */
    public static byte[] deflate(Picture picture, Region region, boolean alpha, @Nullable Picture before) {
        int[] pixels = picture.pixels();
        // The first byte stays 0, for no filter: flat colour repeats exactly, so cel art deflates smaller without one.
        byte[] line = new byte[1 + region.width() * (alpha ? 4 : 3)];
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(LEVEL);
        try (OutputStream out = new DeflaterOutputStream(bytes, deflater, 1 << 14)) {
            for (int y = region.top(); y < region.bottom(); y++) {
                for (int i = y * picture.width() + region.left(), at = 1; at < line.length; i++) {
                    int pixel = before != null && before.pixels()[i] == pixels[i] ? 0 : pixels[i];
                    line[at++] = (byte) (pixel >> 16);
                    line[at++] = (byte) (pixel >> 8);
                    line[at++] = (byte) pixel;
                    if (alpha) {
                        line[at++] = (byte) (pixel >> 24);
                    }
                }
                out.write(line);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return bytes.toByteArray();
    }
}
