package mudra.atelier.internal;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Arc2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mudra.io.drawing.Cel;

/** A canvas with a body on it. Its odd proportions identify it, even when it is resized or has lost its layers. */
record Template(GuideBody body, Rectangle canvas, BodyPlacement placement) {
    /** The guide's one colour, by which it is found again in a flat picture. */
    static final int BLUE = 0x3FA9F5;

    static final int STRONGEST_GUIDE = 110;

    static Template of(Slot slot, GuideBody body) {
        return of(body, slot.main().depth > ArtPart.HEAD.depth || slot.main() == ArtPart.BACK_HAIR);
    }

    private static Template of(GuideBody body, boolean closeUp) {
        Rectangle2D head = body.head;
        double top = head.getY() - 0.8 * head.getHeight();
        double bottom = closeUp ? head.getMaxY() + 1.3 * head.getHeight() : 0.03;
        double half = closeUp
                ? 1.45 * head.getWidth()
                : 1.45 * body.joints.get("wrist-l").getX();
        int height = closeUp ? 1531 : 2399;
        double scale = height / (bottom - top);
        int width = 2 * (int) Math.round(half * scale);
        return new Template(body, new Rectangle(width, height), new BodyPlacement(scale, width / 2.0, -top * scale));
    }

    /** Finds the template that has a canvas's proportions. */
    static Optional<Template> matching(Rectangle canvas, List<GuideBody> bodies) {
        return bodies.stream()
                .flatMap(body -> Stream.of(of(body, true), of(body, false)))
                .filter(template -> canvas.height >= 500
                        && Math.abs(template.canvas.getWidth() * canvas.height / template.canvas.height - canvas.width)
                                < 0.75)
                .findFirst()
                .map(template -> {
                    double growth = canvas.getHeight() / template.canvas.height;
                    return new Template(
                            template.body,
                            canvas,
                            new BodyPlacement(
                                    template.placement.scale() * growth,
                                    canvas.getCenterX(),
                                    template.placement.floor() * growth));
                });
    }

    /** Draws the body and its face in pale blue, darker along its lines. */
    Cel guide() {
        Cel figure = Cel.drawn(canvas, graphics -> {
            graphics.translate(placement.midline(), placement.floor());
            graphics.scale(placement.scale(), placement.scale());
            body.paint(graphics);
        });
        JointPlaces joints = body.on(placement);
        double unit = body.head.getWidth() * placement.scale() / 20;
        Cel face = Cel.drawn(canvas, graphics -> {
            graphics.setColor(Color.BLACK);
            graphics.setStroke(new BasicStroke((float) placement.millimetres(2)));
            for (String side : JointPlaces.SIDES) {
                graphics.draw(arc(joints.get("eye" + side), 2 * unit, 1.3 * unit, 0, 360));
                graphics.draw(arc(joints.get("brow" + side), 2.4 * unit, 0.5 * unit, 0, 180));
                graphics.draw(new Line2D.Double(joints.get("elbow" + side), joints.get("wrist" + side)));
                graphics.draw(arc(joints.get("wrist" + side), unit, unit, 0, 360));
            }
            graphics.draw(arc(joints.get("nose"), 0.7 * unit, 0.5 * unit, 180, 180));
            graphics.draw(arc(joints.get("mouth"), 2.6 * unit, 0.4 * unit, 180, 180));
        });
        Cel both = figure.under(face);
        return Cel.of(canvas, (x, y) -> {
            int darkness = 255 - (both.at(x, y) >> 16 & 255);
            int alpha = both.alpha(x, y) * Math.min(STRONGEST_GUIDE, 30 + darkness / 2) / 255;
            return alpha == 0 ? 0 : alpha << 24 | BLUE;
        });
    }

    private static Arc2D arc(Point2D centre, double across, double down, int fromDegrees, int degrees) {
        return new Arc2D.Double(around(centre, across, down), fromDegrees, degrees, Arc2D.OPEN);
    }

    static Rectangle2D around(Point2D centre, double across, double down) {
        return new Rectangle2D.Double(centre.getX() - across, centre.getY() - down, 2 * across, 2 * down);
    }
}
