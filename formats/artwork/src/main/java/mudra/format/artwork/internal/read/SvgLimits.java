package mudra.format.artwork.internal.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.io.text.Numbers;
import mudra.io.text.Problems;
import mudra.io.text.Text;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;

/** Refuses a small SVG that asks for endless drawing. The renderer's own count of clones overflows. */
final class SvgLimits {
    private static final int MOST_SHAPES = 100_000;

    /** The most dashes along the drawing's longer side. */
    private static final int MOST_DASHES = 100_000;

    /** These draw only where something names them. */
    private static final Set<String> DEFINITIONS =
            Set.of("defs", "symbol", "pattern", "mask", "clipPath", "marker", "filter", "metadata");

    private static final Pattern NAMED = Pattern.compile("url\\(\\s*+['\"]?#([^'\")\\s]++)");
    private static final Pattern DASHES = Pattern.compile("stroke-dasharray\\s*+:([^;}]*+)");

    private record Weight(long shapes, int depth) {}

    private final String file;
    private final Map<String, Element> byId = new HashMap<>();
    private final IdentityHashMap<Element, Weight> known = new IdentityHashMap<>();
    private double shortestDash = Double.POSITIVE_INFINITY;

    /** Checks the shapes, as they are with every clone, pattern and mask written out. */
    SvgLimits(String file, Element root) {
        this.file = file;
        index(root);
        if (weigh(root, 1).shapes > MOST_SHAPES) {
            throw new MudraException(
                    file,
                    "with its clones, the drawing has more than the limit of " + MOST_SHAPES + " shapes",
                    SvgLoading.SIMPLIFY);
        }
    }

    void checkDashes(double longerSide) {
        if (longerSide / shortestDash > MOST_DASHES) {
            throw new MudraException(
                    file,
                    "a dashed line is finer than the limit of " + MOST_DASHES + " dashes across the drawing",
                    "Make the dashes longer, or the line solid.");
        }
    }

    private void index(Element element) {
        byId.putIfAbsent(element.getAttribute("id"), element);
        noteDashes(element.getAttribute("stroke-dasharray"));
        DASHES.matcher(
                        element.getLocalName().equals("style")
                                ? element.getTextContent()
                                : element.getAttribute("style"))
                .results()
                .forEach(found -> noteDashes(found.group(1)));
        SvgLoading.children(element).forEach(this::index);
    }

    private void noteDashes(String lengths) {
        double period = Stream.of(lengths.split("[\\s,]+"))
                .flatMapToDouble(length -> Numbers.parse(length.replaceAll("[a-z%]+$", "")).stream())
                .sum();
        if (period > 0) {
            shortestDash = Math.min(shortestDash, period);
        }
    }

    private Weight weigh(Element element, int level) {
        // A shape may be clipped by a clone of itself, so one that is met again on the way down weighs nothing.
        Weight weight = known.putIfAbsent(element, new Weight(0, 0));
        if (level - 1 + (weight == null ? 1 : weight.depth) > Limits.DEFAULT.nesting()) {
            throw Problems.nestedTooDeeply(file, "its groups and clones are");
        }
        if (weight != null) {
            return weight;
        }
        long shapes = 1;
        int depth = 0;
        for (Element child : SvgLoading.children(element)) {
            Weight inner = weigh(child, level + 1);
            shapes += DEFINITIONS.contains(child.getLocalName()) ? 0 : inner.shapes;
            depth = Math.max(depth, inner.depth);
        }
        for (Element other : namedBy(element)) {
            Weight inner = weigh(other, level + 1);
            shapes += inner.shapes;
            depth = Math.max(depth, inner.depth);
        }
        boolean paint = element.getLocalName().endsWith("Gradient");
        weight = new Weight(paint ? 0 : Math.min(shapes, MOST_SHAPES + 1), depth + 1);
        known.put(element, weight);
        return weight;
    }

    private List<Element> namedBy(Element element) {
        List<String> ids = new ArrayList<>();
        NamedNodeMap attributes = element.getAttributes();
        for (int i = 0; i < attributes.getLength(); i++) {
            String value = Text.trim(attributes.item(i).getNodeValue());
            if ("href".equals(attributes.item(i).getLocalName()) && value.startsWith("#") && value.length() > 1) {
                ids.add(value.substring(1));
            }
            for (Matcher named = NAMED.matcher(value); named.find(); ) {
                ids.add(named.group(1));
            }
        }
        return ids.stream().map(byId::get).filter(Objects::nonNull).toList();
    }
}
