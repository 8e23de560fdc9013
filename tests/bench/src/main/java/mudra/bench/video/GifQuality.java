package mudra.bench.video;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.stream.Collectors;

/** How a GIF, as ffmpeg decodes it, shows the frames that were drawn. Colours differ by their furthest channel, of 255. */
final class GifQuality {
    /** Skin is within so many levels of its commonest tone, which takes in its shadows and the cheeks. */
    private static final int SKIN_RANGE = 40;

    /** A step of more than so many levels in smooth shading can be seen as a band. */
    static final int BAND = 4;

    /** A mean error above this shows other frames, not a poor palette. */
    private static final double LARGEST_MEAN_ERROR = 8;

    private final int width;
    private final int skin;
    private long errors;
    private long still;
    private long flickering;
    private long smooth;
    private long banded;

    private GifQuality(Excerpts drawn) {
        width = drawn.width();
        skin = commonestSkinTone(drawn.frames().get(0).pixels());
    }

    /** {@code filter} is ffmpeg's, and takes the excerpts from the file. */
    static GifQuality of(String gif, String filter, Excerpts drawn, Programs programs)
            throws IOException, InterruptedException {
        programs.ffmpeg("-i " + gif + " -vf " + filter + " -fps_mode passthrough -pix_fmt argb -f rawvideo shown.argb");
        Path raw = programs.folder().resolve("shown.argb");
        GifQuality quality = new GifQuality(drawn);
        int size = drawn.width() * drawn.height();
        try (InputStream in = Files.newInputStream(raw)) {
            int[] before = new int[size];
            for (int frame = 0; frame < drawn.frameCount(); frame++) {
                int[] shown = new int[size];
                ByteBuffer.wrap(in.readNBytes(Integer.BYTES * size))
                        .asIntBuffer()
                        .get(shown);
                int[] pixels = drawn.frames().get(frame).pixels();
                quality.countBands(pixels, shown);
                if (frame % Excerpts.LENGTH > 0) {
                    quality.countFlicker(drawn.frames().get(frame - 1).pixels(), pixels, before, shown);
                }
                before = shown;
            }
        } finally {
            Files.delete(raw);
        }
        if (quality.errors > LARGEST_MEAN_ERROR * size * drawn.frameCount()) {
            throw new IllegalStateException(gif + " does not show the frames that were drawn");
        }
        return quality;
    }

    /** Returns the percentage of skin pixels that were drawn the same in two frames running, and yet change. */
    double flicker() {
        return 100.0 * flickering / still;
    }

    /** Returns the percentage of one-level steps between neighbours on skin that become a {@link #BAND}. */
    double banding() {
        return 100.0 * banded / smooth;
    }

    private void countFlicker(int[] drawnBefore, int[] drawn, int[] shownBefore, int[] shown) {
        for (int i = 0; i < drawn.length; i++) {
            if (drawn[i] == drawnBefore[i] && isSkin(drawn[i])) {
                still++;
                flickering += shown[i] == shownBefore[i] ? 0 : 1;
            }
        }
    }

    private void countBands(int[] drawn, int[] shown) {
        for (int i = width; i < drawn.length; i++) {
            errors += difference(drawn[i], shown[i]);
            if (isSkin(drawn[i])) {
                countStep(drawn, shown, i, i - 1);
                countStep(drawn, shown, i, i - width);
            }
        }
    }

    private void countStep(int[] drawn, int[] shown, int one, int other) {
        if (difference(drawn[one], drawn[other]) == 1) {
            smooth++;
            banded += difference(shown[one], shown[other]) > BAND ? 1 : 0;
        }
    }

    private boolean isSkin(int color) {
        return difference(color, skin) <= SKIN_RANGE;
    }

    /** Of the default signer, only the skin is both light and warm. */
    private static int commonestSkinTone(int[] pixels) {
        Map<Integer, Long> counts = Arrays.stream(pixels)
                .filter(color -> channel(color, 16) > 180 && channel(color, 16) > channel(color, 0) + 30)
                .boxed()
                .collect(Collectors.groupingBy(color -> color, Collectors.counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static int difference(int one, int other) {
        int furthest = 0;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            furthest = Math.max(furthest, Math.abs(channel(one, shift) - channel(other, shift)));
        }
        return furthest;
    }

    private static int channel(int color, int shift) {
        return (color >> shift) & 0xFF;
    }
}
