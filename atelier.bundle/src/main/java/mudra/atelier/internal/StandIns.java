package mudra.atelier.internal;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import mudra.io.drawing.Cel;

/** Draws a plain head, trunk and arms for a character that lacks them, with a note. */
record StandIns(SortedArt sorted, BodyPlacement placement) {
    private static final int PLAIN_SKIN = 0xF2C9A5;
    private static final int PLAIN_SHIRT = 0x4FA3B5;

    /** {@code head} is where the head is, or is to be. */
    void supply(Rectangle2D head) {
        Parts parts = sorted.parts();
        JointPlaces joints = sorted.joints();
        int skin = parts.has(ArtPart.HEAD) ? Tones.find(parts.get(ArtPart.HEAD)).first() : PLAIN_SKIN;
        List<String> supplied = new ArrayList<>();

        if (!parts.has(ArtPart.HEAD)) {
            parts.add(
                    ArtPart.HEAD,
                    "",
                    SortedArt.standIn(
                            new Ellipse2D.Double(head.getX(), head.getY(), head.getWidth(), head.getHeight()),
                            skin,
                            placement));
            supplied.add("head");
        }
        double out = Math.abs(joints.get("shoulder-l").getX() - placement.midline());
        if (!parts.has(ArtPart.TRUNK) && !parts.has(ArtPart.TOP)) {
            double top = joints.get("neck").getY();
            parts.add(ArtPart.TRUNK, "", limb(joints.get("head"), joints.get("neck"), 0.24 * out, skin));
            parts.add(
                    ArtPart.TRUNK,
                    "",
                    SortedArt.standIn(
                            new RoundRectangle2D.Double(
                                    placement.midline() - out,
                                    top,
                                    2 * out,
                                    1.25 * (joints.get("hips").getY() - top),
                                    1.3 * out,
                                    out),
                            PLAIN_SHIRT,
                            placement));
            supplied.add("trunk");
        }
        if (!parts.hasArm("-l") && !parts.hasArm("-r")) {
            parts.add(
                    ArtPart.ARM,
                    "-l",
                    limb(
                            joints.get("shoulder-l"),
                            Arms.between(joints.get("elbow-l"), joints.get("wrist-l"), 0.7),
                            0.22 * out,
                            skin));
            supplied.add("arms");
        }
        if (!supplied.isEmpty()) {
            sorted.note("plain shapes stand in for what no layer is named for: " + String.join(", ", supplied));
        }
    }

    private Cel limb(Point2D from, Point2D to, double radius, int colour) {
        Shape capsule = new BasicStroke((float) (2 * radius), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
                .createStrokedShape(new Line2D.Double(from, to));
        return SortedArt.standIn(capsule, colour, placement);
    }
}
