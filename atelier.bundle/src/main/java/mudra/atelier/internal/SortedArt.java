package mudra.atelier.internal;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.util.Optional;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.io.drawing.Cel;

/**
 * An artwork, sorted into parts and ready to become an item or a body.
 *
 * @param body what it is drawn on or fitted to
 * @param given where the body lies on the canvas, if a template or a mapping says so
 */
record SortedArt(
        String file,
        Slot slot,
        Parts parts,
        JointPlaces joints,
        GuideBody body,
        Optional<BodyPlacement> given,
        Mapping mapping,
        Notes notes) {
    static final Color INK = new Color(0x38222B);

    void note(String text) {
        notes.add(file, text);
    }

    /** Returns the outline of a line with round ends. */
    static Shape stroked(Shape line, double width) {
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND).createStrokedShape(line);
    }

    /** Draws a plain shape with an ink line, for what the artist has not drawn. */
    static Cel standIn(Shape shape, int colour, BodyPlacement placement) {
        float ink = (float) Math.max(1, placement.millimetres(2.8));
        Rectangle area = shape.getBounds();
        area.grow((int) ink + 2, (int) ink + 2);
        if ((long) area.width * area.height > Limits.DEFAULT.pixels()) {
            throw new MudraException(
                    "", "the body would be far larger than the artwork", "Check the scale and the joints.");
        }
        return Cel.drawn(area, graphics -> {
            graphics.setColor(new Color(colour));
            graphics.fill(shape);
            graphics.setColor(INK);
            graphics.setStroke(new BasicStroke(ink));
            graphics.draw(shape);
        });
    }
}
