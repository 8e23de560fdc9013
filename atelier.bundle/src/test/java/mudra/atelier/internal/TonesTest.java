package mudra.atelier.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import mudra.api.draw.ColorPair;
import mudra.io.drawing.Cel;
import org.junit.jupiter.api.Test;

class TonesTest {
    private static final int RED = 0xFFE04030;
    private static final int SHADOW = 0xFFA02C20;
    private static final int INK = 0xFF000000;
    private static final Cel ART = Cel.of(new Rectangle(20, 10), (x, y) -> x < 10 ? RED : x < 14 ? SHADOW : INK);

    @Test
    void thePairIsTheCommonestColourAndItsShadow() {
        assertThat(Tones.find(ART)).isEqualTo(new ColorPair(RED, SHADOW));
    }

    @Test
    void onlyTheInkIsFixedAndTheTwoLayersGiveTheArtworkBack() {
        Tones tones = Tones.split(ART, new ColorPair(RED, SHADOW));

        assertThat(tones.fixed().area()).isEqualTo(new Rectangle(14, 0, 6, 10));
        assertThat(tones.ramp().under(tones.fixed()).pixels()).isEqualTo(ART.pixels());
    }
}
