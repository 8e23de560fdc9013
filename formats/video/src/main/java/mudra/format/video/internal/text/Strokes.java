package mudra.format.video.internal.text;

import java.awt.BasicStroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.IntStream;

/** Sets text in the built-in {@link Glyphs}. */
final class Strokes {
    /** Sizes in steps of the glyphs' grid. */
    private static final float EM = 8.4f;

    private static final double BASELINE = 8;
    private static final double TRACKING = 1.6;
    private static final double SPACE = 2.6;
    private static final float PEN = 0.85f;

    /** Glyphs are drawn narrower than their grid. */
    private static final double CONDENSED = 0.85;

    /** A bend whose cosine is above this stands for a curve, and any other is a corner. */
    private static final double GENTLE = 0.6;

    private Strokes() {}

    static boolean canDraw(String text) {
        return split(text).chars().allMatch(letter -> letter == '?' || glyphFor((char) letter) != '?');
    }

    static TextLine set(String text) {
        Path2D path = new Path2D.Double();
        double width = layOut(text, path);
        float scale = TextLine.EM / EM;
        path.transform(new AffineTransform(scale, 0, 0, scale, 0, -BASELINE * scale));
        BasicStroke pen = new BasicStroke(PEN * scale, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
        return new TextLine(pen.createStrokedShape(path), width / EM);
    }

    private static char glyphFor(char letter) {
        if (Glyphs.has(letter)) {
            return letter;
        }
        return Glyphs.has(Character.toUpperCase(letter)) ? Character.toUpperCase(letter) : '?';
    }

    private static String split(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD);
    }

    /** Adds a text's strokes to a path, and returns its width. */
    private static double layOut(String text, Path2D line) {
        double left = 0;
        double middle = 0;
        for (char letter : split(text).toCharArray()) {
            Path2D glyph = new Path2D.Double();
            Glyphs.strokes(glyphFor(letter)).forEach(stroke -> trace(stroke, glyph));
            Rectangle2D box = glyph.getBounds2D();
            // An accent goes on the letter before it.
            if (Character.getType(letter) != Character.NON_SPACING_MARK) {
                middle = left + box.getWidth() / 2;
                left += letter == ' ' ? SPACE : box.getWidth() + TRACKING;
            }
            line.append(
                    glyph.getPathIterator(AffineTransform.getTranslateInstance(middle - box.getCenterX(), 0)), false);
        }
        return left;
    }

    private static void trace(String stroke, Path2D glyph) {
        List<Point2D.Double> points = IntStream.range(0, stroke.length() / 2)
                .mapToObj(i ->
                        new Point2D.Double((stroke.charAt(2 * i) - '0') * CONDENSED, stroke.charAt(2 * i + 1) - '0'))
                .toList();
        glyph.moveTo(points.get(0).x, points.get(0).y);
        for (int i = 1; i < points.size(); i++) {
            Point2D.Double at = points.get(i);
            Point2D.Double from = towards(at, points.get(i - 1));
            Point2D.Double to = towards(at, points.get(Math.min(i + 1, points.size() - 1)));
            double along = (at.x - from.x) * (to.x - at.x) + (at.y - from.y) * (to.y - at.y);
            if (along > GENTLE * at.distance(from) * at.distance(to)) {
                glyph.lineTo(from.x, from.y);
                glyph.quadTo(at.x, at.y, to.x, to.y);
            } else {
                glyph.lineTo(at.x, at.y);
            }
        }
    }

    /** Returns where a curve round a point ends: half way to its neighbour, and at most one step from it. */
    private static Point2D.Double towards(Point2D.Double at, Point2D.Double neighbour) {
        double share = Math.min(0.5, 1 / at.distance(neighbour));
        return new Point2D.Double(at.x + (neighbour.x - at.x) * share, at.y + (neighbour.y - at.y) * share);
    }
}
