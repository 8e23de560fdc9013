package mudra.format.video.internal.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import mudra.api.clip.Mark;
import mudra.format.video.internal.TestFilm;
import mudra.format.video.internal.sheet.ShotList.Shot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShotListTest {
    private static final TestFilm FILM = TestFilm.square(8, 8, 301, 0);

    @Test
    void oneMarkGetsTenShotsAndTheEndsTheOthers() {
        assertThat(ShotList.of(FILM.marked(List.of(new Mark("A", 4, 7)))))
                .extracting(Shot::frame)
                .containsExactly(0, 120, 130, 140, 150, 160, 170, 180, 190, 200, 210, 300);
    }

    @Test
    void everyLetterOfAnAlphabetIsShownAtItsMiddle() {
        List<Mark> letters = IntStream.range(0, 30)
                .mapToObj(i -> new Mark("L", i / 3.0, i / 3.0 + 0.2))
                .toList();
        assertThat(ShotList.of(FILM.marked(letters)))
                .hasSize(48)
                .containsAll(IntStream.range(0, 30)
                        .mapToObj(i -> new Shot(10 * i + 3, i))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 11, 12})
    void aShortFilmIsShownWholeWhereverItsMarksLie(int frames) {
        TestFilm film =
                TestFilm.square(8, 8, frames, 0).marked(List.of(new Mark("A", 0.1, 0.1), new Mark("B", 50, 60)));
        assertThat(ShotList.of(film).stream().map(Shot::frame))
                .isEqualTo(IntStream.range(0, frames).boxed().toList());
    }
}
