package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import mudra.api.clip.Clip;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Calibration;
import mudra.api.rig.Pose;
import mudra.api.rig.Skeleton;
import mudra.testkit.Needs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Other people's 3D avatars, calibrated and touching themselves. */
class ImportedRigTest extends OnStand {
    private static final double TOUCHING = 0.001;

    static Stream<String> rigs() throws IOException {
        return Files.readAllLines(Needs.shared("data/rigs/expected.tsv")).stream()
                .skip(1);
    }

    @ParameterizedTest
    @MethodSource("rigs")
    void calibratesAndTouches(String row) {
        String[] cells = row.split("\t", -1);
        Anatomy body = stand.job.anatomy(Needs.shared("data/rigs/" + cells[0]).toString());
        Calibration units = stand.job.rigs().calibrate(body, "2.0").calibration();
        double[] measured = {
            units.shoulderWidth(),
            units.x().distance(),
            units.y().distance(),
            units.z().distance()
        };
        double[] tolerances = {0.03, 0.03, 0.1, 0.03};
        for (int i = 0; i < measured.length; i++) {
            if (!cells[i + 1].isEmpty()) {
                assertThat(measured[i] / Double.parseDouble(cells[i + 1])).isCloseTo(1, within(tolerances[i]));
            }
        }
        boolean hasFingers = !cells[2].isEmpty();
        assertThat(units.conformant()).isEqualTo(hasFingers);
        if (hasFingers) {
            List.of("chin", "nose", "forehead", "sternum", "palm_l").forEach(target -> assertTouches(body, target));
        } else {
            assertThat(units.x().unit()).isEqualTo(units.shoulderWidth());
        }
    }

    private void assertTouches(Anatomy body, String target) {
        Clip clip = stand.read("touch.json", """
                {"format": "mudra-clip/1", "keys": [{"t": 0,
                  "values": {"w_qx_r": 0, "w_qy_r": 1, "w_qz_r": 0, "a_hand_x_l": 0, "a_hand_y_l": -0.4},
                  "contact": [{"mover": "index_tip_r", "target": "%s"}]}]}""".formatted(target));
        Pose pose = Stand.at(stand.job.decoder(clip, body), 0);
        double gap = Stand.between(pose, "index_tip_r", target).length();
        if (gap >= TOUCHING) {
            Skeleton skeleton = body.skeleton();
            assertThat(Stand.between(pose, "shoulder_r", "wrist_r").length())
                    .as("a straight arm")
                    .isCloseTo(
                            skeleton.offset(Bone.RIGHT_LOWER_ARM).length()
                                    + skeleton.offset(Bone.RIGHT_HAND).length(),
                            within(1e-6));
            assertThat(pose.notes()).anyMatch(note -> note.contains(String.format(Locale.ROOT, "%.1f mm", gap * 1000)));
        }
    }
}
