package mudra.format.video.internal.png;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import mudra.api.base.FrameRate;
import mudra.api.draw.Picture;
import mudra.api.video.Film;
import mudra.format.video.internal.frames.FramePipeline;
import mudra.format.video.internal.frames.Region;
import mudra.format.video.internal.frames.Ticks;
import org.jspecify.annotations.Nullable;

/** Encodes each frame of an animated PNG as what changed since the one before. */
record ApngCoder(Film film, OutputStream out) {
    /** A delay is a fraction of a second, with 16 bits for each term. */
    static final int LARGEST_TERM = 0xFFFF;

    private static final int LOOP_FOR_EVER = 0;
    private static final byte KEEP_FRAME = 0;
    private static final byte REPLACE = 0;
    private static final byte BLEND_OVER = 1;








    @SuppressWarnings("ArrayRecordComponent")
private record Patch(Region region, byte[] deflated) {}

void writeAll(FramePipeline pipeline) throws IOException {
 PngFile.start(out, Region.whole(film.width(), film.height()), true);
 ByteBuffer control = ByteBuffer.allocate(8).putInt(film.frameCount()).putInt(LOOP_FOR_EVER);
 PngFile.chunk(out, "acTL", control.array());
 pipeline.run(film.frameCount(), this::draw, (frame, before, now, next) -> patch(before, now), this::write);
 PngFile.chunk(out, "IEND", new byte[0]);
}

private Picture draw(int frame, Picture picture) {
 film.draw(film.rate().timeOf(frame), picture);
 return picture;
}

private Patch patch(@Nullable Picture before, Picture now) {
 Region region = before == null ? Region.whole(film.width(), film.height()) : Region.changed(film.width(), film.height(), (from, to) -> Arrays.mismatch(before.pixels(), from, to, now.pixels(), from, to));
 // Blending cannot make a pixel clearer, so in a film with alpha the region is replaced whole.
 return new Patch(region, PngFile.deflate(now, region, true, film.isOpaque() ? before : null));
}

/** Controls and data share one sequence of numbers, in which the first frame's data has none. */
private void write(int frame, Patch patch) throws IOException {
 ByteBuffer control = ByteBuffer.allocate(26).putInt(Math.max(0, 2 * frame - 1)).putInt(patch.region.width()).putInt(patch.region.height()).putInt(patch.region.left()).putInt(patch.region.top());
 putDelay(frame, control);
 control.put(KEEP_FRAME).put(frame > 0 && film.isOpaque() ? BLEND_OVER : REPLACE);
 PngFile.chunk(out, "fcTL", control.array());
 if (frame == 0) { PngFile.chunk(out, "IDAT", patch.deflated); } else {
  ByteBuffer data = ByteBuffer.allocate(Integer.BYTES + patch.deflated.length);
  PngFile.chunk(out, "fdAT", data.putInt(2 * frame).put(patch.deflated).array());
 }
}

/** A rate whose terms do not fit is met on average, by whole ticks of the finest clock that does. */
    private void putDelay(int frame, ByteBuffer control) {
        FrameRate rate = film.rate();
        int ticksPerSecond = Math.max(rate.numerator(), rate.denominator()) <= LARGEST_TERM
                ? rate.numerator()
                : (int) Math.max(1, LARGEST_TERM * Math.min(1, rate.perSecond()));
        control.putShort((short) Ticks.of(frame, rate, ticksPerSecond)).putShort((short) ticksPerSecond);
    }
}
