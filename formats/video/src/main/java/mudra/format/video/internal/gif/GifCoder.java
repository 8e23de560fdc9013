package mudra.format.video.internal.gif;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.OptionalInt;
import mudra.api.draw.Picture;
import mudra.api.video.Film;
import mudra.format.video.internal.frames.FramePipeline;
import mudra.format.video.internal.frames.Region;
import mudra.format.video.internal.frames.Runs;
import mudra.format.video.internal.frames.Ticks;
import org.jspecify.annotations.Nullable;

/** Encodes each frame of a GIF as what changed since the one before. */
final class GifCoder {
    private static final int EXTENSION = 0x21;
    private static final int APPLICATION = 0xFF;
    private static final int GRAPHIC_CONTROL = 0xF9;
    private static final int IMAGE = 0x2C;
    private static final int TRAILER = 0x3B;

    /** Flags of the screen: a global table of 256 colours, 8 bits a channel. */
    private static final int GLOBAL_TABLE = 0xF7;

    /** Flags of a frame: what happens to its region when its time is up, and whether an entry is clear. */
    private static final int THEN_KEEP = 1 << 2;

    private static final int THEN_WIPE = 2 << 2;
    private static final int HAS_CLEAR = 1;

    /** The share of a frame that may be miscoloured unremarked. */
    private static final double UNNOTICED = 0.0005;

    private final Film film;
    private final GifFrames frames;
    private final Palette palette;
    private final OutputStream out;

    /** The screen before the first frame, and after a wipe. */
    private final byte[] blank;

    private OptionalInt firstMiscolored = OptionalInt.empty();

    /** A frame as entries of the palette, and how many of its pixels have no near one. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Mapped(byte[] entries, int miscolored) {}

    private record Patch(Region region, boolean wipe, Lzw lzw, int miscolored) {}

    GifCoder(Film film, GifFrames frames, Palette palette, OutputStream out) {
        this.film = film;
        this.frames = frames;
        this.palette = palette;
        this.out = out;
        blank = new byte[film.width() * film.height()];
        Arrays.fill(blank, Palette.CLEAR);
    }

    /** Writes the file, and returns the first frame in which the palette fell plainly short. */
    OptionalInt writeAll(FramePipeline pipeline) throws IOException {
        out.write("GIF89a".getBytes(StandardCharsets.US_ASCII));
        shorts(film.width(), film.height());
        bytes(GLOBAL_TABLE, Palette.CLEAR, 0);
        out.write(palette.table());
        bytes(EXTENSION, APPLICATION, 11);
        out.write("NETSCAPE2.0".getBytes(StandardCharsets.US_ASCII));
        // A block of 3 bytes that sets the count of loops to 0, which is for ever.
        bytes(3, 1, 0, 0, 0);
        pipeline.run(frames.count, this::draw, this::encode, this::write);
        bytes(TRAILER);
        return firstMiscolored;
    }

    private Mapped draw(int frame, Picture picture) {
        frames.draw(frame, picture);
        byte[] entries = new byte[blank.length];
        return new Mapped(entries, palette.map(picture.pixels(), entries));
    }

    /** A frame cannot make a solid pixel clear. Where it has to, the frame before it covers all that is solid, and wipes it. */
    private Patch encode(int frame, @Nullable Mapped previous, Mapped now, @Nullable Mapped next) {
        byte[] screen = previous == null || uncovers(previous.entries, now.entries) ? blank : previous.entries;
        boolean wipe = next == null ? !film.isOpaque() : uncovers(now.entries, next.entries);
        byte[] base = wipe ? blank : screen;
        Region region = frame == 0
                ? Region.whole(film.width(), film.height())
                : Region.changed(
                        film.width(),
                        film.height(),
                        (from, to) -> Arrays.mismatch(base, from, to, now.entries, from, to));
        return new Patch(region, wipe, new Lzw(now.entries, screen, film.width(), region), now.miscolored);
    }

    private void write(int frame, Patch patch) throws IOException {
        boolean hasClear = frame > 0 || !film.isOpaque();
        bytes(EXTENSION, GRAPHIC_CONTROL, 4, (patch.wipe ? THEN_WIPE : THEN_KEEP) | (hasClear ? HAS_CLEAR : 0));
        shorts(Ticks.of(frame, frames.rate, GifFrames.TICKS_PER_SECOND));
        bytes(Palette.CLEAR, 0, IMAGE);
        shorts(patch.region.left(), patch.region.top(), patch.region.width(), patch.region.height());
        bytes(0);
        patch.lzw.writeTo(out);
        if (firstMiscolored.isEmpty() && patch.miscolored > UNNOTICED * blank.length) {
            firstMiscolored = OptionalInt.of(frame);
        }
    }

    private boolean uncovers(byte[] before, byte[] after) {
        if (film.isOpaque()) {
            return false;
        }
        for (int i = Runs.sameUntil(before, after, 0, after.length);
                i < after.length;
                i = Runs.sameUntil(before, after, i + 1, after.length)) {
            if (after[i] == Palette.CLEAR) {
                return true;
            }
        }
        return false;
    }

    private void bytes(int... values) throws IOException {
        for (int value : values) {
            out.write(value);
        }
    }

    private void shorts(int... values) throws IOException {
        for (int value : values) {
            bytes(value, value >> Byte.SIZE);
        }
    }
}
