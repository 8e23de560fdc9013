package mudra.atelier.internal;

import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.Optional;
import mudra.io.drawing.Cel;

/** The outline of a flat, headless figure, in which arms that are held out from the sides can be found. */
record Silhouette(Cel figure, BodyPlacement placement) {
    /** Shares of the way from the shoulder to the fingertips. */
    private static final double ELBOW = 0.42;

    private static final double WRIST = 0.78;

    /** Gives places to the joints of an arm, if it stands clear of the trunk. */
    void findArm(String side, JointPlaces joints) {
        Rectangle bulk = figure.bulk();
        int sign = side.equals("-l") ? 1 : -1;
        double midline = placement.midline();
        double reach = sign > 0 ? bulk.getMaxX() - midline : midline - bulk.x;
        int waist = bulk.y + bulk.height / 4;
        int trunk = 0;
        while (figure.alpha((int) midline + sign * trunk, waist) > 128) {
            trunk++;
        }
        if (trunk == 0 || reach < 1.8 * trunk) {
            return;
        }
        Optional<Point2D> inner = crossing(midline + sign * (trunk + 0.3 * (reach - trunk)), bulk);
        Optional<Point2D> outer = crossing(midline + sign * (trunk + 0.75 * (reach - trunk)), bulk);
        if (inner.isEmpty() || outer.isEmpty()) {
            return;
        }
        Point2D shoulder = onLine(inner.get(), outer.get(), midline + sign * 1.15 * trunk);
        Point2D tip = onLine(inner.get(), outer.get(), midline + sign * reach);
        // What starts lower is a skirt or a tail.
        if (shoulder.getY() > bulk.y && shoulder.getY() < waist) {
            joints.offer("shoulder" + side, shoulder);
            joints.offer("elbow" + side, Arms.between(shoulder, tip, ELBOW));
            joints.offer("wrist" + side, Arms.between(shoulder, tip, WRIST));
        }
    }

    /** Returns the middle of a column's highest run of paint, if that is as thin as an arm. */
    private Optional<Point2D> crossing(double column, Rectangle bulk) {
        int top = bulk.y;
        while (top < bulk.getMaxY() && figure.alpha((int) column, top) <= 128) {
            top++;
        }
        int bottom = top;
        while (figure.alpha((int) column, bottom) > 128) {
            bottom++;
        }
        return bottom > top && bottom - top < 0.3 * bulk.height
                ? Optional.of(new Point2D.Double(column, (top + bottom) / 2.0))
                : Optional.empty();
    }

    private static Point2D onLine(Point2D one, Point2D other, double column) {
        return Arms.between(one, other, (column - one.getX()) / (other.getX() - one.getX()));
    }
}
