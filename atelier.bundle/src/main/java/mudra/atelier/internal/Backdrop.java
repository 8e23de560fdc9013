package mudra.atelier.internal;

import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import mudra.io.drawing.Cel;
import mudra.io.text.Colors;

/** Takes the paper and the guide out of a flattened picture. */
final class Backdrop {
    private static final int TOLERANCE = 10;

    /** A pixel on the edge of the paint counts as wholly paint at this distance from the paper's colour. */
    private static final int FULL_CONTRAST = 140;

    private Backdrop() {}

    static boolean fills(Cel cel, Rectangle canvas) {
        return cel.area().contains(canvas) && cel.within(canvas).mass() > 0.999 * canvas.width * canvas.height;
    }

    /** Clears the pixels that are the guide's translucent blue. Editors round its colour, most where it is faint. */
    static Cel withoutGuide(Cel cel) {
        return Cel.of(cel.area(), (x, y) -> {
                    int alpha = cel.alpha(x, y);
                    return alpha <= Template.STRONGEST_GUIDE + 2 && distance(cel.at(x, y), Template.BLUE) * alpha <= 600
                            ? 0
                            : cel.at(x, y);
                })
                .trimmed();
    }

    /** Clears what can be reached from the border through the corners' colour. It changes nothing if they differ. */
    static Cel withoutPaper(Cel cel, boolean guided) {
        Rectangle area = cel.area();
        int[] pixels = cel.pixels();
        int paper = pixels[0];
        if (distance(paper, pixels[area.width - 1]) > TOLERANCE) {
            return cel;
        }
        BitSet cleared = new BitSet();
        Deque<Integer> open =
                new ArrayDeque<>(List.of(0, area.width - 1, pixels.length - area.width, pixels.length - 1));
        while (!open.isEmpty()) {
            int i = open.remove();
            if (i >= 0 && i < pixels.length && !cleared.get(i) && isPaper(pixels[i], paper, guided)) {
                cleared.set(i);
                Collections.addAll(
                        open,
                        i % area.width > 0 ? i - 1 : -1,
                        (i + 1) % area.width > 0 ? i + 1 : -1,
                        i - area.width,
                        i + area.width);
            }
        }
        return Cel.of(area, (x, y) -> {
                    int i = (y - area.y) * area.width + x - area.x;
                    if (cleared.get(i)) {
                        return 0;
                    }
                    boolean edge = cleared.get(Math.max(0, i - 1))
                            || cleared.get(i + 1)
                            || cleared.get(Math.max(0, i - area.width))
                            || cleared.get(i + area.width);
                    return edge
                            ? Math.min(255, 255 * distance(pixels[i], paper) / FULL_CONTRAST) << 24
                                    | (pixels[i] & 0xFFFFFF)
                            : pixels[i];
                })
                .trimmed();
    }

    private static boolean isPaper(int pixel, int paper, boolean guided) {
        for (int alpha = 0; alpha <= (guided ? Template.STRONGEST_GUIDE : 0); alpha += TOLERANCE) {
            if (distance(pixel, Colors.mix(paper, Template.BLUE, alpha / 255.0)) <= TOLERANCE) {
                return true;
            }
        }
        return false;
    }

    /** Returns the largest difference in one colour channel. */
    static int distance(int one, int other) {
        int most = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            most = Math.max(most, Math.abs((one >> shift & 255) - (other >> shift & 255)));
        }
        return most;
    }
}
