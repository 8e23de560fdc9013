package mudra.format.artwork.internal.read;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import mudra.io.drawing.Cel;

/** The outline that masks a Photoshop layer: closed Bézier paths, which add to or cut from one another. */
final class PsdVectorMask {
    private static final int RECORD_BYTES = 26;
    private static final int INVERTED = 1;
    private static final int DISABLED = 4;

    /** The kinds of record. Those of a path's knots follow it. */
    private static final int CLOSED_PATH = 0;

    private static final int OPEN_PATH = 3;
    private static final int INITIAL_FILL = 8;

    /** How a path joins those before it. A further contour belongs to the last path, as a letter's hole does. */
    private static final int FURTHER_CONTOUR = -1;

    private static final int EXCLUDE = 0;
    private static final int SUBTRACT = 2;
    private static final int INTERSECT = 3;

    /** Places are shares of the canvas, with 24 bits after the point. */
    private static final double FIXED_POINT = 1 << 24;

    private record Outline(int operation, Path2D path) {}

    private final Rectangle canvas;
    private final int flags;
    private final List<Outline> outlines = new ArrayList<>();
    private boolean startsFilled;

    PsdVectorMask(ByteBuffer in, Rectangle canvas) {
        this.canvas = canvas;
        in.getInt();
        flags = in.getInt();
        while (in.remaining() >= RECORD_BYTES) {
            ByteBuffer entry = PsdBlocks.take(in, RECORD_BYTES);
            int kind = entry.getShort();
            if (kind == CLOSED_PATH || kind == OPEN_PATH) {
                ByteBuffer knots = PsdBlocks.take(in, RECORD_BYTES * Short.toUnsignedInt(entry.getShort()));
                int operation = entry.getShort();
                if (operation != FURTHER_CONTOUR || outlines.isEmpty()) {
                    outlines.add(new Outline(operation, new Path2D.Double(Path2D.WIND_EVEN_ODD)));
                }
                trace(knots, outlines.get(outlines.size() - 1).path());
            } else if (kind == INITIAL_FILL) {
                startsFilled = entry.getShort() != 0;
            }
        }
    }

    boolean isOn() {
        return (flags & DISABLED) == 0;
    }

    /** Returns a cel whose alpha is the share that shows. */
    Cel draw() {
        boolean filled = outlines.isEmpty() ? startsFilled : outlines.get(0).operation() >= SUBTRACT;
        return Cel.drawn(canvas, pen -> {
            pen.setColor(Color.BLACK);
            if (filled) {
                pen.fill(canvas);
            }
            outlines.forEach(outline -> draw(outline, pen));
            if ((flags & INVERTED) != 0) {
                pen.setComposite(AlphaComposite.Xor);
                pen.fill(canvas);
            }
        });
    }

    private void draw(Outline outline, Graphics2D pen) {
        Path2D shape = new Path2D.Double(outline.path());
        if (outline.operation() == INTERSECT) {
            shape.append(canvas, false);
        }
        pen.setComposite(
                switch (outline.operation()) {
                    case EXCLUDE -> AlphaComposite.Xor;
                    case SUBTRACT, INTERSECT -> AlphaComposite.DstOut;
                    default -> AlphaComposite.SrcOver;
                });
        pen.fill(shape);
    }

    /** A knot has three points: the handle before it, its own place, and the handle after it. */
    private void trace(ByteBuffer knots, Path2D path) {
        int count = knots.limit() / RECORD_BYTES;
        for (int knot = 0; knot < count; knot++) {
            int next = (knot + 1) % count;
            if (knot == 0) {
                path.moveTo(x(knots, 0, 1), y(knots, 0, 1));
            }
            path.curveTo(
                    x(knots, knot, 2),
                    y(knots, knot, 2),
                    x(knots, next, 0),
                    y(knots, next, 0),
                    x(knots, next, 1),
                    y(knots, next, 1));
        }
    }

    private double x(ByteBuffer knots, int knot, int point) {
        return knots.getInt(RECORD_BYTES * knot + 8 * point + 6) / FIXED_POINT * canvas.width;
    }

    private double y(ByteBuffer knots, int knot, int point) {
        return knots.getInt(RECORD_BYTES * knot + 8 * point + 2) / FIXED_POINT * canvas.height;
    }
}
