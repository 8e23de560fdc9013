package mudra.format.artwork.internal.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.InflaterInputStream;
import mudra.kinematics.Scalars;

/** Unpacks a Photoshop file's channels to 8 bits, a row at a time. */
final class PsdRows {
    private static final int RAW = 0;
    private static final int RUNS = 1;
    private static final int PREDICTED = 3;

    /** The most bytes that one stored byte can stand for, by compression code. */
    private static final int[] GREATEST_GAIN = {1, 64, 1032, 1032};

    private final PsdPixels format;
    private final ByteBuffer data;
    private final int width;
    private final int compression;
    private final ByteBuffer rowLengths;
    private final int stride;
    private int rowsRead;

    /** The data starts at its compression code, and holds {@code rows} in all. */
    PsdRows(PsdPixels format, ByteBuffer data, int width, int rows) {
        this.format = format;
        this.data = data;
        this.width = width;
        compression = data.getShort();
        stride = Math.toIntExact(((long) width * format.depth() + 7) / 8);
        if (compression < RAW || compression > PREDICTED) {
            throw new IllegalArgumentException("unknown compression " + compression);
        }
        rowLengths = PsdBlocks.take(data, compression == RUNS ? Math.multiplyExact(rows, format.large() ? 4 : 2) : 0);
        if ((long) stride * rows > (long) data.remaining() * GREATEST_GAIN[compression]) {
            throw new BufferUnderflowException();
        }
    }

    /** @param light whether the samples are colours, which are linear at 32 bits */
    byte[] next(int rows, boolean light) {
        byte[] plane = new byte[width * rows];
        byte[] row = new byte[stride];
        // A merged picture's channels share one deflated stream, so each skips those before it.
        try (InputStream zipped = new InflaterInputStream(
                new ByteArrayInputStream(data.array(), data.arrayOffset() + data.position(), data.remaining()))) {
            zipped.skipNBytes(compression > RUNS ? (long) rowsRead * stride : 0);
            for (int y = 0; y < rows; y++, rowsRead++) {
                if (compression == RAW) {
                    data.get(row);
                } else if (compression == RUNS) {
                    unpack(row);
                } else if (zipped.readNBytes(row, 0, stride) < stride) {
                    throw new BufferUnderflowException();
                }
                narrow(row, plane, y * width, light);
            }
        } catch (IOException e) {
            throw new IllegalArgumentException(e);
        }
        return plane;
    }

    private void unpack(byte[] row) {
        ByteBuffer packed = PsdBlocks.take(data, format.large() ? rowLengths.getInt() : rowLengths.getShort() & 0xFFFF);
        for (int at = 0; at < stride; ) {
            int code = packed.get();
            int count = code == -128 ? 0 : Math.min(Math.abs(code) + 1, stride - at);
            if (code >= 0) {
                packed.get(row, at, count);
            } else if (count > 0) {
                Arrays.fill(row, at, at + count, packed.get());
            }
            at += count;
        }
    }

    private void narrow(byte[] row, byte[] plane, int start, boolean light) {
        int depth = format.depth();
        boolean predicted = compression == PREDICTED;
        for (int i = 1; predicted && depth != 16 && i < stride; i++) {
            row[i] = (byte) (row[i] + row[i - 1]);
        }
        for (int x = 0, last = 0; x < width; x++) {
            int value;
            if (depth == 1) {
                value = (row[x / 8] >> (7 - x % 8) & 1) == 1 ? 0 : 255;
            } else if (depth == 8) {
                value = row[x];
            } else if (depth == 16) {
                last = ((row[2 * x] << 8 | (row[2 * x + 1] & 255)) + (predicted ? last : 0)) & 0xFFFF;
                value = (last + 128) / 257;
            } else {
                // Prediction keeps each of a float's four bytes in a stretch of its own.
                int bits = 0;
                for (int i = 0; i < 4; i++) {
                    bits = bits << 8 | (row[predicted ? i * width + x : 4 * x + i] & 255);
                }
                float sample = Float.intBitsToFloat(bits);
                value = light ? ColourProfile.encoded(sample) : (int) Scalars.clamp(Math.round(sample * 255), 0, 255);
            }
            plane[start + x] = (byte) value;
        }
    }
}
