package mudra.format.artwork.internal.read;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import mudra.io.drawing.Cel;
import mudra.io.drawing.DrawingLayer;
import mudra.io.text.Text;
import org.jspecify.annotations.Nullable;

/** A layer or a group of an artist's file. A reader fills it in. */
final class FileLayer implements DrawingLayer {
    final String name;

    /** From the bottom up. */
    final List<FileLayer> children = new ArrayList<>();

    /** Each gives the share, from 0 to 255, that shows at an x and y. */
    final List<Supplier<IntBinaryOperator>> masks = new ArrayList<>();

    /** What it has that cannot be kept. */
    final Set<String> losses = new LinkedHashSet<>();

    boolean visible = true;

    boolean clipped;

    /** Whether a group's layers blend with what lies under the group. */
    boolean passThrough;

    /** Whether it shows only where the layers below it in its group have paint. */
    boolean atop;

    double opacity = 1;
    Blend blend = Blend.NORMAL;
    BlendingRanges ranges = BlendingRanges.NONE;

    /** Of the root: the colours in which its layers blend. */
    ColourProfile profile = ColourProfile.SRGB;

    Supplier<Cel> source = () -> Cel.EMPTY;
    private @Nullable Cel paint;

    FileLayer(String name) {
        this.name = name;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<FileLayer> children() {
        return children;
    }

    @Override
    public boolean visible() {
        return visible;
    }

    @Override
    public boolean clipped() {
        return clipped;
    }

    @Override
    public void show() {
        visible = true;
    }

    @Override
    public Cel paint() {
        if (paint == null) {
            paint = source.get();
        }
        return paint;
    }

    /** Lays one of its pixels on another. {@code keepAlpha} keeps the lower one's alpha. */
    int lay(int below, int above, boolean keepAlpha) {
        return blend.apply(below, above, opacity * ranges.share(below, above), keepAlpha);
    }

    void blendAs(String mode) {
        Blend.named(mode)
                .ifPresentOrElse(
                        known -> blend = known,
                        () -> losses.add("its blend mode " + Text.quote(mode) + " is drawn as normal"));
    }
}
