package mudra.format.artwork.internal.read;

import com.github.weisj.jsvg.attributes.filter.DefaultFilterChannel;
import com.github.weisj.jsvg.attributes.filter.LayoutBounds;
import com.github.weisj.jsvg.geometry.size.FloatInsets;
import com.github.weisj.jsvg.geometry.util.GeometryUtil;
import com.github.weisj.jsvg.nodes.SVGNode;
import com.github.weisj.jsvg.nodes.filter.AbstractFilterPrimitive;
import com.github.weisj.jsvg.nodes.filter.FilterContext;
import com.github.weisj.jsvg.nodes.filter.FilterLayoutContext;
import com.github.weisj.jsvg.nodes.filter.FilterPrimitive;
import com.github.weisj.jsvg.parser.DomElement;
import com.github.weisj.jsvg.renderer.RenderContext;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mudra.io.text.Text;

/** Stands in for a filter's effects. It counts the pixels that they would cover, and has the shapes drawn unfiltered. */
final class SvgFilterMeter extends AbstractFilterPrimitive {
    /** The effects that cost more than one pass over the pixels. */
    private static final Map<String, Integer> PASSES = Map.of(
            "fegaussianblur",
            2,
            "fedropshadow",
            5,
            "feturbulence",
            8,
            "fediffuselighting",
            20,
            "feblend",
            3,
            "fedisplacementmap",
            3);

    private final List<SVGNode> effects;
    private final SvgWork work;
    private double passes = 1;
    private double visits;

    /**
     * What taking a result costs.
     *
     * @param passes an effect with one input keeps no pixels, and is worked out again each time
     * @param visits its bounds are found by visiting every effect on every way to it
     */
    private record Result(double passes, double visits) {}

    SvgFilterMeter(List<SVGNode> effects, List<? extends DomElement> elements, SvgWork work) {
        this.effects = effects;
        this.work = work;
        Map<String, Result> results = new HashMap<>();
        for (DomElement effect : elements) {
            List<Result> taken = inputs(effect).stream()
                    .map(name -> results.getOrDefault(name, new Result(0, 0)))
                    .toList();
            double own = PASSES.getOrDefault(Text.fold(effect.tagName()), 1);
            double again = taken.stream().mapToDouble(Result::passes).sum();
            boolean kept = taken.size() != 1;
            Result result = new Result(
                    kept ? 1 : 1 + again,
                    1 + taken.stream().mapToDouble(Result::visits).sum());
            results.put("", result);
            results.put(effect.attribute("result", ""), result);
            passes += kept ? own + again : own;
            visits = Math.max(visits, result.visits());
        }
    }

    @Override
    public String tagName() {
        return "feFlood";
    }

    @Override
    public void layoutFilter(RenderContext context, FilterLayoutContext layout) {
        work.add(passes * SvgWork.NEW_SURFACE + visits * SvgWork.SHAPE, "filters");
        for (SVGNode effect : effects) {
            try {
                ((FilterPrimitive) effect).layoutFilter(context, layout);
            } catch (IllegalStateException e) {
                // The renderer too passes over an effect whose input is missing.
            }
        }
        LayoutBounds.Data reach =
                layout.resultChannels().get(DefaultFilterChannel.LastResult).resolve(LayoutBounds.ComputeFlags.INITIAL);
        Rectangle2D surface = reach.bounds()
                .createIntersection(GeometryUtil.grow(layout.clipBounds(), reach.clipBoundsEscapeInsets()));
        AffineTransform toPixels = new AffineTransform(context.rootTransform());
        toPixels.concatenate(context.userSpaceTransform());
        work.add(SvgWork.area(SvgWork.inPixels(surface, toPixels)) * passes * SvgWork.FILTER, "filters");
        layout.resultChannels()
                .addResult(DefaultFilterChannel.LastResult, new LayoutBounds(new Rectangle(), new FloatInsets()));
    }

    @Override
    public void applyFilter(RenderContext context, FilterContext filter) {}

    /** Returns the names of the results that an effect takes, where an empty one is the last result. */
    private static List<String> inputs(DomElement effect) {
        return switch (Text.fold(effect.tagName())) {
            case "feflood", "feturbulence" -> List.of();
            case "feblend", "fecomposite", "fedisplacementmap" ->
                List.of(effect.attribute("in", ""), effect.attribute("in2", ""));
            case "femerge" ->
                effect.children().stream().map(node -> node.attribute("in", "")).toList();
            default -> List.of(effect.attribute("in", ""));
        };
    }
}
