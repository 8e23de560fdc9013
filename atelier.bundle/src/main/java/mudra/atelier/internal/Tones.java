package mudra.atelier.internal;

import java.awt.Color;
import java.awt.Rectangle;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import mudra.api.draw.ColorPair;
import mudra.io.drawing.Cel;
import mudra.io.text.Colors;
import mudra.kinematics.Scalars;

/**
 * Artwork split in two: a layer that lies on the line between two colours, and over it a fixed layer of ink and other
 * colours. Together they give the artwork back.
 */
record Tones(Cel ramp, Cel fixed) {
    /** Channel differences: up to the first a colour is on the line, and from the last it is wholly fixed. */
    private static final int ON_LINE = 2;

    private static final int NEAR = 45;
    private static final int FAR = 85;
    private static final int DARKEST_BASE = 70;

    /** Finds the commonest colour that is not ink, and the commonest of the same hue that is its shadow or its light. */
    static ColorPair find(Cel art) {
        Map<Integer, long[]> bins = new TreeMap<>();
        for (int pixel : art.pixels()) {
            if (pixel >>> 24 > 0) {
                long[] bin = bins.computeIfAbsent(pixel & 0xF8F8F8, key -> new long[4]);
                bin[3] += pixel >>> 24;
                for (int channel = 0; channel < 3; channel++) {
                    bin[channel] += (long) (pixel >>> 24) * (pixel >> (8 * channel) & 255);
                }
            }
        }
        Map<Integer, Long> counts = new TreeMap<>();
        bins.values()
                .forEach(bin -> counts.put(
                        0xFF000000 | (int) ((bin[2] / bin[3]) << 16 | (bin[1] / bin[3]) << 8 | bin[0] / bin[3]),
                        bin[3]));
        int base = Collections.max(
                        counts.entrySet(),
                        Comparator.comparingDouble(count ->
                                count.getValue() * (Backdrop.distance(count.getKey(), 0) < DARKEST_BASE ? 0.3 : 1)))
                .getKey();
        long least = counts.getOrDefault(base, 0L) / 100;
        int second = counts.entrySet().stream()
                .filter(count -> count.getValue() > least && isToneOf(base, count.getKey()))
                .max(Comparator.comparingDouble(count -> (double) count.getValue()
                        * Backdrop.distance(base, count.getKey())
                        * (brightness(count.getKey()) < brightness(base) ? 4 : 1)))
                .map(Map.Entry::getKey)
                .orElse(Colors.mix(base, 0, 0.22));
        if (second == base) {
            return new ColorPair(Colors.mix(base, 0xFFFFFF, 0.1), base);
        }
        return brightness(second) < brightness(base) ? new ColorPair(base, second) : new ColorPair(second, base);
    }

    private static boolean isToneOf(int base, int other) {
        float[] one = Color.RGBtoHSB(base >> 16 & 255, base >> 8 & 255, base & 255, null);
        float[] two = Color.RGBtoHSB(other >> 16 & 255, other >> 8 & 255, other & 255, null);
        double hue = Math.abs(one[0] - two[0]);
        return Backdrop.distance(base, other) >= 14
                && Math.min(one[2], two[2]) >= 0.5 * Math.max(one[2], two[2])
                && Math.abs(one[1] - two[1]) < 0.35
                && (Math.min(hue, 1 - hue) < 0.08 || Math.max(one[1], two[1]) < 0.2);
    }

    static Tones split(Cel art, ColorPair pair) {
        Rectangle area = art.area();
        Cel ramp = new Cel(area);
        Cel fixed = new Cel(area);
        for (int i = 0; i < art.pixels().length; i++) {
            int pixel = art.pixels()[i];
            double alpha = (pixel >>> 24) / 255.0;
            if (alpha == 0) {
                continue;
            }
            int tone = Colors.mix(pair.first(), pair.second(), position(pixel, pair));
            double cover = cover(pixel, tone);
            double over = alpha * cover;
            // Paint goes on under solid ink, or filtering would open a seam; but not at the edge, where it would bleed.
            double under = over < 1
                    ? (alpha - over) / (1 - over)
                    : isInside(art, area.x + i % area.width, area.y + i / area.width) ? 1 : 0;
            ramp.pixels()[i] = withAlpha(tone, under);
            fixed.pixels()[i] = cover == 0 ? 0 : withAlpha(Colors.mix(tone, pixel, 1 / cover), over);
        }
        return new Tones(ramp.trimmed(), fixed.trimmed());
    }

    private static boolean isInside(Cel art, int x, int y) {
        return (art.alpha(x - 2, y) & art.alpha(x + 2, y) & art.alpha(x, y - 2) & art.alpha(x, y + 2)) == 255;
    }

    private static double position(int pixel, ColorPair pair) {
        double along = 0;
        double length = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            double step = (pair.second() >> shift & 255) - (pair.first() >> shift & 255);
            along += step * ((pixel >> shift & 255) - (pair.first() >> shift & 255));
            length += step * step;
        }
        return length == 0 ? 0 : Scalars.clamp(along / length, 0, 1);
    }

    /** Returns how opaque a fixed colour over the tone must be to give the pixel; the further off, the more so. */
    private static double cover(int pixel, int tone) {
        double cover = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = tone >> shift & 255;
            int change = (pixel >> shift & 255) - from;
            if (Math.abs(change) > ON_LINE) {
                cover = Math.max(cover, (Math.abs(change) - 1.0) / (change > 0 ? 255 - from : from));
            }
        }
        double foreign = (Backdrop.distance(pixel, tone) - NEAR) / (double) (FAR - NEAR);
        return Math.min(1, Math.max(1.25 * cover, foreign));
    }

    private static int withAlpha(int colour, double alpha) {
        return (int) Math.round(255 * alpha) << 24 | (colour & 0xFFFFFF);
    }

    private static int brightness(int colour) {
        return 3 * (colour >> 16 & 255) + 6 * (colour >> 8 & 255) + (colour & 255);
    }
}
