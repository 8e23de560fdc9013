package mudra.format.video.internal.ffmpeg;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.function.Function;
import mudra.api.draw.Picture;
import mudra.api.video.Film;

/**
 * A layout of uncompressed frames that ffmpeg reads.
 *
 * @param pack converts a picture, whose pixels it may overwrite, on any thread
 */
record RawFrames(String pixelFormat, int width, int height, Function<Picture, byte[]> pack) {
    /** A picture's pixels as they are, or as the signal of an HDR video. */
    static RawFrames bgra(Film film, Optional<HdrTransfer> hdr) {
        return new RawFrames("bgra", film.width(), film.height(), picture -> {
            hdr.ifPresent(transfer -> transfer.convert(picture.pixels()));
            ByteBuffer bytes = ByteBuffer.allocate(picture.pixels().length * Integer.BYTES);
            bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(picture.pixels());
            return bytes.array();
        });
    }
}
