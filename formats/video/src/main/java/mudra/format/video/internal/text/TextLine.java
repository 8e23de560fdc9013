package mudra.format.video.internal.text;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;

/**
 * A line of text as a shape, which any thread may draw.
 *
 * @param outline starts at x = 0 on the baseline y = 0, with {@link #EM} units to the em
 * @param width in ems
 */
public record TextLine(Shape outline, double width) {
    static final float EM = 100;

    /** Fills it at {@code size} pixels to the em. */
    public void draw(Graphics2D graphics, double left, double baseline, double size) {
        graphics.fill(new AffineTransform(size / EM, 0, 0, size / EM, left, baseline).createTransformedShape(outline));
    }
}
