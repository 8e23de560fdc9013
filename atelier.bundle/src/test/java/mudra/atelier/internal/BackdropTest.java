package mudra.atelier.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import mudra.io.drawing.Cel;
import org.junit.jupiter.api.Test;

class BackdropTest {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int BLACK = 0xFF000000;
    private static final Rectangle CANVAS = new Rectangle(20, 20);
    private static final Rectangle SHAPE = new Rectangle(5, 5, 10, 10);

    @Test
    void thePaperGoesButItsColourInsideAnOutlineStays() {
        Rectangle inside = new Rectangle(7, 7, 6, 6);
        Cel ring = Cel.of(CANVAS, (x, y) -> SHAPE.contains(x, y) && !inside.contains(x, y) ? BLACK : WHITE);

        Cel cut = Backdrop.withoutPaper(ring, false);

        assertThat(cut.area()).isEqualTo(SHAPE);
        assertThat(cut.at(10, 10)).isEqualTo(WHITE);
    }

    @Test
    void theGuideGoesButSolidPaintOfItsColourStays() {
        Cel painted = Cel.of(CANVAS, (x, y) -> (SHAPE.contains(x, y) ? 255 : 60) << 24 | Template.BLUE);

        assertThat(Backdrop.withoutGuide(painted).area()).isEqualTo(SHAPE);
    }
}
