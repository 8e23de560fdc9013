package mudra.format.artwork.internal;

import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import mudra.format.artwork.internal.read.Cel;
import mudra.io.text.Colors;

/** Makes an item of an artwork. */
final class ItemMaker {
    private static final int PLAIN = 0x9DB4C8;

    private ItemMaker() {}

    /** {@code size} scales it about its middle, and {@code offset} moves it by metres to the avatar's left and up. */
    static Piece make(Study study, double size, double[] offset) {
        Slot slot = study.slot();
        Parts parts = study.parts();
        Placement usual = study.given().orElseGet(() -> slot.fit(parts.bulk(), study.body()));
        if (parts.all().isEmpty()) {
            study.note("nothing is drawn on the template yet, so a plain shape stands in");
            Rectangle2D box = usual.pixels(slot.box(study.body()));
            double width = Math.min(
                    box.getWidth(),
                    usual.scale() * 1.7 * study.body().joints.get("shoulder-l").getX());
            parts.add(
                    slot.main(),
                    "",
                    Study.standIn(
                            new RoundRectangle2D.Double(
                                    box.getCenterX() - width / 2,
                                    box.getY(),
                                    width,
                                    box.getHeight(),
                                    width / 2,
                                    width / 2),
                            PLAIN,
                            usual));
        }
        Rectangle art = parts.bulk();
        double scale = usual.scale() / size;
        Placement placement = new Placement(
                scale,
                art.getCenterX() + (usual.midline() - art.getCenterX()) / size - offset[0] * scale,
                art.getCenterY() + (usual.floor() - art.getCenterY()) / size + offset[1] * scale);
        if (study.given().isEmpty()) {
            study.note("it is not on a template, so it is fitted to the slot, " + Math.round(1000 * art.width / scale)
                    + " mm wide; adjust it with --size and --offset");
        }
        Piece piece = study.piece("mudra-item/1", placement);
        piece.json.put("drawnOn", study.body().id);
        (slot.name().equals("dress") ? List.of("top", "bottom") : List.of(slot.name()))
                .forEach(piece.json.putArray("slots")::add);
        // A marker is measured from where the body was, so that moving the artwork does not move the marker with it.
        Joints joints = study.body().on(placement);
        study.joints().mirrorArms(placement);
        study.joints().all().forEach((name, place) -> {
            boolean onArm = name.matches("(shoulder|elbow|wrist).*");
            joints.put(
                    name,
                    onArm
                            ? place
                            : placement.pixel(new Point2D.Double(
                                    (place.getX() - usual.midline()) / usual.scale(),
                                    (place.getY() - usual.floor()) / usual.scale())));
        });
        joints.all().forEach((name, place) -> {
            if (study.joints().has(name) || (slot.hasSleeves() && slot.markers().contains(name))) {
                piece.bone(Joints.bone(name), place);
            }
        });
        cut(study, joints, placement);
        String colors = colors(slot);
        Part lead = slot.main() == Part.EYES ? Part.IRISES : slot.main();
        if (!colors.isEmpty() && (parts.has(lead) || lead != Part.IRISES)) {
            Cel sample = parts.has(lead)
                    ? parts.get(lead)
                    : parts.all().values().iterator().next();
            if (slot.main().colors.equals("hair") && slot.main() != Part.FRONT_HAIR) {
                study.note("it takes the front hair's colours; it is painted in "
                        + Colors.hex(piece.pair(colors, sample).first()) + " and "
                        + Colors.hex(piece.pair(colors, sample).second()));
            } else {
                piece.bring(colors, sample);
            }
        }
        new Rigger(piece, parts, joints, placement.pixels(study.body().head), study.file(), study.notes())
                .rig(part -> part == Part.EYES ? "" : colors, false);
        return piece;
    }

    /** Finds sleeves and skirts in artwork that has them in one layer. */
    private static void cut(Study study, Joints joints, Placement placement) {
        Parts parts = study.parts();
        if (study.slot().hasSleeves()) {
            Arms.takeSides(parts, placement.midline());
            if (!parts.hasArm("-l") && !parts.hasArm("-r")) {
                Arms.cutFrom(Part.TOP, parts, joints, placement);
            }
            Arms.articulate(parts, joints, study.file(), study.notes());
        }
        double hips = joints.get("hips").getY();
        int knee = (int) (hips + 0.25 * (placement.floor() - hips));
        Part main = study.slot().main();
        // Trousers part between the legs, and a skirt does not.
        if ((main == Part.TOP || main == Part.BOTTOM)
                && !parts.has(Part.SKIRT)
                && parts.get(main).alpha((int) placement.midline(), knee) > 128) {
            Cel whole = parts.take(main, "");
            parts.add(
                    Part.SKIRT,
                    "",
                    main == Part.TOP ? whole.where(place -> place.getY() > hips - placement.millimetres(30)) : whole);
            parts.add(main, "", main == Part.TOP ? whole.where(place -> place.getY() < hips) : Cel.EMPTY);
        }
    }

    private static String colors(Slot slot) {
        return switch (slot.main()) {
            case EYES -> "eyes";
            case HAT -> slot.name();
            default -> slot.main().colors;
        };
    }
}
