package mudra.atelier.internal;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/**
 * How a body lies on a canvas.
 *
 * @param scale pixels in a metre
 * @param midline the column of the body's middle
 * @param floor the row that it stands on
 */
record BodyPlacement(double scale, double midline, double floor) {
    /** Takes metres from the floor on the midline, with y downwards. */
    Point2D pixel(Point2D metres) {
        return new Point2D.Double(midline + metres.getX() * scale, floor + metres.getY() * scale);
    }

    Rectangle2D pixels(Rectangle2D metres) {
        Point2D corner = pixel(new Point2D.Double(metres.getX(), metres.getY()));
        return new Rectangle2D.Double(
                corner.getX(), corner.getY(), metres.getWidth() * scale, metres.getHeight() * scale);
    }

    Point2D mirrored(Point2D pixel) {
        return new Point2D.Double(2 * midline - pixel.getX(), pixel.getY());
    }

    double millimetres(double count) {
        return count * scale / 1000;
    }

    /** Returns it at another scale, with the middle of some artwork at the same place on the body. */
    BodyPlacement scaledAbout(Rectangle2D art, double other) {
        Point2D foot = Arms.between(
                new Point2D.Double(art.getCenterX(), art.getCenterY()),
                new Point2D.Double(midline, floor),
                other / scale);
        return new BodyPlacement(other, foot.getX(), foot.getY());
    }
}
