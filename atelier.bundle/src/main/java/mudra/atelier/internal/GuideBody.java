package mudra.atelier.internal;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mudra.api.base.Content;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.drawing.ArtLayer;
import mudra.io.file.Pictures;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Choices;

/** A body of the wardrobe as artists draw on it, with its arms held out. Places are metres from the floor, y downwards. */
final class GuideBody {
    /** From hanging, in radians: enough to part the sleeves from the trunk. */
    private static final double ARMS_OUT = Math.toRadians(35);

    private static final Pattern BODY = Pattern.compile("bodies/([^/]+)/body\\.json");

    final String id;
    final JsonValue file;
    final JointPlaces joints = new JointPlaces();
    final Rectangle2D head;
    private final Content wardrobe;
    private final AffineTransform toMetres;
    private final AffineTransform raiseArm;

    private GuideBody(String id, Content wardrobe) {
        this.id = id;
        this.wardrobe = wardrobe;
        file = Json.read(content("body.json"), Limits.DEFAULT, Notes.IGNORED);
        double unit = 1 / file.get("scale").number();
        double[] origin = file.get("origin").numbers(2);
        toMetres = new AffineTransform(unit, 0, 0, unit, -origin[0] * unit, -origin[1] * unit);
        Point2D centre = place(file.get("head").get("centre"));
        double[] radii = file.get("head").get("radii").numbers(3);
        head = Template.around(centre, radii[0] * unit, radii[1] * unit);
        Point2D shoulder = pivot("leftUpperArm");
        Point2D wrist = pivot("leftHand");
        double drawnOut = Math.atan2(wrist.getX() - shoulder.getX(), wrist.getY() - shoulder.getY());
        raiseArm = AffineTransform.getRotateInstance(drawnOut - ARMS_OUT, shoulder.getX(), shoulder.getY());
        for (String name : JointPlaces.NAMES.stream()
                .filter(marker -> !marker.endsWith("-r"))
                .toList()) {
            Point2D place = pivot(JointPlaces.bone(name));
            if (name.matches("(elbow|wrist).*")) {
                raiseArm.transform(place, place);
            }
            joints.put(JointPlaces.otherSide(name), new Point2D.Double(-place.getX(), place.getY()));
            joints.put(name, place);
        }
    }

    static Set<String> ids(List<Content> wardrobes) {
        return wardrobes.stream()
                .flatMap(wardrobe -> wardrobe.files().stream())
                .map(BODY::matcher)
                .filter(Matcher::matches)
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    static GuideBody named(String name, List<Content> wardrobes) {
        Set<String> ids = ids(wardrobes);
        String id = Choices.oneOf(name, ids, "body", "");
        return new GuideBody(
                id,
                wardrobes.stream()
                        .filter(wardrobe -> wardrobe.files().contains("bodies/" + id + "/body.json"))
                        .findFirst()
                        .orElseThrow());
    }

    Point2D place(JsonValue value) {
        return toMetres.transform(Mapping.point(value), null);
    }

    /** A bone that the body leaves out is taken to lie in the middle of the head. */
    Point2D pivot(String bone) {
        return place(file.get("bones")
                .find(bone)
                .map(given -> given.get("pivot"))
                .orElse(file.get("head").get("centre")));
    }

    JointPlaces on(BodyPlacement placement) {
        JointPlaces placed = new JointPlaces();
        joints.all().forEach((name, place) -> placed.put(name, placement.pixel(place)));
        return placed;
    }

    /** Draws the bare body from its own artwork. */
    void paint(Graphics2D canvas) {
        String art = file.find("artwork").map(JsonValue::text).orElse("art") + "/";
        JsonValue sheets = Json.read(content(art + ArtLayer.INDEX), Limits.DEFAULT, Notes.IGNORED)
                .get("layers");
        List<JsonValue> meshes = file.items("meshes").stream()
                .filter(mesh ->
                        mesh.find("shows").isEmpty() && mesh.find("clip").isEmpty() && mesh.bool("drawn", true))
                .sorted(Comparator.comparingDouble(mesh -> mesh.get("depth").number()))
                .toList();
        for (JsonValue mesh : meshes) {
            for (JsonValue layer : mesh.items("layers")) {
                JsonValue sheet = sheets.get((layer.isText() ? layer : layer.get("art")).text());
                BufferedImage image = Pictures.read(
                                content(art + sheet.get("image").text()), Limits.DEFAULT)
                        .toImage();
                double[] at = sheet.get("at").numbers(2);
                AffineTransform place = new AffineTransform(toMetres);
                place.scale(1 / sheet.number("density", 1), 1 / sheet.number("density", 1));
                place.translate(at[0], at[1]);
                if (mesh.find("bone")
                        .filter(bone -> bone.text().endsWith("Arm"))
                        .isPresent()) {
                    place.preConcatenate(raiseArm);
                }
                canvas.drawImage(image, place, null);
                if (mesh.bool("mirror", false)) {
                    place.preConcatenate(AffineTransform.getScaleInstance(-1, 1));
                    canvas.drawImage(image, place, null);
                }
            }
        }
    }

    private Source content(String name) {
        return wardrobe.file("bodies/" + id + "/" + name);
    }
}
