package mudra.format.artwork.internal.read;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Photoshop's "Blend If": a layer shows only where its own values, and those under it, lie within ranges. */
final class BlendingRanges {
    static final BlendingRanges NONE = new BlendingRanges(ByteBuffer.allocate(0), PsdPixels.RGB);

    private static final int GREY = -1;
    private static final int WHOLE = 0x0000FFFF;

    /** The layer fades in between the first two values, and out between the last two. */
    private record Range(int channel, boolean under, int start, int full, int fading, int end) {
        double share(int pixel) {
            double value = channel == GREY
                    ? (double) Math.round(0.3 * (pixel >> 16 & 255) + 0.59 * (pixel >> 8 & 255) + 0.11 * (pixel & 255))
                    : pixel >> (16 - 8 * channel) & 255;
            double in = value >= full ? 1 : value <= start ? 0 : (value - start) / (full - start);
            double out = value <= fading ? 1 : value >= end ? 0 : (end - value) / (end - fading);
            // Sliders that have crossed show both ends and hide the middle.
            return start > end ? Math.max(in, out) : Math.min(in, out);
        }
    }

    private final List<Range> ranges = new ArrayList<>();
    private boolean complete = true;

    /** The data has two ranges for grey and then two for each channel: the layer's own, and the one for what is under it. */
    BlendingRanges(ByteBuffer data, int mode) {
        int channels = mode == PsdPixels.CMYK ? 4 : mode == PsdPixels.RGB || mode == PsdPixels.LAB ? 3 : 1;
        for (int i = 0; i < 2 * (channels + 1) && data.remaining() >= Integer.BYTES; i++) {
            int values = data.getInt();
            int channel = i / 2 - 1;
            if (values == WHOLE || (channel == GREY && (channels == 1 || mode == PsdPixels.LAB))) {
                continue;
            }
            if (channel != GREY && (mode == PsdPixels.CMYK || mode == PsdPixels.LAB)) {
                complete = false;
            } else {
                ranges.add(new Range(
                        channel, i % 2 == 1, values >>> 24, values >> 16 & 255, values >> 8 & 255, values & 255));
            }
        }
    }

    /** Tells whether all could be kept. Layers are blended in RGB, where inks and Lab's channels are gone. */
    boolean isComplete() {
        return complete;
    }

    boolean isEmpty() {
        return ranges.isEmpty();
    }

    boolean looksUnder() {
        return ranges.stream().anyMatch(Range::under);
    }

    /** Returns the share of a pixel that shows. What is clear under it hides nothing. */
    double share(int below, int above) {
        double share = 1;
        for (Range range : ranges) {
            share *= range.under ? 1 - (1 - range.share(below)) * (below >>> 24) / 255 : range.share(above);
        }
        return share;
    }
}
