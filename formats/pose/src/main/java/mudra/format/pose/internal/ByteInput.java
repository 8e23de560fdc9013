package mudra.format.pose.internal;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import mudra.api.base.MudraException;
import mudra.api.base.Source;

/** Reads little-endian fields from a file, and knows the offset to name in an error. */
final class ByteInput implements AutoCloseable {
    private final String name;
    private final long size;
    private final InputStream stream;
    private long offset;

    ByteInput(Source source) throws IOException {
        name = source.name();
        size = source.size();
        stream = new BufferedInputStream(source.open(), 1 << 16);
    }

    long offset() {
        return offset;
    }

    long remaining() {
        return size - offset;
    }

    int unsignedShort(String what) throws IOException {
        return Short.toUnsignedInt(bytes(Short.BYTES, what).getShort());
    }

    long unsignedInt(String what) throws IOException {
        return Integer.toUnsignedLong(bytes(Integer.BYTES, what).getInt());
    }

    float decimal(String what) throws IOException {
        return bytes(Float.BYTES, what).getFloat();
    }

    String text(String what) throws IOException {
        return StandardCharsets.UTF_8.decode(bytes(unsignedShort(what), what)).toString();
    }

    ByteBuffer bytes(int count, String what) throws IOException {
        need(count, what);
        byte[] bytes = new byte[count];
        if (stream.readNBytes(bytes, 0, count) < count) {
            throw new EOFException("the file shrank while it was read");
        }
        offset += count;
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    void skip(long count, String what) throws IOException {
        need(count, what);
        stream.skipNBytes(count);
        offset += count;
    }

    /** Returns the error for a file that ends too soon. */
    MudraException cutOff(String detail) {
        return new MudraException(
                place(size), "the recording is cut off " + detail, "Copy or export the whole file again.");
    }

    /** Returns the error for a field that makes no sense. */
    MudraException damaged(long at, String cause) {
        return new MudraException(place(at), cause, "Export the recording again as .pose, version 0.0 to 0.2.");
    }

    String place(long at) {
        return name + ", byte " + at;
    }

    private void need(long count, String what) {
        if (count > remaining()) {
            throw cutOff("in " + what);
        }
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
