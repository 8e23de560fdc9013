package mudra.format.artwork.internal;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.draw.Picture;
import mudra.format.artwork.internal.read.SvgLoading;
import mudra.io.drawing.ArtLayer;
import mudra.io.drawing.Cel;
import mudra.io.drawing.PictureGraphics;
import mudra.io.text.Numbers;
import mudra.io.text.Text;
import org.w3c.dom.Element;

/**
 * Draws each top-level group of an SVG file by itself. A group's id names the layer. {@code data-density} and
 * {@code data-cell}, on the group or the root, set its resolution and its mesh's.
 */
final class SvgLayers {
    private static final double DEFAULT_DENSITY = 2;
    private static final double DEFAULT_CELL = 16;
    /** A first pass at this share of the density finds where a layer has paint. */
    private static final int SURVEY_STEP = 4;

    private SvgLayers() {}

    static List<ArtLayer> read(Path file) {
        SvgLoading loading = new SvgLoading(file.toString());
        Element root = loading.parse(Text.read(Source.of(file), Limits.DEFAULT, Notes.IGNORED));
        List<Element> groups = SvgLoading.children(root).stream()
                .filter(child -> child.getTagName().equals("g"))
                .toList();
        groups.forEach(root::removeChild);
        List<ArtLayer> layers = new ArrayList<>();
        for (Element group : groups) {
            root.appendChild(group);
            layers.add(layer(loading, root, group));
            root.removeChild(group);
        }
        return layers;
    }

    private static ArtLayer layer(SvgLoading loading, Element root, Element group) {
        String name = group.getAttribute("id");
        if (!name.matches("[\\w-]+")) {
            throw new MudraException(
                    loading.file(), "a top-level group has no plain id", "Give it one of letters, digits and hyphens.");
        }
        SVGDocument drawing = loading.load(root);
        double density = setting(root, group, "data-density", DEFAULT_DENSITY);
        Rectangle area = paintedArea(drawing, density);
        if (area.isEmpty()) {
            throw new MudraException(
                    loading.file(), "the layer " + name + " is empty", "Draw inside the view box, or remove it.");
        }
        int cell = (int) setting(root, group, "data-cell", DEFAULT_CELL);
        return new ArtLayer(name, draw(drawing, density, area), density, cell);
    }

    private static double setting(Element root, Element group, String name, double absent) {
        return Numbers.parse((group.hasAttribute(name) ? group : root).getAttribute(name))
                .orElse(absent);
    }

    private static Rectangle paintedArea(SVGDocument drawing, double density) {
        double coarse = density / SURVEY_STEP;
        Rectangle whole = AffineTransform.getScaleInstance(coarse, coarse)
                .createTransformedShape(drawing.viewBox())
                .getBounds();
        Rectangle painted = draw(drawing, coarse, whole).trimmed().area();
        if (!painted.isEmpty()) {
            painted.grow(1, 1);
        }
        return AffineTransform.getScaleInstance(SURVEY_STEP, SURVEY_STEP)
                .createTransformedShape(painted)
                .getBounds();
    }

    private static Cel draw(SVGDocument drawing, double density, Rectangle area) {
        Picture picture = new Picture(area.width, area.height);
        Graphics2D canvas = PictureGraphics.on(picture);
        canvas.translate(-area.x, -area.y);
        canvas.scale(density, density);
        drawing.renderWithPlatform(NullPlatformSupport.INSTANCE, canvas, drawing.viewBox());
        canvas.dispose();
        return Cel.of(picture, area.x, area.y);
    }
}
