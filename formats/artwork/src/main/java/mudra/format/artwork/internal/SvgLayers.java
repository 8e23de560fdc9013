package mudra.format.artwork.internal;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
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
        return new ArtLayer(name, draw(drawing, density, area), area.x, area.y, density, (int)
                setting(root, group, "data-cell", DEFAULT_CELL));
    }

    private static double setting(Element root, Element group, String name, double absent) {
        return Numbers.parse((group.hasAttribute(name) ? group : root).getAttribute(name))
                .orElse(absent);
    }

    private static Rectangle paintedArea(SVGDocument drawing, double density) {
        ViewBox view = drawing.viewBox();
        double coarse = density / SURVEY_STEP;
        Rectangle whole = new ViewBox(
                        (float) (view.x * coarse), (float) (view.y * coarse), (float) (view.width * coarse), (float)
                                (view.height * coarse))
                .getBounds();
        int[] pixels = Picture.of(draw(drawing, coarse, whole)).pixels();
        Rectangle painted = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] >>> 24 != 0) {
                painted.add(new Rectangle(
                        (whole.x + i % whole.width - 1) * SURVEY_STEP,
                        (whole.y + i / whole.width - 1) * SURVEY_STEP,
                        3 * SURVEY_STEP,
                        3 * SURVEY_STEP));
            }
        }
        return painted;
    }

    private static BufferedImage draw(SVGDocument drawing, double density, Rectangle area) {
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        canvas.translate(-area.x, -area.y);
        canvas.scale(density, density);
        drawing.renderWithPlatform(NullPlatformSupport.INSTANCE, canvas, drawing.viewBox());
        canvas.dispose();
        return image;
    }
}
