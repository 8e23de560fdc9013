package mudra.atelier.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import mudra.api.base.Notes;
import mudra.io.drawing.Cel;

/** Makes a mesh of each part, and hangs it on its bones. What hangs loose gets springs. */
record Rigger(WearableDraft draft, Parts parts, JointPlaces joints, Rectangle2D head, String file, Notes notes) {
    /** Hair swings if it falls below the head by this share of the head's height. */
    private static final double LONG_HAIR = 0.2;

    /** Takes the pair of each part, which may be empty, and whether items may hide the meshes. */
    void rig(Function<ArtPart, String> colors, boolean hideable) {
        new FaceRigger(draft, parts, joints, file, notes).rig(colors, hideable);
        parts.all().forEach((key, cel) -> {
            ArtPart part = key.part();
            if (part == ArtPart.SHOES) {
                shoes(cel, colors.apply(part));
                return;
            }
            ObjectNode mesh = draft.mesh(key.label(), bones(key, cel), part.moves, part.depth, cel, colors.apply(part));
            if (hideable) {
                mesh.put("part", part.sided() ? part.label() + "s" : part == ArtPart.IRISES ? "eyes" : part.label());
            }
            if (part.sided() && !parts.hasArm(JointPlaces.otherSide(key.side()))) {
                mesh.put("mirror", true);
            }
            if (part == ArtPart.NOSE) {
                mesh.put("lift", WearableDraft.round(draft.placement.millimetres(9)));
            }
        });
    }

    private void shoes(Cel both, String colors) {
        for (String side : List.of("left", "right")) {
            Cel shoe = both.where(place -> (place.getX() >= draft.placement.midline()) == side.equals("left"));
            if (!shoe.isEmpty()) {
                draft.mesh(side + "-shoe", List.of(side + "Foot"), "skin", ArtPart.SHOES.depth, shoe, colors)
                        .put("mirror", shoe.area().equals(both.area()));
            }
        }
    }

    private List<String> bones(Parts.Key key, Cel cel) {
        Rectangle bulk = cel.bulk();
        Point2D hips = joints.get("hips");
        return switch (key.part()) {
            case UPPER_ARM -> List.of(JointPlaces.bone("shoulder" + key.side()));
            case FOREARM -> List.of(JointPlaces.bone("elbow" + key.side()));
            case BACK_HAIR, FRONT_HAIR ->
                bulk.getMaxY() > head.getMaxY() + LONG_HAIR * head.getHeight()
                        ? hanging(key, bulk, Math.max(bulk.y, head.getCenterY()), 14)
                        : key.part().bones();
            case SKIRT ->
                bulk.getMaxY() > hips.getY() + draft.placement.millimetres(40)
                        ? hanging(key, bulk, Math.max(bulk.y, hips.getY()), 8)
                        : key.part().bones();
            case TAIL -> {
                Line2D tail = Arms.ends(cel, hips);
                ObjectNode bone = draft.bone("tail", tail.getP1())
                        .put("parent", "hips")
                        .set("tip", WearableDraft.place(tail.getP2()));
                bone.putObject("spring").put("gravity", 0);
                ArrayNode keys = bone.putObject("loop").put("period", 2.6).putArray("keys");
                keys.addObject().put("turn", 0);
                keys.addObject().put("turn", 5);
                yield List.of("tail");
            }
            default -> key.part().bones();
        };
    }

    /** Hangs two chains of two springs side by side, from a row down to the artwork's lower edge. */
    private List<String> hanging(Parts.Key key, Rectangle bulk, double top, int degrees) {
        List<String> bones = new ArrayList<>(key.part().bones());
        for (int chain = 1; chain <= 2; chain++) {
            double x = bulk.x + bulk.width * (2 * chain - 1) / 4.0;
            String parent = bones.get(0);
            for (int link = 0; link < 2; link++) {
                String name = key.label() + "-" + chain + "-" + (link + 1);
                double length = (bulk.getMaxY() - top) / 2;
                ObjectNode bone = draft.bone(name, new Point2D.Double(x, top + link * length))
                        .put("parent", parent);
                bone.set("tip", WearableDraft.numbers(x, top + (link + 1) * length));
                bone.putObject("spring").put("limit", degrees);
                bones.add(name);
                parent = name;
            }
        }
        return bones;
    }
}
