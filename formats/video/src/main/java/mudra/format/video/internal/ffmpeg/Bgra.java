package mudra.format.video.internal.ffmpeg;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import mudra.api.draw.Picture;

/** A picture's pixels as they are, or as the signal of an HDR video. */
record Bgra(int width, int height, Optional<HdrTransfer> hdr) implements RawFrames {
@Override public String pixelFormat() { return "bgra"; }

@Override public byte[] pack(Picture picture) {
 hdr.ifPresent(transfer -> transfer.convert(picture.pixels()));
 ByteBuffer bytes = ByteBuffer.allocate(width * height * Integer.BYTES);
 bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(picture.pixels());
 return bytes.array();
}
}
