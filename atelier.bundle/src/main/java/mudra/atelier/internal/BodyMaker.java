package mudra.atelier.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import mudra.io.drawing.Cel;
import mudra.kinematics.Scalars;

/** Makes a body of an artwork. Its skin points and bone sizes are the default body's, carried over to its own proportions. */
final class BodyMaker {
    private static final List<ArtPart> FILL_SLOTS = List.of(
            ArtPart.EYES,
            ArtPart.BROWS,
            ArtPart.NOSE,
            ArtPart.MOUTH,
            ArtPart.FRONT_HAIR,
            ArtPart.BACK_HAIR,
            ArtPart.HAT,
            ArtPart.TOP);
    private static final List<String> FACE = List.of("nose", "mouth", "eye-l", "brow-l");
    private static final double USUAL_FOREARM_MILLIMETRES = 33;

    private final SortedArt sorted;
    private final GuideBody usual;
    private final Parts parts;
    private final JointPlaces joints;
    private final BodyPlacement placement;
    private final Rectangle2D head;
    private final WearableDraft draft;

    /** As a share of the default body's. */
    private final double breadth;

    private final double length;

    BodyMaker(SortedArt sorted, GuideBody usual) {
        this.sorted = sorted;
        this.usual = usual;
        BodyFinder finder = new BodyFinder(sorted);
        parts = sorted.parts();
        joints = sorted.joints();
        placement = finder.placement;
        head = finder.head();
        draft = new WearableDraft("mudra-body/1", sorted, placement);
        breadth = ratio("shoulder-l", "shoulder-r");
        length = ratio("neck", "hips");
    }

    WearableDraft make() {
        FACE.forEach(name -> joints.offer(name, onHead(usual.joints.get(name))));
        Point2D middle = Arms.between(joints.get("neck"), joints.get("hips"), 0.55);
        double width = head.getWidth() / 2;
        form(
                "head",
                new Point2D.Double(head.getCenterX(), head.getCenterY()),
                width,
                head.getHeight() / 2,
                0.75 * Math.min(width, head.getHeight() / 2));
        form(
                "trunk",
                middle,
                placement.millimetres(145 * breadth),
                placement.millimetres(340 * length),
                placement.millimetres(100 * breadth));
        String side = parts.hasArm("-l") ? "-l" : "-r";
        Cel forearm = parts.get(ArtPart.FOREARM, side);
        double radius =
                Arms.halfWidth(forearm, new Line2D.Double(joints.get("elbow" + side), joints.get("wrist" + side)), 0.6);
        radius = Scalars.clamp(radius, placement.millimetres(10), placement.millimetres(45));
        double hand = 1.2 * Math.sqrt(ratio("shoulder-l", "wrist-l"));
        draft.json
                .putObject("hands")
                .put("scale", WearableDraft.round(hand))
                .put("wristRadius", WearableDraft.round(Math.min(0.85 * radius, placement.millimetres(22 * hand))))
                .put("forearmRadius", WearableDraft.round(radius));
        bones(radius / placement.millimetres(USUAL_FOREARM_MILLIMETRES));
        points();
        ArrayNode slots = draft.json.putArray("slots");
        FILL_SLOTS.stream().filter(parts::has).forEach(part -> slots.add(part.label()));
        List<String> own = sorted.mapping().lists.getOrDefault("slots", List.of());
        List<String> borrowed = FILL_SLOTS.subList(0, 4).stream()
                .filter(part -> !parts.has(part))
                .map(ArtPart::label)
                .filter(slot -> !own.contains(slot))
                .toList();
        if (!borrowed.isEmpty()) {
            sorted.note("it borrows the built-in " + String.join(", ", borrowed)
                    + "; if they cover a drawn face, name its layers so that it moves, or keep it still with --map and a"
                    + " file that holds {\"format\": \"mudra-art-map/1\", \"slots\": [\""
                    + String.join("\", \"", borrowed) + "\"]}");
        }
        draft.bring("skin", parts.get(ArtPart.HEAD));
        Stream.of(
                        ArtPart.FRONT_HAIR,
                        ArtPart.BACK_HAIR,
                        ArtPart.BROWS,
                        ArtPart.BEARD,
                        ArtPart.IRISES,
                        ArtPart.HAT,
                        ArtPart.HAT_BACK,
                        ArtPart.TOP,
                        ArtPart.BOTTOM,
                        ArtPart.SKIRT,
                        ArtPart.SHOES,
                        ArtPart.GLASSES,
                        ArtPart.BACK)
                .filter(parts::has)
                .forEach(part -> draft.bring(part.colors, parts.get(part)));
        new Rigger(draft, parts, joints, head, sorted.file(), sorted.notes()).rig(part -> part.colors, true);
        return draft;
    }

    private void bones(double girth) {
        double across = head.getWidth() / placement.scale() / usual.head.getWidth();
        double down = head.getHeight() / placement.scale() / usual.head.getHeight();
        double eyes = (joints.get("eye-l").getX() - head.getCenterX())
                / placement.scale()
                / usual.joints.get("eye-l").getX();
        joints.all().forEach((name, place) -> {
            double[] size =
                    switch (name.replaceFirst("-.", "")) {
                        case "hips", "neck" -> new double[] {breadth, length};
                        case "head" -> new double[] {across, down};
                        case "eye", "brow" -> new double[] {eyes, eyes};
                        case "nose", "mouth" -> new double[] {Math.min(across, down), Math.min(across, down)};

                        default -> new double[] {girth, girth};
                    };
            draft.bone(JointPlaces.bone(name), place)
                    .set(
                            "size",
                            WearableDraft.numbers(Scalars.clamp(size[0], 0.1, 20), Scalars.clamp(size[1], 0.1, 20)));
        });
        double legs = (placement.floor() - joints.get("hips").getY())
                / -usual.joints.get("hips").getY();
        for (String bone : List.of("leftUpperLeg", "leftLowerLeg", "leftFoot")) {
            Point2D place = usual.pivot(bone);
            draft.bone(
                    bone,
                    new Point2D.Double(
                            placement.midline() + place.getX() * breadth * placement.scale(),
                            placement.floor() + place.getY() * legs));
        }
        draft.bone("leftShoulder", onTrunk(usual.pivot("leftShoulder")));
    }

    private void points() {
        ObjectNode points = draft.json.putObject("points");
        double unit = placement.scale() / usual.file.get("scale").number();
        usual.file.fields("points").forEach((name, point) -> {
            String bone = point.get("bone").text();
            Point2D at = usual.place(point.get("at"));
            boolean onHead = at.getY() < usual.head.getMaxY() + 0.005;
            Point2D place = FACE.stream()
                    .filter(joint -> JointPlaces.bone(joint).equals(bone))
                    .findFirst()
                    .map(joints::get)
                    .orElse(onHead ? onHead(at) : onTrunk(at));
            ObjectNode moved = points.putObject(name).put("bone", bone).set("at", WearableDraft.place(place));
            for (String depth : List.of("z", "lift")) {
                point.find(depth)
                        .ifPresent(value ->
                                moved.put(depth, WearableDraft.round(value.number() * unit * (onHead ? 1 : breadth))));
            }
        });
    }

    private void form(String name, Point2D centre, double... radii) {
        ObjectNode form = draft.json.putObject(name);
        form.set("centre", WearableDraft.place(centre));
        form.set("radii", WearableDraft.numbers(radii));
    }

    private Point2D onHead(Point2D place) {
        return new Point2D.Double(
                head.getCenterX() + place.getX() / usual.head.getWidth() * head.getWidth(),
                head.getY() + (place.getY() - usual.head.getY()) / usual.head.getHeight() * head.getHeight());
    }

    private Point2D onTrunk(Point2D place) {
        return new Point2D.Double(
                placement.midline() + place.getX() * breadth * placement.scale(),
                joints.get("neck").getY()
                        + (place.getY() - usual.joints.get("neck").getY()) * length * placement.scale());
    }

    private double ratio(String from, String to) {
        return joints.get(from).distance(joints.get(to))
                / placement.scale()
                / usual.joints.get(from).distance(usual.joints.get(to));
    }
}
