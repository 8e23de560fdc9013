package mudra.format.video.internal.atlas;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import mudra.api.draw.Picture;
import mudra.api.video.Film;
import mudra.format.video.internal.frames.FrameCoder;
import mudra.format.video.internal.frames.Region;
import mudra.format.video.internal.png.PngFile;
import mudra.io.file.AtomicOutput;

/** Trims frames and sets them in rows, holding one page at a time. A film's frames are too alike to gain from sorting. */
final class AtlasPacker implements FrameCoder<AtlasPacker.Slot> {
    /** Clear pixels round each sprite, so that filtering never reaches a neighbour. */
    static final int PADDING = 2;

    private final Film film;
    private final AtlasNames names;
    private final AtomicOutput files;
    private final Picture page;
    private final Map<String, AtlasFrame> byContent = new HashMap<>();
    private final List<AtlasFrame> sprites = new ArrayList<>();
    private final List<Region> pages = new ArrayList<>();
    private int left = PADDING;
    private int top = PADDING;
    private int right;
    private int bottom;

    static final class Slot {
        final Picture picture;
        Region painted = Region.whole(1, 1);
        String digest = "";

        Slot(Film film) {
            picture = new Picture(film.width(), film.height());
        }
    }

    AtlasPacker(Film film, int side, AtlasNames names, AtomicOutput files) {
        this.film = film;
        this.names = names;
        this.files = files;
        int width = (int) Math.min(side, PADDING + (long) film.frameCount() * (film.width() + PADDING));
        int height = (int) Math.min(side, PADDING + (long) film.frameCount() * (film.height() + PADDING));
        page = new Picture(width, height);
    }

    @Override
    public Slot newSlot() {
        return new Slot(film);
    }

    @Override
    public void prepare(int frame, Slot slot) {
        film.draw(film.rate().timeOf(frame), slot.picture);
        int[] pixels = slot.picture.pixels();
        slot.painted = Region.changed(film.width(), film.height(), (from, to) -> {
            for (int i = from; i < to; i++) {
                if (pixels[i] >>> 24 != 0) {
                    return i - from;
                }
            }
            return -1;
        });
        slot.digest = digest(slot.picture, slot.painted);
    }

    @Override
    public void write(int frame, Slot slot) throws IOException {
        AtlasFrame same = byContent.get(slot.digest);
        if (same == null) {
            same = place(slot.picture, slot.painted);
            byContent.put(slot.digest, same);
        }
        sprites.add(new AtlasFrame(same.page(), same.onPage(), slot.painted));
    }

    /** Returns a sprite for each frame. */
    List<AtlasFrame> sprites() {
        return sprites;
    }

    /** Returns the extent of each page that has been written. */
    List<Region> pages() {
        return pages;
    }

    void turnPage() throws IOException {
        try (OutputStream out =
                new BufferedOutputStream(Files.newOutputStream(files.stage(names.image(pages.size()))))) {
            PngFile.write(out, page, right, bottom, true);
        }
        pages.add(Region.whole(right, bottom));
        Arrays.fill(page.pixels(), 0);
        left = PADDING;
        top = PADDING;
        right = 0;
        bottom = 0;
    }

    private AtlasFrame place(Picture picture, Region painted) throws IOException {
        if (left + painted.width() + PADDING > page.width()) {
            left = PADDING;
            top = bottom;
        }
        if (top + painted.height() + PADDING > page.height()) {
            turnPage();
        }
        for (int y = 0; y < painted.height(); y++) {
            System.arraycopy(
                    picture.pixels(),
                    (painted.top() + y) * picture.width() + painted.left(),
                    page.pixels(),
                    (top + y) * page.width() + left,
                    painted.width());
        }
        Region onPage = new Region(left, top, left + painted.width(), top + painted.height());
        left = onPage.right() + PADDING;
        right = Math.max(right, left);
        bottom = Math.max(bottom, onPage.bottom() + PADDING);
        return new AtlasFrame(pages.size(), onPage, painted);
    }

    private static String digest(Picture picture, Region region) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            ByteBuffer row = ByteBuffer.allocate(region.width() * Integer.BYTES);
            for (int y = region.top(); y < region.bottom(); y++) {
                row.asIntBuffer().put(picture.pixels(), y * picture.width() + region.left(), region.width());
                digest.update(row.array());
            }
            return region.width() + ":" + HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
