package mudra.atelier.internal;

import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.Predicate;
import mudra.api.base.Notes;
import mudra.io.drawing.Cel;

/** Cuts artwork into upper arms and forearms, which overlap in a disc about each joint so that no gap opens. */
final class Arms {
    private Arms() {}

    /** Takes the arms out of a part in which they are painted along the joints. */
    static void cutFrom(ArtPart trunk, Parts parts, JointPlaces joints, BodyPlacement placement) {
        Cel rest = parts.take(trunk, "");
        for (String side : JointPlaces.SIDES) {
            Point2D shoulder = joints.get("shoulder" + side);
            Line2D axis = new Line2D.Double(shoulder, joints.get("wrist" + side));
            double out = shoulder.getX() - placement.midline();
            double radius = 0.36 * Math.abs(out);
            Predicate<Point2D> onArm = place -> {
                double across = (place.getX() - placement.midline()) / out;
                return along(axis, place) > 0
                        && across > 0.8
                        && axis.ptLineDist(place) < radius * (across > 1.3 ? 1.8 : 1);
            };
            Cel arm = rest.where(place -> onArm.test(place) || place.distance(shoulder) < 0.85 * radius);
            // A wide vest reaches the shoulder too, but has nothing further down the arm.
            if (!arm.where(place -> along(axis, place) > 1.5 * radius && axis.ptLineDist(place) < radius / 4)
                    .isEmpty()) {
                parts.add(ArtPart.ARM, side, arm);
                rest = rest.where(place -> !onArm.test(place) || place.distance(shoulder) < radius);
            }
        }
        parts.add(trunk, "", rest);
    }

    /** Gives a side to each arm whose name has none, by where it lies. */
    static void takeSides(Parts parts, double midline) {
        for (ArtPart part : List.of(ArtPart.ARM, ArtPart.UPPER_ARM, ArtPart.FOREARM, ArtPart.HAND)) {
            Cel both = parts.take(part, "");
            parts.add(part, "-l", both.where(place -> place.getX() >= midline));
            parts.add(part, "-r", both.where(place -> place.getX() < midline));
        }
    }

    /** Splits each whole arm at its elbow, and leaves out the hands. */
    static void articulate(Parts parts, JointPlaces joints, String file, Notes notes) {
        for (String side : JointPlaces.SIDES) {
            Cel arm = parts.take(ArtPart.ARM, side);
            Point2D elbow = joints.get("elbow" + side);
            Line2D lower = new Line2D.Double(elbow, joints.get("wrist" + side));
            double length = elbow.distance(lower.getP2());
            double radius = halfWidth(arm, lower, 0);
            parts.add(ArtPart.UPPER_ARM, side, upperArm(arm, lower, radius));
            parts.add(
                    ArtPart.FOREARM,
                    side,
                    arm.where(place -> along(lower, place) < length
                            && (along(lower, place) >= 0 || place.distance(elbow) < 0.9 * radius)));
            if (!parts.take(ArtPart.HAND, side).isEmpty()
                    || !arm.where(place -> along(lower, place) > 1.1 * length).isEmpty()) {
                notes.add(file, "drawn hands are left out: the puppet's own hands sign, in the skin's colours");
            }
        }
    }

    /** Ends the arm in a disc with a rim of its own outline's colour, which shows when the elbow bends. */
    private static Cel upperArm(Cel arm, Line2D lower, double radius) {
        Point2D elbow = lower.getP1();
        Cel upper = arm.where(place -> along(lower, place) < 0 || place.distance(elbow) < radius);
        double length = elbow.distance(lower.getP2());
        int rim = 0;
        for (int out = 0; out < 2 * radius; out++) {
            int pixel = arm.at((int) (elbow.getX() + out * (lower.getY2() - elbow.getY()) / length), (int)
                    (elbow.getY() - out * (lower.getX2() - elbow.getX()) / length));
            if (pixel >>> 24 < 250) {
                break;
            }
            rim = pixel;
        }
        int outline = rim & 0xFFFFFF;
        return rim == 0
                ? upper
                : Cel.of(upper.area(), (x, y) -> {
                    Point2D place = new Point2D.Double(x + 0.5, y + 0.5);
                    return along(lower, place) > 2 && place.distance(elbow) > 0.91 * radius
                            ? upper.alpha(x, y) << 24 | outline
                            : upper.at(x, y);
                });
    }

    /** Returns half the paint's width across a bone, at a share of its length. */
    static double halfWidth(Cel limb, Line2D bone, double share) {
        double length = bone.getP1().distance(bone.getP2());
        return limb.where(place -> Math.abs(along(bone, place) - share * length) < 2)
                        .mass()
                / 8;
    }

    /** Returns the middles of a limb's two round ends, the one nearer to a place first. */
    static Line2D ends(Cel limb, Point2D near) {
        Point2D far = furthest(limb, near);
        Point2D other = furthest(limb, far);
        double length = Math.max(1, far.distance(other));
        double inset = Math.min(0.25, limb.mass() / (2 * length * length));
        return new Line2D.Double(between(other, far, inset), between(far, other, inset));
    }

    static Point2D between(Point2D from, Point2D to, double share) {
        return new Point2D.Double(
                from.getX() + (to.getX() - from.getX()) * share, from.getY() + (to.getY() - from.getY()) * share);
    }

    private static Point2D furthest(Cel cel, Point2D from) {
        Rectangle area = cel.bulk();
        Point2D best = new Point2D.Double(from.getX(), from.getY());
        for (int y = area.y; y < area.getMaxY(); y++) {
            for (int x = area.x; x < area.getMaxX(); x++) {
                if (cel.alpha(x, y) > 64 && from.distanceSq(x, y) > from.distanceSq(best)) {
                    best.setLocation(x, y);
                }
            }
        }
        return best;
    }

    private static double along(Line2D bone, Point2D place) {
        double x = bone.getX2() - bone.getX1();
        double y = bone.getY2() - bone.getY1();
        return ((place.getX() - bone.getX1()) * x + (place.getY() - bone.getY1()) * y) / Math.sqrt(x * x + y * y);
    }
}
