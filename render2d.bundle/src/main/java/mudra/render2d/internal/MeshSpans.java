package mudra.render2d.internal;

import mudra.api.draw.PlacedMesh;
import org.jspecify.annotations.Nullable;

/**
 * One mesh on its way onto a canvas. Spans are a few pixels long, so each is taken as the bits of its pixels that can
 * still be seen: a loop over bits starts much faster than a counted one, which the compiler unrolls.
 */
final class MeshSpans {
    /** Among solids, how closely one plane must hold the depths of a cell's corners, in metres. */
    private static final double MOST_DEPTH_SLIP = 1e-5;

    private final CellScanner scanner;
    private final PlacedMesh placed;
    private final BakedMesh mesh;
    private final FrameBuffer canvas;
    private final int opacity;
    private final @Nullable FrameBuffer mask;
    private final @Nullable SolidLayer solids;

    /** The mesh's one sheet, if no mask lies over it. */
    private final @Nullable BakedTexture plain;

    // Of the current cell.
    private final TextureMapping map = new TextureMapping();
    private final Plane depth = new Plane();
    private long flatColor;
    private boolean nearSolids;

    /** {@code opacity} is out of 255, as is the alpha of each pixel of the mask. */
    MeshSpans(
            CellScanner scanner,
            PlacedMesh placed,
            BakedMesh mesh,
            FrameBuffer canvas,
            int opacity,
            @Nullable FrameBuffer mask,
            @Nullable SolidLayer solids) {
        this.scanner = scanner;
        this.placed = placed;
        this.mesh = mesh;
        this.canvas = canvas;
        this.opacity = opacity;
        this.mask = mask;
        this.solids = solids;
        plain = mask == null ? mesh.still() : null;
    }

    /** Draws the mesh that the scanner has loaded, last cell first. */
    void draw(Cells cells) {
        int[] corners = cells.corners();
        for (int i = cells.flatColors().length - 1; i >= 0; i--) {
            flatColor = cells.flatColors()[i];
            draw(corners[4 * i], corners[4 * i + 1], corners[4 * i + 2], corners[4 * i + 3]);
        }
    }

    private void draw(int a, int b, int c, int d) {
        if (scanner.select(a, b, c, d) && !drawWhole() && c != d) {
            draw(a, c, d, d);
            draw(a, b, c, c);
        }
    }

    /** Draws the current cell, or returns false if it is too bent to be drawn whole. */
    private boolean drawWhole() {
        if (!scanner.isConvex()) {
            return false;
        }
        boolean fitted = false;
        int word = scanner.firstWord;
        do {
            int spans = scanner.cut(canvas, word);
            if (spans > 0) {
                if (!fitted && !fit(word)) {
                    return false;
                }
                fitted = true;
                drawSpans(word, spans);
            }
        } while (++word != scanner.endWord);
        return true;
    }

    /** Fits the planes that the current cell needs. Returns false if they do not hold it. */
    private boolean fit(int word) {
        int column = word * Long.SIZE + Long.numberOfTrailingZeros(scanner.spanBits[0]);
        nearSolids = solids != null && solids.mayTouch(scanner);
        return (flatColor != BakedTexture.UNEVEN || map.fit(scanner, mesh.places, column, scanner.spanRows[0]))
                && !(nearSolids && scanner.fit(depth, placed.positions(), 3, 2) > MOST_DEPTH_SLIP);
    }

    /** The two usual kinds of cell have loops of their own, which then compile to much faster code. */
    private void drawSpans(int word, int count) {
        if (plain == null || nearSolids) {
            drawAnySpans(word, count);
        } else if (flatColor == BakedTexture.UNEVEN) {
            drawPlainSpans(plain, word, count);
        } else {
            drawFlatSpans(word, count);
        }
    }

    private void drawFlatSpans(int word, int count) {
        int i = 0;
        do {
            canvas.fill(word, scanner.spanRows[i], scanner.spanBits[i], faded((int) flatColor));
        } while (++i != count);
    }

    private void drawPlainSpans(BakedTexture sheet, int word, int count) {
        int i = 0;
        do {
            fillPlain(sheet, word, scanner.spanRows[i], scanner.spanBits[i]);
        } while (++i != count);
    }

    private void drawAnySpans(int word, int count) {
        int i = 0;
        do {
            int row = scanner.spanRows[i];
            long bits = mask == null ? scanner.spanBits[i] : scanner.spanBits[i] & mask.painted[word][row];
            long near = solids == null ? 0 : bits & solids.touched(row, word * Long.SIZE, placed.takesShadow());
            if (plain == null) {
                fillTreated(word, row, bits ^ near);
            } else if (flatColor == BakedTexture.UNEVEN) {
                fillPlain(plain, word, row, bits ^ near);
            } else {
                canvas.fill(word, row, bits ^ near, faded((int) flatColor));
            }
            if (solids != null && near != 0) {
                fillAmong(solids, word, row, near);
            }
        } while (++i != count);
    }

    private void fillPlain(BakedTexture sheet, int word, int row, long bits) {
        int[] pixels = canvas.pixels;
        int start = canvas.start(word, row);
        long leftU = map.u(word * Long.SIZE, row);
        long leftV = map.v(word * Long.SIZE, row);
        long stepU = map.uPerColumn;
        long stepV = map.vPerColumn;
        long painted = canvas.painted[word][row];
        long opaque = 0;
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            int x = Long.numberOfTrailingZeros(rest);
            int color = faded(sheet.sample(leftU + x * stepU, leftV + x * stepV));
            if (color != 0) {
                long bit = rest & -rest;
                int result = (painted & bit) == 0 ? color : Argb.over(pixels[start + x], color);
                pixels[start + x] = result;
                painted |= bit;
                opaque |= FrameBuffer.opaqueBit(result) << x;
            }
        }
        canvas.painted[word][row] = painted;
        canvas.hidden[word][row] |= opaque;
    }

    private int faded(int color) {
        return opacity == 255 ? color : Argb.scale(color, opacity);
    }

    private void fillTreated(int word, int row, long bits) {
        canvas.prime(word, row, bits);
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            int x = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
            int i = row * canvas.width + x;
            canvas.pixels[i] = Argb.over(canvas.pixels[i], color(x, row));
            canvas.hidden[word][row] |= FrameBuffer.opaqueBit(canvas.pixels[i]) << x;
        }
    }

    private void fillAmong(SolidLayer near, int word, int row, long bits) {
        long seen = bits & ~near.hides(row, word * Long.SIZE, bits, depth);
        canvas.prime(word, row, seen);
        for (long rest = seen; rest != 0; rest &= rest - 1) {
            int x = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
            int color = color(x, row);
            if (color != 0) {
                near.interleave(canvas.pixels, row, x, color, depth, placed.takesShadow());
                canvas.hidden[word][row] |= FrameBuffer.opaqueBit(canvas.pixels[row * canvas.width + x]) << x;
            }
        }
    }

    /** Returns the mesh's colour at a pixel, after its mask and opacity. */
    private int color(int column, int row) {
        int share = mask == null ? 255 : mask.pixels[row * canvas.width + column] >>> 24;
        if (share == 0) {
            return 0;
        }
        int color = flatColor != BakedTexture.UNEVEN
                ? (int) flatColor
                : mesh.sample(map.u(column, row), map.v(column, row), placed.slides());
        return (share & opacity) == 255 ? color : Argb.scale(Argb.scale(color, share), opacity);
    }
}
