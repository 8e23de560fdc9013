package mudra.io.drawing;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import mudra.api.draw.Picture;
import mudra.io.text.Colors;

/** A rectangle of straight ARGB pixels at a place on a drawing. It is clear everywhere else. */
public final class Cel {
    public static final Cel EMPTY = new Cel(new Rectangle());

    /** So small a share of the paint is a stray mark, and does not count towards a size. */
    private static final double STRAY = 0.002;

    private final Rectangle area;
    private final int[] pixels;

    public Cel(Rectangle area) {
        this(area, new int[Math.max(0, area.width) * Math.max(0, area.height)]);
    }

    public Cel(Rectangle area, int[] pixels) {
        this.area = pixels.length == 0 ? new Rectangle() : new Rectangle(area);
        this.pixels = pixels;
    }

    public static Cel of(Picture picture, int left, int top) {
        return new Cel(new Rectangle(left, top, picture.width(), picture.height()), picture.pixels());
    }

    /** Makes a cel from the colour at each x and y. */
    public static Cel of(Rectangle area, IntBinaryOperator colour) {
        Cel cel = new Cel(area);
        for (int y = 0, i = 0; y < cel.area.height; y++) {
            for (int x = 0; x < area.width; x++) {
                cel.pixels[i++] = colour.applyAsInt(area.x + x, area.y + y);
            }
        }
        return cel;
    }

    /** Draws with Java 2D, in the drawing's own pixels. */
    public static Cel drawn(Rectangle area, Consumer<Graphics2D> painter) {
        Picture picture = new Picture(area.width, area.height);
        Graphics2D canvas = PictureGraphics.on(picture);
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        canvas.translate(-area.x, -area.y);
        painter.accept(canvas);
        canvas.dispose();
        return of(picture, area.x, area.y).trimmed();
    }

    public static Cel filled(Shape shape, Color colour) {
        return drawn(shape.getBounds(), graphics -> {
            graphics.setColor(colour);
            graphics.fill(shape);
        });
    }

    public Rectangle area() {
        return new Rectangle(area);
    }

    public boolean isEmpty() {
        return pixels.length == 0;
    }

    /** Returns the buffer itself. */
    public int[] pixels() {
        return pixels;
    }

    public int at(int x, int y) {
        int column = x - area.x;
        int row = y - area.y;
        return column < 0 || row < 0 || column >= area.width || row >= area.height
                ? 0
                : pixels[row * area.width + column];
    }

    public int alpha(int x, int y) {
        return at(x, y) >>> 24;
    }

    public Cel moved(int right, int down) {
        return new Cel(new Rectangle(area.x + right, area.y + down, area.width, area.height), pixels);
    }

    public Cel within(Rectangle limit) {
        return limit.contains(area)
                ? trimmed()
                : of(area.intersection(limit), this::at).trimmed();
    }

    /** Returns it with another laid on top. */
    public Cel under(Cel above) {
        if (isEmpty() || above.isEmpty()) {
            return isEmpty() ? above : this;
        }
        return of(area.union(above.area), (x, y) -> {
            int top = above.at(x, y);
            double cover = (top >>> 24) / 255.0;
            double alpha = cover + alpha(x, y) / 255.0 * (1 - cover);
            return cover == 0
                    ? at(x, y)
                    : (int) Math.round(alpha * 255) << 24 | (Colors.mix(at(x, y), top, cover / alpha) & 0xFFFFFF);
        });
    }

    /** Keeps the pixels whose middles pass a test. */
    public Cel where(Predicate<Point2D> keep) {
        Point2D place = new Point2D.Double();
        return of(area, (x, y) -> {
                    place.setLocation(x + 0.5, y + 0.5);
                    return alpha(x, y) > 0 && keep.test(place) ? at(x, y) : 0;
                })
                .trimmed();
    }

    /** Cuts off the clear margin. */
    public Cel trimmed() {
        Rectangle painted = extent(0);
        return painted.equals(area) ? this : of(painted, this::at);
    }

    /** Returns where the paint is, stray marks apart. */
    public Rectangle bulk() {
        return extent(STRAY);
    }

    /** Returns the painted area in pixels, each counted by its alpha. */
    public double mass() {
        return Arrays.stream(pixels).mapToLong(pixel -> pixel >>> 24).sum() / 255.0;
    }

    public Point2D centre() {
        Rectangle bulk = bulk();
        return new Point2D.Double(bulk.getCenterX(), bulk.getCenterY());
    }

    /** Returns it at half the size, about the drawing's origin. */
    public Cel halved() {
        Rectangle half = new Rectangle(area.x >> 1, area.y >> 1, area.width / 2 + 2, area.height / 2 + 2);
        return of(half, (x, y) -> {
            int alpha = 0;
            int red = 0;
            int green = 0;
            int blue = 0;
            for (int i = 0; i < 4; i++) {
                int pixel = at(2 * x + i % 2, 2 * y + i / 2);
                int weight = pixel >>> 24;
                alpha += weight;
                red += weight * (pixel >> 16 & 255);
                green += weight * (pixel >> 8 & 255);
                blue += weight * (pixel & 255);
            }
            return alpha == 0 ? 0 : ((alpha + 2) / 4) << 24 | (red / alpha) << 16 | (green / alpha) << 8 | blue / alpha;
        });
    }

    public Picture picture() {
        Picture picture = new Picture(Math.max(1, area.width), Math.max(1, area.height));
        System.arraycopy(pixels, 0, picture.pixels(), 0, pixels.length);
        return picture;
    }

    private Rectangle extent(double spared) {
        long[] columns = new long[area.width];
        long[] rows = new long[area.height];
        for (int y = 0, i = 0; y < rows.length; y++) {
            for (int x = 0; x < columns.length; x++, i++) {
                columns[x] += pixels[i] >>> 24;
                rows[y] += pixels[i] >>> 24;
            }
        }
        long all = Arrays.stream(rows).sum();
        if (all == 0) {
            return new Rectangle();
        }
        int left = margin(columns, all * spared, false);
        int top = margin(rows, all * spared, false);
        return new Rectangle(
                area.x + left,
                area.y + top,
                area.width - left - margin(columns, all * spared, true),
                area.height - top - margin(rows, all * spared, true));
    }

    /** Counts the lines before the paint. A mark is stray only if an empty line parts it from the rest. */
    private static int margin(long[] lines, double spared, boolean backwards) {
        int margin = 0;
        long passed = 0;
        for (int i = 0; passed <= spared; i++) {
            long line = lines[backwards ? lines.length - 1 - i : i];
            margin = line == 0 ? i + 1 : margin;
            passed += line;
        }
        return margin;
    }
}
