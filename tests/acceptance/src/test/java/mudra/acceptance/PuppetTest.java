package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.draw.Picture;
import mudra.api.paradigm.Decoder;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Look;
import mudra.api.rig.Calibration;
import mudra.api.rig.Pose;
import mudra.api.video.Film;
import mudra.api.video.FilmOptions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The built-in body, decoded and drawn by the whole platform. */
class PuppetTest {
    private static final String TOUCH = """
            {"format": "mudra-clip/1", "keys": [{"t": 0,
              "values": {"w_qx_r": 0, "w_qy_r": 1, "w_qz_r": 0, "h_yaw": 0.2},
              "contact": [{"mover": "index_tip_r", "target": "%s"}]}]}""";

    private static Mudra mudra;
    private static Job job;

    @BeforeAll
    static void open() {
        mudra = Mudra.open();
        job = mudra.job(Notes.IGNORED);
    }

    @AfterAll
    static void close() {
        job.close();
        mudra.close();
    }

    private static Source text(String json) {
        return Source.of("test.json", json.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "head_top",
                "forehead",
                "nose",
                "mouth",
                "chin",
                "under_chin",
                "temple_l",
                "ear_l",
                "ear_r",
                "cheek_r",
                "throat",
                "sternum",
                "chest_l",
                "shoulder_top_l"
            })
    void theSignerReachesItsOwnSkin(String target) {
        assertReached(TOUCH, target);
    }

    /** With the fingers up, no arm is long enough to touch the belly, so they hang. */
    @ParameterizedTest
    @ValueSource(strings = {"stomach", "navel", "hip_l", "hip_r"})
    void theSignerReachesItsWaist(String target) {
        assertReached(TOUCH.replace("\"w_qx_r\": 0, \"w_qy_r\": 1, \"w_qz_r\": 0, ", ""), target);
    }

    private static void assertReached(String clip, String target) {
        Decoder decoder = job.decoder(job.read(text(clip.formatted(target))), job.anatomy("signer"));
        Pose pose = decoder.decode(0, decoder.newPose());
        assertThat(pose.position("index_tip_r").distance(pose.position(target))).isLessThan(0.001);
    }

    @Test
    void largerHandsChangeTheUnitOfTheirAxisAlone() {
        Calibration plain = job.rigs().calibrate(job.anatomy("signer"), "2.0").calibration();
        Look look = job.looks().readLook(text("{\"format\": \"mudra-look/1\", \"hands\": {\"scale\": 1.1}}"));
        Calibration large =
                job.rigs().calibrate(job.rigs().anatomy(look), "2.0").calibration();
        assertThat(plain.conformant()).isTrue();
        assertThat(plain.x().unit()).isCloseTo(2 * 0.18 * 1.06, within(1e-6));
        assertThat(large.x().unit()).isCloseTo(2 * 0.18 * 1.06 * 1.1, within(1e-6));
        assertThat(List.of(large.y(), large.z())).containsExactly(plain.y(), plain.z());
    }

    @Test
    void theWholeFigureFitsTheFullFraming() {
        Film film = job.film(
                job.read(text(TOUCH.formatted("nose"))),
                FilmOptions.DEFAULT.withFraming(Framing.FULL).withSize(200, 200).withBackground(0));
        Picture picture = new Picture(200, 200);
        film.draw(0, picture);
        int[] rows = IntStream.range(0, 200 * 200)
                .filter(i -> picture.pixels()[i] >>> 24 != 0)
                .map(i -> i / 200)
                .distinct()
                .toArray();
        assertThat(rows)
                .doesNotContain(0, 199)
                .hasSize(rows[rows.length - 1] - rows[0] + 1)
                .hasSizeGreaterThan(180);
    }
}
