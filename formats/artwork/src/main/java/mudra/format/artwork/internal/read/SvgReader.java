package mudra.format.artwork.internal.read;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.drawing.Cel;
import mudra.io.text.Text;
import org.w3c.dom.Element;

/** Reads an SVG file's named groups as layers. */
public final class SvgReader {
    private static final String SVG = "http://www.w3.org/2000/svg";
    private static final Set<String> SHAPES = Set.of(
            "g",
            "a",
            "svg",
            "switch",
            "use",
            "image",
            "path",
            "rect",
            "circle",
            "ellipse",
            "line",
            "polyline",
            "polygon");
    private static final int LONGER_SIDE = 2400;

    /** Each layer is drawn by itself, so a group with more named groups than this stays one layer. */
    private static final int MOST_LAYERS = 64;

    private final String file;
    private final PixelBudget budget;
    private final SvgLoading loading;
    private final SvgTimeLimit time;
    private final Element root;
    private final Rectangle canvas = new Rectangle();
    private int layers;

    public SvgReader(Source source, PixelBudget budget, Notes notes) {
        file = source.name();
        this.budget = budget;
        loading = new SvgLoading(file, budget, notes);
        time = new SvgTimeLimit(file, SvgTimeLimit.MOST_SECONDS);
        root = loading.parse(Text.read(source, Limits.DEFAULT, notes));
    }

    public FileDrawing read() {
        if (!"svg".equals(root.getLocalName())) {
            throw new MudraException(file, "this XML is not SVG", "Give an SVG, PNG, PSD or OpenRaster file.");
        }
        loading.clean(root);
        SvgLimits limits = new SvgLimits(file, root);
        if (root.hasAttribute("viewBox")) {
            root.removeAttribute("width");
            root.removeAttribute("height");
        }
        ViewBox view = time.run(() -> loading.load(root)).viewBox();
        if (!(view.width > 0 && view.height > 0)) {
            throw new MudraException(file, "the drawing has no size", "Give it a viewBox.");
        }
        limits.checkDashes(Math.max(view.width, view.height));
        double scale = LONGER_SIDE / (double) Math.max(view.width, view.height);
        canvas.setSize(
                (int) Math.max(1, Math.round(view.width * scale)), (int) Math.max(1, Math.round(view.height * scale)));
        AffineTransform toPixels = AffineTransform.getScaleInstance(scale, scale);
        toPixels.translate(-view.x, -view.y);
        FileLayer all = new FileLayer("");
        split(root, all, List.of(), toPixels);
        return new FileDrawing(file, canvas, all, toPixels);
    }

    /** Makes a layer of each named group, and one of each run of other shapes. A path lists indices among shapes. */
    private void split(Element group, FileLayer into, List<Integer> path, AffineTransform toPixels) {
        List<Element> shapes = shapes(group);
        for (int i = 0; i < shapes.size(); ) {
            int from = i;
            Element first = shapes.get(i++);
            boolean named = isLayer(first);
            while (!named && i < shapes.size() && !isLayer(shapes.get(i))) {
                i++;
            }
            int to = i;
            FileLayer layer = new FileLayer(named ? name(first) : "");
            into.children.add(layer);
            if (named) {
                layer.visible = !style(first, "display").equals("none")
                        && !style(first, "visibility").equals("hidden");
                if (!style(first, "mix-blend-mode").isEmpty()) {
                    layer.blendAs(style(first, "mix-blend-mode"));
                }
            }
            long inner = shapes(first).stream().filter(SvgReader::isLayer).count();
            boolean whole = Set.of("", "1").contains(style(first, "opacity"))
                    && style(first, "filter").isEmpty();
            if (named && inner > 0 && (name(first).equals("joints") || (whole && layers + inner <= MOST_LAYERS))) {
                layers += (int) inner;
                layer.passThrough = layer.blend == Blend.NORMAL;
                split(
                        first,
                        layer,
                        Stream.concat(path.stream(), Stream.of(from)).toList(),
                        toPixels);
            } else {
                shapes.subList(named ? to : from, to).forEach(shape -> noteBlends(shape, layer));
                shapes(first).forEach(shape -> noteBlends(shape, layer));
                layer.source = () -> budget.keep(time.run(() -> draw(path, from, to, toPixels)));
            }
        }
    }

    private static void noteBlends(Element shape, FileLayer layer) {
        String mode = style(shape, "mix-blend-mode");
        if (!mode.isEmpty() && !mode.equals("normal")) {
            layer.losses.add("the blend mode " + mode + " of a shape is drawn as normal; set it on a named group");
        }
        shapes(shape).forEach(inner -> noteBlends(inner, layer));
    }

    private Cel draw(List<Integer> path, int from, int to, AffineTransform toPixels) {
        Element copy = (Element) root.cloneNode(true);
        Element group = copy;
        for (int step : path) {
            group = keepOnly(group, step, step + 1);
        }
        keepOnly(group, from, to);
        SVGDocument drawing = loading.load(copy);
        return Cel.drawn(canvas, graphics -> {
            graphics.transform(toPixels);
            loading.render(drawing, SvgTimeLimit.stoppable(Output.createForGraphics(graphics)));
        });
    }

    /** The other shapes become definitions, so that clones of them still draw. Returns the first that is kept, made visible. */
    private static Element keepOnly(Element group, int from, int to) {
        List<Element> shapes = shapes(group);
        Element unseen = group.getOwnerDocument().createElementNS(SVG, "defs");
        IntStream.range(0, shapes.size())
                .filter(i -> i < from || i >= to)
                .forEach(i -> unseen.appendChild(shapes.get(i)));
        group.appendChild(unseen);
        return shown(shapes.get(from));
    }

    /** A hidden layer is drawn too, if a mapping names it. */
    private static Element shown(Element shape) {
        if (isLayer(shape)) {
            shape.removeAttribute("display");
            shape.removeAttribute("visibility");
            shape.setAttribute("style", shape.getAttribute("style").replaceAll("(display|visibility)\\s*:[^;]*;?", ""));
        }
        return shape;
    }

    private static boolean isLayer(Element shape) {
        return shape.getLocalName().equals("g") && !name(shape).isEmpty();
    }

    /** Inkscape, Illustrator and Affinity each keep the name that the artist typed beside the id. */
    private static String name(Element group) {
        return Stream.of("inkscape:label", "data-name", "serif:id", "id")
                .map(group::getAttribute)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static String style(Element shape, String property) {
        Matcher declared =
                Pattern.compile("(?:^|;)\\s*" + property + "\\s*:([^;]*)").matcher(shape.getAttribute("style"));
        return Text.fold(declared.find() ? declared.group(1) : shape.getAttribute(property));
    }

    private static List<Element> shapes(Element parent) {
        return SvgLoading.children(parent).stream()
                .filter(child -> SHAPES.contains(child.getLocalName()))
                .toList();
    }
}
