package mudra.atelier.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import mudra.api.base.Notes;
import mudra.io.drawing.Cel;

/** Makes drawn eyes blink, brows rise and a mouth open, by tracing their outlines. The parts that it rigs are removed from the list. */
record FaceRigger(WearableDraft draft, Parts parts, JointPlaces joints, String file, Notes notes) {
    private static final int STEPS = 8;

    void rig(Function<ArtPart, String> colors, boolean hideable) {
        for (ArtPart part : List.of(ArtPart.EYES, ArtPart.BROWS, ArtPart.MOUTH)) {
            if (!parts.has(part)) {
                continue;
            }
            if (!canMove(part)) {
                notes.add(
                        file,
                        "the " + part.label() + " cannot move: draw the face from the front, even about the midline");
                continue;
            }
            Cel art = parts.take(part, "");
            int before = draft.json.path("meshes").size();
            switch (part) {
                case EYES -> eyes(art, colors.apply(ArtPart.IRISES));
                case BROWS -> brows(left(art), colors.apply(part));
                default -> mouth(art);
            }
            if (hideable) {
                draft.json
                        .path("meshes")
                        .valueStream()
                        .skip(before)
                        .forEach(mesh -> ((ObjectNode) mesh).put("part", part.label()));
            }
        }
    }

    /** A pair must be drawn on the left alone, or alike on both sides. */
    private boolean canMove(ArtPart part) {
        Cel art = parts.get(part);
        Rectangle bulk = art.bulk();
        boolean even = Math.abs(bulk.getCenterX() - draft.placement.midline()) < 0.06 * bulk.width;
        return part == ArtPart.MOUTH
                ? bulk.width > 2 * STEPS
                : left(art).bulk().width > 2 * STEPS && (even || bulk.x > draft.placement.midline());
    }

    private Cel left(Cel pair) {
        return pair.where(place -> place.getX() >= draft.placement.midline());
    }

    private void eyes(Cel both, String colors) {
        Cel eye = left(both);
        List<Point2D> upper = trace(eye, 0, STEPS);
        List<Point2D> lower = trace(eye, 1, STEPS);
        for (int end : new int[] {0, STEPS}) {
            upper.set(end, Arms.between(upper.get(end), lower.get(end), 0.5));
            lower.set(end, upper.get(end));
        }
        draft.line("upperLid", upper);
        draft.line("lowerLid", lower);
        Cel opening = Cel.of(eye.area(), (x, y) -> eye.at(x, y) | 0xFFFFFF);
        add("eye-opening", "leftEye", "eye_opening", 520, opening, "")
                .put("mirror", true)
                .put("drawn", false);
        Cel irises = parts.take(ArtPart.IRISES, "");
        boolean onlyLeft = eye.area().equals(both.area());
        for (String side : onlyLeft ? List.of("-l") : JointPlaces.SIDES) {
            Predicate<Point2D> half = place -> (place.getX() >= draft.placement.midline()) == side.equals("-l");
            ObjectNode ball = add("eye" + side, JointPlaces.bone("eye" + side), "eyeball", 521, both.where(half), "");
            ball.put("clip", "eye-opening").put("mirror", onlyLeft);
            draft.addLayers(ball, "iris" + side, irises.where(half), 1, colors);
            ArrayNode layers = ball.withArrayProperty("layers");
            IntStream.range(1, layers.size()).forEach(i -> ((ObjectNode) layers.get(i)).put("slides", true));
        }
        float width = (float) Math.max(draft.placement.millimetres(2), eye.area().width / 14.0);
        Path2D lash = new Path2D.Double();
        List<Point2D> edge = trace(eye, 0, 6 * STEPS);
        lash.moveTo(edge.get(0).getX(), edge.get(0).getY());
        edge.forEach(place -> lash.lineTo(place.getX(), place.getY()));
        Cel lid = Cel.filled(SortedArt.stroked(lash, width), SortedArt.INK);
        add("upper-lid", "leftEye", "upper_lid", 523, lid, "").put("mirror", true);
    }

    private void brows(Cel brow, String colors) {
        draft.line("brow", trace(brow, 0.5, STEPS));
        add("brow", "leftBrow", "brow", ArtPart.BROWS.depth, brow, colors).put("mirror", true);
    }

    /** The mouth is drawn shut. Each lip keeps the line between them, and the inside is supplied. */
    private void mouth(Cel art) {
        draft.line("lips", trace(art, 0.5, STEPS));
        Rectangle bulk = art.bulk();
        double overlap = draft.placement.millimetres(1.6);
        double[] seam = IntStream.range(art.area().x, art.area().x + art.area().width)
                .mapToDouble(x -> row(art, x, 0.5))
                .toArray();
        ToDoubleFunction<Point2D> line = place -> seam[(int) Math.floor(place.getX()) - art.area().x];
        Cel upper = art.where(place -> place.getY() < line.applyAsDouble(place) + overlap);
        Cel lower = art.where(place -> place.getY() > line.applyAsDouble(place) - overlap);
        add("upper-lip", "mouth", "upper_lip", 546, upper, "");
        add("lower-lip", "mouth", "lower_lip", 544, lower, "");
        double wide = bulk.width;
        double x = bulk.getCenterX();
        double y = joints.get("mouth").getY();
        inside("mouth_opening", 540, new Rectangle2D.Double(x - wide / 2, y - wide / 4, wide, wide / 2), 0x45131F);
        inside("tongue", 541, new Ellipse2D.Double(x - 0.37 * wide, y, 0.74 * wide, 0.6 * wide), 0xEE7F88);
        inside(
                "lower_teeth",
                542,
                new RoundRectangle2D.Double(x - 0.33 * wide, y, 0.66 * wide, 0.16 * wide, wide / 8, wide / 8),
                0xE6E0DC);
        inside(
                "upper_teeth",
                543,
                new RoundRectangle2D.Double(
                        x - 0.4 * wide, y - 0.24 * wide, 0.8 * wide, 0.26 * wide, wide / 6, wide / 6),
                0xFFFFFF);
        Shape tip = new Ellipse2D.Double(x - 0.2 * wide, y - 0.04 * wide, 0.4 * wide, 0.34 * wide);
        add("tongue-out", "mouth", "tongue_out", 545, Cel.filled(tip, new Color(0xEE7F88)), "");
    }

    private void inside(String moves, int depth, Shape shape, int colour) {
        ObjectNode mesh = add(moves.replace('_', '-'), "mouth", moves, depth, Cel.filled(shape, new Color(colour)), "");
        if (!moves.equals("mouth_opening")) {
            mesh.put("clip", "mouth-opening");
        }
    }

    private ObjectNode add(String name, String bone, String moves, int depth, Cel art, String colors) {
        return draft.mesh(name, List.of(bone), moves, depth, art, colors);
    }

    /** Follows the paint from left to right, in steps that shorten towards its ends, where a round shape is steep. */
    private static List<Point2D> trace(Cel art, double share, int steps) {
        Rectangle bulk = art.bulk();
        List<Point2D> line = new ArrayList<>();
        for (int i = 0; i <= steps; i++) {
            double x = bulk.getCenterX() - (bulk.width / 2.0 - 1) * Math.cos(Math.PI * i / steps);
            line.add(new Point2D.Double(x, row(art, (int) Math.floor(x), share)));
        }
        return line;
    }

    /** Returns the row at a share of the way from the top of a column's paint to its bottom. */
    private static double row(Cel art, int x, double share) {
        Rectangle area = art.area();
        int[] rows = IntStream.range(area.y, area.y + area.height)
                .filter(y -> art.alpha(x, y) > 32)
                .toArray();
        return rows.length == 0 ? area.getCenterY() : rows[0] + share * (rows[rows.length - 1] + 1 - rows[0]);
    }
}
