package mudra.speech.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import mudra.api.base.Note;
import mudra.api.clip.Clip;
import mudra.api.speech.MouthOptions;
import mudra.api.speech.Sound;
import org.junit.jupiter.api.Test;

class TextMoutherTest {
    private static final List<Sound> MA = List.of(new Sound("viseme_PP", 0.1), new Sound("viseme_aa", 0.3));

    private final List<Note> notes = new ArrayList<>();

    private Clip mouth(List<Sound> sounds, double speed, OptionalDouble seconds) {
        return new TextMouther().mouth("ma", sounds, new MouthOptions(Optional.empty(), speed, seconds), notes::add);
    }

    @Test
    void theSpeedOrTheTimeSetsTheLength() {
        // The sounds take 0.4 s, and the return to rest 0.1 s.
        assertThat(mouth(MA, 0.5, OptionalDouble.empty()).duration()).isCloseTo(1, within(1e-3));
        assertThat(mouth(MA, 0.5, OptionalDouble.of(2)).duration()).isCloseTo(2, within(1e-3));
        assertThat(notes).isEmpty();
    }

    @Test
    void theLipsKeepTheirTimeToCloseWithANote() {
        assertThat(mouth(MA, 1, OptionalDouble.of(0.01)).duration()).isGreaterThan(0.05);
        assertThat(notes).singleElement().asString().contains("not 0.01 s");
    }

    @Test
    void silenceIsRefused() {
        assertThatThrownBy(() -> mouth(List.of(), 1, OptionalDouble.empty()))
                .hasMessageContaining("nothing to pronounce");
    }
}
