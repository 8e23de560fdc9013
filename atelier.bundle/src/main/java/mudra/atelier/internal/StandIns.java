package mudra.atelier.internal;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;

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
            add(ArtPart.HEAD, new Ellipse2D.Double(head.getX(), head.getY(), head.getWidth(), head.getHeight()), skin);
            supplied.add("head");
        }
        double out = Math.abs(joints.get("shoulder-l").getX() - placement.midline());
        if (!parts.has(ArtPart.TRUNK) && !parts.has(ArtPart.TOP)) {
            double top = joints.get("neck").getY();
            double tall = 1.25 * (joints.get("hips").getY() - top);
            Shape shirt = new RoundRectangle2D.Double(placement.midline() - out, top, 2 * out, tall, 1.3 * out, out);
            add(ArtPart.TRUNK, limb(joints.get("head"), joints.get("neck"), 0.24 * out), skin);
            add(ArtPart.TRUNK, shirt, PLAIN_SHIRT);
            supplied.add("trunk");
        }
        if (!parts.hasArm("-l") && !parts.hasArm("-r")) {
            Point2D cuff = Arms.between(joints.get("elbow-l"), joints.get("wrist-l"), 0.7);
            add(ArtPart.ARM, limb(joints.get("shoulder-l"), cuff, 0.22 * out), skin);
            supplied.add("arms");
        }
        if (!supplied.isEmpty()) {
            sorted.note("plain shapes stand in for what no layer is named for: " + String.join(", ", supplied));
        }
    }

    private void add(ArtPart part, Shape shape, int colour) {
        sorted.parts().add(part, part.sided() ? "-l" : "", SortedArt.standIn(shape, colour, placement));
    }

    private static Shape limb(Point2D from, Point2D to, double radius) {
        return SortedArt.stroked(new Line2D.Double(from, to), 2 * radius);
    }
}
