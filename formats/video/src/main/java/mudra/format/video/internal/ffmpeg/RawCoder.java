package mudra.format.video.internal.ffmpeg;

import java.io.IOException;
import java.io.OutputStream;
import mudra.api.draw.Picture;
import mudra.api.video.Film;
import mudra.format.video.internal.frames.FrameCoder;

/** Sends a film's frames down a stream, uncompressed. */
record RawCoder(FfmpegArguments recipe, OutputStream out) implements FrameCoder<RawCoder.Slot> {
    static final class Slot {
        final Picture picture;
        final byte[] bytes;

        Slot(Film film, RawFrames frames) {
            picture = new Picture(film.width(), film.height());
            bytes = new byte[frames.bytesPerFrame()];
        }
    }

    @Override
    public Slot newSlot() {
        return new Slot(recipe.film(), recipe.frames());
    }

    @Override
    public void prepare(int frame, Slot slot) {
        recipe.film().draw(recipe.rate().timeOf(frame), slot.picture);
        recipe.frames().pack(slot.picture, slot.bytes);
    }

    @Override
    public void write(int frame, Slot slot) throws IOException {
        out.write(slot.bytes);
    }
}
