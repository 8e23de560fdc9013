package mudra.io.subtitles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mudra.api.clip.Mark;
import org.junit.jupiter.api.Test;

class CaptionsTest {
    @Test
    void aCaptionLastsLongEnoughButGivesWayToTheNext() {
        String thirty = "x".repeat(30);
        assertThat(Captions.of(List.of(
                        new Mark(thirty, 9, 9),
                        new Mark("A", 0, 0.2),
                        new Mark(" ", 0.3, 0.4),
                        new Mark("B\n\nb", 0.5, 0.6),
                        new Mark("C", 1.8, 4),
                        new Mark("D", 3, 5))))
                .containsExactly(
                        new Mark("A", 0, 0.5),
                        new Mark("B b", 0.5, 1.8),
                        new Mark("C", 1.8, 3),
                        new Mark("D", 3, 5),
                        new Mark(thirty, 9, 11));
    }

    @Test
    void aMarkWithinAnotherSharesItsCaption() {
        assertThat(Captions.of(List.of(new Mark("question", 0, 4), new Mark("WHO", 1, 2))))
                .containsExactly(
                        new Mark("question", 0, 1), new Mark("question / WHO", 1, 2), new Mark("question", 2, 4));
    }
}
