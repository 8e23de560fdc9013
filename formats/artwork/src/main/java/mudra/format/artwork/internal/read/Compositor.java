package mudra.format.artwork.internal.read;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import mudra.api.base.Notes;
import mudra.io.drawing.Cel;
import mudra.io.drawing.DrawingLayer;
import mudra.io.text.Text;

/** Flattens some of a drawing's layers, and bakes their opacity, masks, clipping, blend modes and blending ranges. */
record Compositor(FileDrawing drawing, Predicate<DrawingLayer> wanted, Notes notes) {
    private record Coat(FileLayer layer, Cel cel) {}

    Cel flatten() {
        return drawing.root().profile.converted(content(drawing.root()).trimmed());
    }

    private Cel content(FileLayer layer) {
        Cel cel = Cel.EMPTY;
        if (!layer.children.isEmpty()) {
            List<Coat> coats = new ArrayList<>();
            gather(layer, coats);
            cel = merge(coats);
        } else if (wanted.test(layer)) {
            cel = layer.paint().within(drawing.canvas());
        }
        if (!cel.isEmpty() || wanted.test(layer)) {
            layer.losses.forEach(loss -> note(layer, loss));
        }
        for (Supplier<IntBinaryOperator> mask : cel.isEmpty() ? List.<Supplier<IntBinaryOperator>>of() : layer.masks) {
            IntBinaryOperator shown = mask.get();
            Cel whole = cel;
            cel = Cel.of(whole.area(), (x, y) -> Blend.faded(whole.at(x, y), shown.applyAsInt(x, y) / 255.0));
        }
        return cel;
    }

    private void gather(FileLayer group, List<Coat> coats) {
        List<FileLayer> layers = group.children;
        for (int i = 0; i < layers.size(); ) {
            FileLayer base = layers.get(i++);
            List<FileLayer> clipped = new ArrayList<>();
            while (i < layers.size() && layers.get(i).clipped) {
                clipped.add(layers.get(i++));
            }
            clipped.removeIf(layer -> !layer.visible);
            if (!base.visible) {
                continue;
            }
            if (base.passThrough
                    && base.opacity == 1
                    && base.masks.isEmpty()
                    && base.ranges.isEmpty()
                    && base.losses.isEmpty()
                    && clipped.isEmpty()) {
                gather(base, coats);
                continue;
            }
            Cel cel = content(base);
            for (FileLayer layer : clipped) {
                Cel below = cel;
                Cel above = content(layer);
                cel = Cel.of(below.area(), (x, y) -> layer.lay(below.at(x, y), above.at(x, y), true));
            }
            if (!cel.isEmpty()) {
                coats.add(new Coat(base, cel));
            }
        }
    }

    private Cel merge(List<Coat> coats) {
        Rectangle whole = coats.stream()
                .map(coat -> coat.cel.area())
                .reduce(Rectangle::union)
                .orElse(new Rectangle());
        Cel merged = new Cel(whole);
        int[] pixels = merged.pixels();
        for (Coat coat : coats) {
            Blend blend = coat.layer.blend;
            Rectangle area = blend == Blend.DST_IN ? whole : coat.cel.area();
            boolean bare = false;
            for (int y = area.y; y < area.y + area.height; y++) {
                for (int x = area.x, i = (y - whole.y) * whole.width + x - whole.x; x < area.x + area.width; x++, i++) {
                    int above = coat.cel.at(x, y);
                    bare |= pixels[i] >>> 24 == 0 && above >>> 24 != 0;
                    pixels[i] = coat.layer.lay(pixels[i], above, coat.layer.atop);
                }
            }
            if (bare && coat.layer.ranges.looksUnder()) {
                note(coat.layer, "its blending ranges for underlying layers see only paint of its own part and group");
            }
            if (bare && !coat.layer.atop && blend != Blend.NORMAL && blend.compareTo(Blend.SRC_ATOP) < 0) {
                note(
                        coat.layer,
                        "its blend mode " + blend.label()
                                + " is kept only over paint of its own part and group, and is normal elsewhere");
            }
        }
        return merged;
    }

    private void note(FileLayer layer, String text) {
        notes.add(drawing.file(), "layer " + Text.quote(layer.name) + ": " + text);
    }
}
