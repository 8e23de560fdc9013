package mudra.atelier.internal;

import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import mudra.io.drawing.Cel;
import mudra.kinematics.Scalars;

/** Finds a character's head, trunk, arms and joints. What it lacks is supplied plain, with a note. */
final class BodyFinder {
    private static final double HEIGHT_METRES = 1.4;

    /** A picture that is less tall than this for its width is taken for a head. */
    private static final double STANDING = 1.3;

    final BodyPlacement placement;
    private final SortedArt sorted;
    private final Parts parts;
    private final JointPlaces joints;

    BodyFinder(SortedArt sorted) {
        this.sorted = sorted;
        parts = sorted.parts();
        joints = sorted.joints();
        Rectangle all = parts.bulk();
        boolean uncut = !parts.has(ArtPart.HEAD) && parts.has(ArtPart.TRUNK);
        boolean onlyHead = sorted.given().isEmpty()
                && (uncut
                        ? all.height < STANDING * all.width && parts.all().size() == 1
                        : parts.all().keySet().stream()
                                .allMatch(key -> key.part().bones().equals(List.of("head"))));
        if (onlyHead) {
            sorted.note("it is taken for a head; draw on the body template for a whole character");
            parts.add(ArtPart.HEAD, "", parts.take(ArtPart.TRUNK, ""));
            Rectangle2D head = sorted.body().head;
            double scale = Math.max(all.width, all.height) / (1.3 * head.getHeight());
            placement = new BodyPlacement(scale, all.getCenterX(), all.getMaxY() - (head.getMaxY() + 0.02) * scale);
        } else {
            placement = sorted.given()
                    .orElseGet(() -> new BodyPlacement(
                            sorted.mapping().scale.orElse(all.height / HEIGHT_METRES),
                            joints.has("neck")
                                    ? joints.get("neck").getX()
                                    : parts.has(ArtPart.TRUNK)
                                            ? parts.get(ArtPart.TRUNK).centre().getX()
                                            : all.getCenterX(),
                            all.getMaxY()));
        }
        Arms.takeSides(parts, placement.midline());
        boolean armless = !parts.hasArm("-l") && !parts.hasArm("-r");
        if (armless) {
            joints.mirrorArms(placement);
        }
        if (sorted.given().isPresent() || onlyHead) {
            sorted.body().on(placement).all().entrySet().stream()
                    .filter(joint -> !onlyHead || !joint.getKey().matches("head|nose|mouth|eye.*|brow.*"))
                    .forEach(joint -> joints.offer(joint.getKey(), joint.getValue()));
        }
        if (uncut && !onlyHead) {
            cutOffHead(all);
        }
        if (armless && parts.has(ArtPart.TRUNK)) {
            cutOffArms();
        }
        findJoints();
        new StandIns(sorted, placement).supply(head());
        Arms.articulate(parts, joints, sorted.file(), sorted.notes());
    }

    Rectangle2D head() {
        return parts.has(ArtPart.HEAD) ? parts.get(ArtPart.HEAD).bulk() : placement.pixels(sorted.body().head);
    }

    private void cutOffArms() {
        boolean marked = knowsArms();
        if (!marked) {
            Silhouette outline = new Silhouette(parts.get(ArtPart.TRUNK), placement);
            JointPlaces.SIDES.forEach(side -> outline.findArm(side, joints));
        }
        if (knowsArms()) {
            Arms.cutFrom(ArtPart.TRUNK, parts, joints, placement);
        }
        if (!marked) {
            sorted.note(
                    (knowsArms() ? "the arms' joints are guessed from the outline" : "no arms stand clear of the trunk")
                            + "; to place them, give shoulder-l, elbow-l and wrist-l in a mapping's \"joints\"");
        }
    }

    private boolean knowsArms() {
        return JointPlaces.SIDES.stream().allMatch(side -> joints.has("shoulder" + side) && joints.has("wrist" + side));
    }

    /** Cuts at the narrowest row, near the neck's joint if that is known. */
    private void cutOffHead(Rectangle all) {
        Cel whole = parts.take(ArtPart.TRUNK, "");
        double from =
                joints.has("neck") ? joints.get("neck").getY() - placement.millimetres(50) : all.y + 0.12 * all.height;
        double to = joints.has("neck") ? joints.get("neck").getY() : all.y + 0.5 * all.height;
        int neck = IntStream.rangeClosed((int) from, (int) to)
                .boxed()
                .min(Comparator.comparingDouble(y -> width(whole, y)))
                .orElseThrow();
        parts.add(ArtPart.HEAD, "", whole.where(place -> place.getY() < neck));
        parts.add(ArtPart.TRUNK, "", whole.where(place -> place.getY() > neck - placement.millimetres(12)));
        sorted.note("no layer is named \"head\", so the picture is cut at its neck");
    }

    private static double width(Cel cel, int row) {
        return cel.within(new Rectangle(cel.area().x, row, cel.area().width, 1)).mass();
    }

    private void findJoints() {
        Rectangle2D head = head();
        double midline = placement.midline();
        joints.offer("head", new Point2D.Double(head.getCenterX(), head.getY() + 0.76 * head.getHeight()));
        joints.offer("neck", new Point2D.Double(midline, head.getMaxY() + placement.millimetres(20)));
        double neck = joints.get("neck").getY();
        double legs =
                parts.has(ArtPart.LEGS) ? parts.get(ArtPart.LEGS).bulk().y : neck + 0.45 * (placement.floor() - neck);
        joints.offer("hips", new Point2D.Double(midline, Math.max(legs, neck + placement.millimetres(150))));
        double trunk = joints.get("hips").getY() - neck;
        double half = width(parts.get(ArtPart.TRUNK).under(parts.get(ArtPart.TOP)), (int) (neck + 0.2 * trunk)) / 2;
        double out = Scalars.clamp(0.9 * half, placement.millimetres(95), placement.millimetres(220));
        if (parts.hasArm("-l") && parts.hasArm("-r") && armCentre("-l") < midline && armCentre("-r") > midline) {
            swapArms();
        }
        for (String side : parts.hasArm("-l") ? JointPlaces.SIDES : List.of("-r", "-l")) {
            findArm(side, new Point2D.Double(midline + (side.equals("-l") ? out : -out), neck + 0.13 * trunk), trunk);
        }
    }

    private double armCentre(String side) {
        return parts.all().entrySet().stream()
                .filter(part -> part.getKey().side().equals(side))
                .mapToDouble(part -> part.getValue().centre().getX())
                .average()
                .orElseThrow();
    }

    /** The artist has named the sides as the viewer sees them. */
    private void swapArms() {
        for (ArtPart part : List.of(ArtPart.ARM, ArtPart.UPPER_ARM, ArtPart.FOREARM)) {
            Cel left = parts.take(part, "-l");
            parts.add(part, "-l", parts.take(part, "-r"));
            parts.add(part, "-r", left);
        }
        if (joints.has("shoulder-l") && joints.get("shoulder-l").getX() < placement.midline()) {
            Map<String, Point2D> named = Map.copyOf(joints.all());
            joints.all().clear();
            named.forEach((name, place) -> joints.put(JointPlaces.otherSide(name), place));
        }
    }

    private void findArm(String side, Point2D usual, double trunk) {
        Cel upper = parts.get(ArtPart.UPPER_ARM, side);
        Cel whole = parts.get(ArtPart.ARM, side).under(upper).under(parts.get(ArtPart.FOREARM, side));
        double sign = side.equals("-l") ? 1 : -1;
        Line2D ends = whole.isEmpty()
                ? new Line2D.Double(
                        usual.getX(), usual.getY(), usual.getX() + sign * 0.6 * trunk, usual.getY() + 0.85 * trunk)
                : Arms.ends(whole, usual);
        List<Point2D> found = List.of(
                ends.getP1(),
                upper.isEmpty()
                        ? Arms.between(ends.getP1(), ends.getP2(), 0.52)
                        : Arms.ends(upper, usual).getP2(),
                ends.getP2());
        for (int i = 0; i < found.size(); i++) {
            String other = JointPlaces.otherSide(JointPlaces.ARM.get(i) + side);
            Point2D place = whole.isEmpty() && joints.has(other) ? placement.mirrored(joints.get(other)) : found.get(i);
            joints.offer(JointPlaces.ARM.get(i) + side, place);
        }
        Point2D shoulder = joints.get("shoulder" + side);
        if (sign * (shoulder.getX() - placement.midline()) < placement.millimetres(50)) {
            sorted.note("the arms are not drawn from the front, so they are moved to the sides of the trunk");
            int right = (int) (usual.getX() - shoulder.getX());
            int down = (int) (usual.getY() - shoulder.getY());
            List.of(ArtPart.ARM, ArtPart.UPPER_ARM, ArtPart.FOREARM)
                    .forEach(
                            part -> parts.add(part, side, parts.take(part, side).moved(right, down)));
            AffineTransform shift = AffineTransform.getTranslateInstance(right, down);
            JointPlaces.ARM.forEach(joint -> joints.put(joint + side, shift.transform(joints.get(joint + side), null)));
        }
    }
}
