package mudra.format.artwork.internal.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.weisj.jsvg.renderer.output.Output;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.format.artwork.internal.ArtworkFiles;
import mudra.io.drawing.Drawing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SvgLimitsTest {
    private static final String BLUR = "<filter id='f'><feGaussianBlur stdDeviation='%s'/></filter>";

    @Test
    void aDrawingPastItsTimeIsRefused() {
        CountDownLatch never = new CountDownLatch(1);
        SvgTimeLimit time = new SvgTimeLimit("art.svg", 0);

        assertThatThrownBy(() -> time.run(() -> {
                    never.await();
                    return 0;
                }))
                .isInstanceOf(MudraException.class)
                .hasMessageContainingAll("art.svg", "limit of 0 seconds", "Simplify");
    }

    @Test
    void anInterruptedThreadDrawsNoMoreShapes() {
        Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB).createGraphics();
        Output child =
                SvgTimeLimit.stoppable(Output.createForGraphics(graphics)).createChild();

        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> child.fillShape(new Rectangle(1, 1))).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e-8", "1e-8px", "1e-8em"})
    void refusesDashesTooFineToDraw(String length) {
        assertThatThrownBy(() -> read("<path stroke='red' stroke-dasharray='" + length + "' d='M0 9H99'/>"))
                .isInstanceOf(MudraException.class)
                .hasMessageContainingAll("art.svg", "100000 dashes");
    }

    @Test
    void takesHundredsOfSmallBlursAsIllustrationsHave() {
        Drawing drawing = read(BLUR.formatted(0.3) + "<circle cx='50' cy='50' r='4' filter='url(#f)'/>".repeat(500));
        assertThat(drawing.root().children()).hasSize(1);
    }

    /** JSVG 2.2.0 reads outside its picture for this filter. */
    @Test
    void aFailureOfTheRendererIsAPlainError() {
        Drawing drawing = read("<filter id='f'><feDisplacementMap in2='SourceGraphic' scale='2'/></filter>"
                + "<circle cx='50' cy='50' r='50' filter='url(#f)'/>");
        assertThatThrownBy(() -> drawing.flatten(layer -> true, Notes.IGNORED))
                .isInstanceOf(MudraException.class)
                .hasMessageContaining("the renderer fails");
    }

    private static Drawing read(String shapes) {
        String svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>" + shapes + "</svg>";
        return new ArtworkFiles().read(Source.of("art.svg", svg.getBytes(StandardCharsets.UTF_8)), Notes.IGNORED);
    }
}
