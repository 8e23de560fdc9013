package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import mudra.api.draw.ColorPair;
import mudra.api.draw.Picture;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Look;
import mudra.api.puppet.WardrobeEntry;
import mudra.api.video.FilmOptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The looks that ship, measured on their drawn pixels. */
class ReadyLooksTest extends OnStand {
    private static final int SIZE = 360;
    private static final int TOP_MARK = 0xFF00FF00;
    private static final int SKIN_MARK = 0xFFFF00FF;
    /** What WCAG 2 asks of a graphic against the colours next to it. */
    private static final double LEAST_CONTRAST = 3;

    static List<String> looks() {
        try (Stand stand = new Stand()) {
            return stand.job.wardrobe().stream()
                    .filter(entry -> entry.slots().contains("look"))
                    .map(WardrobeEntry::id)
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("looks")
    void aLookDrawsWithNoNoteAndItsTopContrastsWithItsSkin(String id) {
        Look look = stand.job.look(id);
        int[] drawn = draw(look);
        assertThat(stand.notes).isEmpty();

        int[] marks = draw(marked(look));
        double top = medianLuminance(drawn, marks, TOP_MARK);
        double skin = medianLuminance(drawn, marks, SKIN_MARK);
        assertThat((Math.max(top, skin) + 0.05) / (Math.min(top, skin) + 0.05)).isGreaterThanOrEqualTo(LEAST_CONTRAST);
    }

    private int[] draw(Look look) {
        Picture picture = new Picture(SIZE, SIZE);
        stand.job
                .film(
                        stand.clip("{'t': 0}"),
                        FilmOptions.DEFAULT
                                .withLook(look)
                                .withFraming(Framing.FULL)
                                .withSize(SIZE, SIZE))
                .draw(0, picture);
        return picture.pixels();
    }

    /** Returns the look with its top and its skin in flat colours that tell where each is drawn. */
    private static Look marked(Look look) {
        Map<String, ColorPair> colors = new HashMap<>(look.colors());
        colors.put("top", new ColorPair(TOP_MARK, TOP_MARK));
        colors.put("skin", new ColorPair(SKIN_MARK, SKIN_MARK));
        return new Look(look.place(), look.body(), colors, look.face(), look.handScale(), look.wear(), look.folder());
    }

    private static double medianLuminance(int[] drawn, int[] marks, int mark) {
        double[] sorted = IntStream.range(0, drawn.length)
                .filter(i -> marks[i] == mark)
                .mapToDouble(i -> luminance(drawn[i]))
                .sorted()
                .toArray();
        assertThat(sorted).as("pixels marked %08X", mark).hasSizeGreaterThan(50);
        return sorted[sorted.length / 2];
    }

    private static double luminance(int rgb) {
        return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
    }

    private static double linear(int channel) {
        double value = (channel & 255) / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
