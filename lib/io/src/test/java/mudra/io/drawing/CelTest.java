package mudra.io.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import org.junit.jupiter.api.Test;

class CelTest {
    /** 0.6 of blue on 0.2 of red has an alpha of 0.68, of which 0.08 is red. */
    @Test
    void paintIsLaidOnPaintByItsAlpha() {
        Cel red = Cel.of(new Rectangle(0, 0, 2, 1), (x, y) -> 0x33FF0000);
        Cel blue = Cel.of(new Rectangle(1, 0, 2, 1), (x, y) -> 0x990000FF);

        assertThat(red.under(blue).pixels()).containsExactly(0x33FF0000, 0xAD1E00E1, 0x990000FF);
    }
}
