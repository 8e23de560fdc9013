package mudra.format.video.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInFontTest {
    /** Liberation Sans has Helvetica's widths: 722, 222 and 278 thousandths of an em for H, i and a space. */
    @Test
    void lettersStandOnTheBaselineAtTheirWidths() {
        TextLine line = BuiltInFont.set("Hi H");

        assertThat(line.width()).isCloseTo(0.722 + 0.222 + 0.278 + 0.722, within(0.002));
        assertThat(line.outline().getBounds2D().getMaxY()).isCloseTo(0, within(0.01));
        assertThat(line.outline().getBounds2D().getMinY()).isLessThan(-0.6 * TextLine.EM);
    }

    @ParameterizedTest
    @CsvSource({"Cafe\u0301 30°, true", "Tiếng Việt, true", "Γειά, true", "Привет, true", "שלום, false", "手, false"})
    void withNoSystemFontsItDrawsWhatNeedsNoShaping(String text, boolean whole) {
        assertThat(ShapedText.preferringBuiltIn(text, new SystemFonts(List::of)).isWhole())
                .isEqualTo(whole);
    }

    @Test
    void everyLetterOfTheFontCanBeSet() {
        for (char letter = ' '; letter < Character.MAX_VALUE; letter++) {
            assertThat(BuiltInFont.set(String.valueOf(letter)).width()).isBetween(0.0, 2.0);
        }
    }
}
