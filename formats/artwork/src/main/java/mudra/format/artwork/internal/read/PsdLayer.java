package mudra.format.artwork.internal.read;

import java.awt.Rectangle;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import mudra.io.drawing.Cel;

/** One entry in a Photoshop file's list of layers, with its masks and pixels. */
final class PsdLayer {
    private static final Set<String> ADJUSTMENTS = Set.of(
            "brit", "levl", "curv", "expA", "vibA", "hue ", "hue2", "blnc", "blwh", "phfl", "mixr", "clrL", "nvrt",
            "post", "thrs", "grdm", "selc");
    private static final Set<String> FILLS = Set.of("SoCo", "GdFl", "PtFl", "vscg");
    private static final int ALPHA = -1;
    private static final int MASK = -2;
    private static final int SECOND_MASK = -3;

    final FileLayer layer;

    /** 0 is a layer, 1 and 2 are groups, and 3 is the divider under a group's layers. */
    final int kind;

    private final String file;
    private final PixelBudget budget;
    private final PsdPixels pixels;
    private final Map<Integer, Integer> lengths = new LinkedHashMap<>();
    private final Map<Integer, ByteBuffer> bytes = new HashMap<>();
    private int vectorDensity = 255;

    PsdLayer(String file, PixelBudget budget, PsdPixels pixels, Rectangle canvas, ByteBuffer in) {
        this.file = file;
        this.budget = budget;
        this.pixels = pixels;
        Rectangle area = rectangle(in);
        for (int count = in.getShort(); count > 0; count--) {
            lengths.put((int) in.getShort(), PsdBlocks.length(in, pixels.large()));
        }
        String blend = PsdBlocks.text(in, 8).substring(4);
        ByteBuffer flags = PsdBlocks.take(in, 4);
        ByteBuffer extra = PsdBlocks.block(in, false);
        ByteBuffer mask = PsdBlocks.block(extra, false);
        BlendingRanges ranges = new BlendingRanges(PsdBlocks.block(extra, false), pixels.mode());
        String name = legacyName(PsdBlocks.take(extra, extra.get() & 255));
        Map<String, ByteBuffer> tags = PsdBlocks.tags(extra, pixels.large());
        ByteBuffer unicode = tags.get("luni");
        if (unicode != null) {
            name = StandardCharsets.UTF_16BE
                    .decode(PsdBlocks.take(unicode, 2 * unicode.getInt()))
                    .toString();
        }
        layer = new FileLayer(name.replace("\0", ""));
        ByteBuffer section = tags.getOrDefault("lsct", tags.get("lsdk"));
        if (section != null && section.limit() >= 12) {
            blend = PsdBlocks.text(section.slice(8, 4), 4);
        }
        layer.passThrough = blend.equals("pass");
        layer.blendAs(layer.passThrough ? "norm" : blend);
        ByteBuffer fill = tags.get("iOpa");
        layer.opacity = (flags.get(0) & 255) / 255.0 * (fill == null ? 1 : (fill.get(0) & 255) / 255.0);
        layer.ranges = ranges;
        layer.clipped = flags.get(1) != 0;
        layer.visible = (flags.get(2) & 2) == 0;
        kind = section == null ? 0 : section.getInt(0);
        if (kind == 0 && !area.isEmpty()) {
            layer.source =
                    () -> PsdBlocks.guarded(file, () -> budget.keep(paint(area).trimmed()));
        }
        boolean outlineBaked = mask.hasRemaining() && masks(mask);
        ByteBuffer outline = tags.getOrDefault("vmsk", tags.get("vsms"));
        // A shape's pixels are stored already cut to its outline.
        if (outline != null && !outlineBaked && Collections.disjoint(tags.keySet(), FILLS)) {
            PsdVectorMask drawn = new PsdVectorMask(outline, canvas);
            if (drawn.isOn()) {
                addMask(vectorDensity, () -> drawn.draw()::alpha);
            }
        }
        noteLosses(layer, tags.keySet(), area.isEmpty());
    }

    /** Takes the layer's channels, which come after all layers' entries. */
    void takeChannels(ByteBuffer in) {
        lengths.forEach((id, length) -> bytes.put(id, PsdBlocks.take(in, length)));
    }

    /** The old name field has no stated encoding. Writers that give no other name mostly use UTF-8. */
    private static String legacyName(ByteBuffer name) {
        String utf8 = StandardCharsets.UTF_8.decode(name.duplicate()).toString();
        return utf8.indexOf(0xFFFD) < 0 ? utf8 : PsdBlocks.text(name, name.remaining());
    }

    private static void noteLosses(FileLayer layer, Set<String> tags, boolean empty) {
        boolean fill = !Collections.disjoint(tags, FILLS);
        if (!Collections.disjoint(tags, ADJUSTMENTS) || (fill && empty)) {
            layer.losses.add("an adjustment or fill layer holds no pixels, and is left out; merge it down");
        }
        if (tags.contains("lfx2") || tags.contains("lmfx") || tags.contains("lrFX")) {
            layer.losses.add("its layer effects are left out; rasterise them");
        }
        if (!layer.ranges.isComplete()) {
            layer.losses.add("its blending ranges for single CMYK or Lab channels are left out; merge it down");
        }
    }

    /** Adds the masks that are turned on, and tells whether the first was drawn from a vector mask. */
    private boolean masks(ByteBuffer in) {
        Rectangle area = rectangle(in);
        int outside = in.get() & 255;
        int flags = in.get();
        // Adobe's text puts the parameters before the second mask, but files have them after it.
        ByteBuffer second = lengths.containsKey(SECOND_MASK) && in.remaining() >= 18 ? PsdBlocks.take(in, 18) : null;
        int given = (flags & 16) != 0 && in.hasRemaining() ? in.get() : 0;
        int paintedDensity = density(in, given);
        vectorDensity = density(in, given >> 2);
        boolean fromVector = (flags & 8) != 0;
        mask(MASK, area, outside, flags, fromVector ? vectorDensity : paintedDensity);
        if (second != null) {
            int secondFlags = second.get();
            int secondOutside = second.get() & 255;
            mask(SECOND_MASK, rectangle(second), secondOutside, secondFlags, paintedDensity);
        }
        return fromVector;
    }

    /** Reads a density from 0 to 255 and a feather, each there only if its bit is set. */
    private int density(ByteBuffer in, int given) {
        int density = (given & 1) != 0 ? in.get() & 255 : 255;
        if ((given & 2) != 0 && in.getDouble() > 0) {
            layer.losses.add("its mask's feather is left out");
        }
        return density;
    }

    private void mask(int channel, Rectangle area, int outside, int flags, int density) {
        if ((flags & 2) == 0 && lengths.containsKey(channel)) {
            addMask(density, () -> {
                byte[] plane = PsdBlocks.guarded(file, () -> plane(channel, area));
                return (x, y) -> area.contains(x, y) ? plane[(y - area.y) * area.width + x - area.x] & 255 : outside;
            });
        }
    }

    private void addMask(int density, Supplier<IntBinaryOperator> mask) {
        layer.masks.add(() -> {
            IntBinaryOperator shown = mask.get();
            return (x, y) -> 255 - (255 - shown.applyAsInt(x, y)) * density / 255;
        });
    }

    private Cel paint(Rectangle area) {
        byte[][] planes = new byte[pixels.colourChannels()][];
        Arrays.setAll(planes, channel -> plane(channel, area));
        byte[] alpha = bytes.containsKey(ALPHA) ? plane(ALPHA, area) : null;
        int[] colours = pixels.colours(planes);
        Arrays.setAll(colours, i -> (alpha == null ? 255 : alpha[i]) << 24 | colours[i]);
        return new Cel(area, colours);
    }

    private byte[] plane(int channel, Rectangle area) {
        ByteBuffer stored = bytes.getOrDefault(channel, ByteBuffer.allocate(0));
        return area.isEmpty()
                ? new byte[0]
                : new PsdRows(pixels, stored.duplicate(), area.width, area.height).next(area.height, channel >= 0);
    }

    private Rectangle rectangle(ByteBuffer in) {
        long top = in.getInt();
        long left = in.getInt();
        long bottom = in.getInt();
        return budget.area(left, top, Math.max(0, in.getInt() - left), Math.max(0, bottom - top));
    }
}
