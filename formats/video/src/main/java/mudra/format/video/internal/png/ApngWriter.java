package mudra.format.video.internal.png;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import mudra.api.base.FrameRate;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import mudra.api.draw.Picture;
import mudra.api.video.Film;
import mudra.api.video.FilmOutput;
import mudra.api.video.FilmWriter;
import mudra.format.video.internal.frames.FramePipeline;
import mudra.format.video.internal.frames.FramePipeline.Draw;
import mudra.format.video.internal.frames.Region;
import mudra.format.video.internal.frames.Requests;
import mudra.format.video.internal.frames.Ticks;
import mudra.io.file.AtomicOutput;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Writes a looping animated PNG: lossless, with full alpha. Each frame is what changed since the one before. */
@Component
public final class ApngWriter implements FilmWriter {
    /** A delay is a fraction of a second, with 16 bits for each term. */
    private static final int LARGEST_TERM = 0xFFFF;

    private static final int LOOP_FOR_EVER = 0;
    private static final byte KEEP_FRAME = 0;
    private static final byte REPLACE = 0;
    private static final byte BLEND_OVER = 1;

    @SuppressWarnings("ArrayRecordComponent")
    private record Patch(Region region, byte[] deflated) {}

    @Override
    public List<String> endings() {
        return List.of(".apng");
    }

    @Override
    public void check(Film film, FilmOutput output) {
        Requests.refuseVideoOptions(output, "APNG");
        Requests.refuseStill(output, "APNG");
        double perSecond = film.rate().perSecond();
        if (perSecond > LARGEST_TERM || 1 / perSecond > LARGEST_TERM) {
            throw Requests.refusal(
                    output, "APNG cannot hold " + film.rate() + " frames a second", "Use a usual rate, such as 30.");
        }
    }

    @Override
    public void write(Film film, FilmOutput output, Notes notes, Progress progress) {
        check(film, output);
        Draw<Picture> draw = Draw.of(film, film.rate()::timeOf, picture -> picture);
        AtomicOutput.write(output.path(), out -> {
            PngFile.start(out, Region.whole(film.width(), film.height()), true);
            ByteBuffer control =
                    ByteBuffer.allocate(8).putInt(film.frameCount()).putInt(LOOP_FOR_EVER);
            PngFile.chunk(out, "acTL", control.array());
            FramePipeline.of(film, output, progress)
                    .run(
                            film.frameCount(),
                            draw,
                            (frame, before, now, next) -> patch(film, before, now),
                            (frame, patch) -> writeFrame(film, frame, patch, out));
            PngFile.chunk(out, "IEND", new byte[0]);
        });
    }

    private static Patch patch(Film film, @Nullable Picture before, Picture now) {
        Region region = before == null
                ? Region.whole(film.width(), film.height())
                : Region.changed(
                        film.width(),
                        film.height(),
                        (from, to) -> Arrays.mismatch(before.pixels(), from, to, now.pixels(), from, to));
        // Blending cannot make a pixel clearer, so in a film with alpha the region is replaced whole.
        return new Patch(region, PngFile.deflate(now, region, true, film.isOpaque() ? before : null));
    }

    /** Controls and data share one sequence of numbers, in which the first frame's data has none. */
    private static void writeFrame(Film film, int frame, Patch patch, OutputStream out) throws IOException {
        ByteBuffer control = ByteBuffer.allocate(26)
                .putInt(Math.max(0, 2 * frame - 1))
                .putInt(patch.region.width())
                .putInt(patch.region.height())
                .putInt(patch.region.left())
                .putInt(patch.region.top());
        putDelay(film.rate(), frame, control);
        control.put(KEEP_FRAME).put(frame > 0 && film.isOpaque() ? BLEND_OVER : REPLACE);
        PngFile.chunk(out, "fcTL", control.array());
        if (frame == 0) {
            PngFile.chunk(out, "IDAT", patch.deflated);
        } else {
            ByteBuffer data = ByteBuffer.allocate(Integer.BYTES + patch.deflated.length);
            PngFile.chunk(
                    out, "fdAT", data.putInt(2 * frame).put(patch.deflated).array());
        }
    }

    /** A rate whose terms do not fit is met on average, by whole ticks of the finest clock that does. */
    private static void putDelay(FrameRate rate, int frame, ByteBuffer control) {
        int ticksPerSecond = Math.max(rate.numerator(), rate.denominator()) <= LARGEST_TERM
                ? rate.numerator()
                : (int) Math.max(1, LARGEST_TERM * Math.min(1, rate.perSecond()));
        control.putShort((short) Ticks.of(frame, rate, ticksPerSecond)).putShort((short) ticksPerSecond);
    }
}
