package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import mudra.api.base.FrameRate;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.draw.Picture;
import mudra.api.puppet.Look;
import mudra.api.rig.Pose;
import mudra.api.video.Film;
import mudra.api.video.FilmOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Changed faces and swinging items, through the whole platform. */
class DressedFilmTest extends OnStand {
    private static final int SIZE = 120;

    private Look look(String fields) {
        return stand.job
                .looks()
                .readLook(Source.of(
                        "look.json",
                        ("{'format': 'mudra-look/1', " + fields + "}")
                                .replace('\'', '"')
                                .getBytes(StandardCharsets.UTF_8)));
    }

    private static int[] pixels(Film film, double time) {
        Picture picture = new Picture(SIZE, SIZE);
        film.draw(time, picture);
        return picture.pixels();
    }

    /** Half a millimetre is about one pixel of a face that fills 720. */
    @ParameterizedTest
    @ValueSource(strings = {"signer", "chibi"})
    void aFingerFindsAMovedNose(String body) {
        Clip clip = stand.clip("""
                {'t': 0, 'values': {'w_qx_r': 0, 'w_qy_r': 1, 'w_qz_r': 0},
                 'contact': [{'mover': 'index_tip_r', 'target': 'nose'}]}""");
        Look moved =
                look("'body': '" + body + "', 'face': {'nose': {'offset': [0.006, -0.008]}, 'eye_l': {'scale': 1.3}}");
        Pose pose = Stand.at(stand.job.decoder(clip, stand.job.rigs().anatomy(moved)), 0);
        assertThat(pose.position("index_tip_r").distance(pose.position("nose"))).isLessThan(0.0005);
        assertThat(pose.position("index_tip_r").x).isBetween(0.0055, 0.0065);
    }

    @Test
    void springsAreTheSameAloneInSequenceAndAtAnyRate() {
        Clip clip = stand.clip("{'t': 0, 'values': {'h_roll': 0}}, {'t': 0.3, 'values': {'h_roll': 0.5}},"
                + "{'t': 3, 'values': {'h_roll': 0.5}}");
        FilmOptions options =
                FilmOptions.DEFAULT.withSize(SIZE, SIZE).withLife(false).withLook(look("'wear': ['back-hair-braids']"));
        Film single = stand.job.film(clip, options);
        int[] alone = pixels(single, 0.5);
        assertThat(alone).as("the head has stopped, and the hair has not").isNotEqualTo(pixels(single, 3));
        for (int rate : new int[] {24, 30, 60}) {
            Film film = stand.job.film(clip, options.withRate(new FrameRate(rate, 1)));
            IntStream.range(0, rate / 2)
                    .parallel()
                    .forEach(frame -> pixels(film, film.rate().timeOf(frame)));
            assertThat(pixels(film, film.rate().timeOf(rate / 2))).isEqualTo(alone);
        }
    }
}
