package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mudra.api.clip.Clip;
import mudra.api.clip.Migration;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Calibration;
import mudra.api.rig.Pose;
import mudra.testkit.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MigrateTest extends OnStand {
    /** Unnamed defaults, both kinds of anchor, contacts, each ease, keys that merge, and arms that follow each other. */
    private static final String BUSY = """
            {'t': 0.3, 'values': {'a_hand_y_r': -0.3, 'b_twist': 0.3}},
            {'t': 0.6, 'anchor': {'r': 'chin'}, 'values': {'a_hand_z_r': 0.3, 'h_yaw': 0.4}},
            {'t': 0.6, 'values': {'a_hand_x_r': 0.1}},
            {'t': 0.9, 'ease': 'linear', 'anchor': {'r': {'point': 'chin', 'weight': 0.5}}},
            {'t': 1.2, 'values': {'a_spread_r': 0.8, 'a_hand_z_l': 0.5, 'a_hand_y_l': -0.4}},
            {'t': 1.5, 'contact': [{'mover': 'index_tip_r', 'target': 'palm_l', 'offset': [0.1, 0.2, 0]}]},
            {'t': 1.8, 'ease': 'step', 'anchor': {'l': 'wrist_r', 'r': 'wrist_l'}, 'values': {'a_hand_x_l': 0.2}},
            {'t': 2.1, 'anchor': {'l': null, 'r': null}}""";

    private static final String THROUGH_THE_CHEST =
            "{'t': 0.5, 'values': {'a_hand_x_r': 0, 'a_hand_y_r': -0.4, 'a_hand_z_r': 0.05}}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"reference", "signer", "chibi", "quaternius-male.glb", "chibi-vrm0.vrm"})
    void thePoseSurvivesEachWayAndBackThroughFiles(String rig) {
        Anatomy body = stand.job.anatomy(
                rig.contains(".") ? Needs.shared("data/rigs/" + rig).toString() : rig);
        for (String from : List.of("1.0", "2.0", "2.1")) {
            for (String to : List.of("1.0", "2.0", "2.1")) {
                Clip clip = stand.clip(BUSY).withParadigm(from);
                Clip there = saved(stand.job.migrate(clip, to, body).clip());
                Clip back = saved(stand.job.migrate(there, from, body).clip());

                assertThat(there.paradigm()).isEqualTo(to);
                assertThat(widestGap(unclear(clip), unclear(there), body))
                        .as("%s to %s", from, to)
                        .isLessThan(1e-5);
                assertThat(widestGap(clip, back, body))
                        .as("%s to %s and back", from, to)
                        .isLessThan(1e-4);
            }
        }
    }

    @Test
    void aValueIsScaledByTheRatioOfTheUnits() {
        Anatomy body = stand.job.anatomy("signer");
        Calibration units = stand.job.rigs().calibrate(body, "2.0").calibration();
        Clip old = stand.clip("{'t': 1, 'values': {'a_hand_x_r': 0.5}}").withParadigm("1.0");

        Decoder migrated = stand.job.decoder(stand.job.migrate(old, "2.0", body).clip(), body);

        double ratio = units.shoulderWidth() / units.x().unit();
        assertThat(ratio).isNotCloseTo(1, within(0.1));
        assertThat(Stand.value(migrated, 1, "a_hand_x_r")).isCloseTo(0.5 * ratio, within(1e-9));
        assertThat(Stand.value(migrated, 1, "a_hand_x_l")).isCloseTo(0.333 * ratio, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'values': {'a_hand_x_r': 0.95, 'a_hand_y_r': 0}",
                "'values': {'a_hand_x_r': -0.95, 'a_hand_y_r': 0}",
                "'anchor': {'r': 'chest_l'}, 'values': {'a_hand_x_r': 0.95}"
            })
    void aPlaceBeyondTheRangeIsKeptByOtherMeans(String fields) {
        Anatomy body = stand.job.anatomy("chibi");
        Clip clip = stand.clip("{'t': 0.5, " + fields + "}, {'t': 1, 'values': {'a_hand_x_r': 0.2, 'b_lean': 0.5}}");

        Migration migration = stand.job.migrate(clip, "1.0", body);

        assertThat(migration.clamped()).isEmpty();
        assertThat(widestGap(clip, saved(migration.clip()), body)).isLessThan(1e-5);
        assertThat(stand.notes.toString()).contains("a_hand_x_r would reach", "keeps the place");
    }

    @Test
    void aValueThatCannotBeKeptIsNamedWithTheGap() {
        Clip clip = stand.clip(
                "{'t': 0.5, 'anchor': {'r': {'point': 'chest_l', 'weight': 0.9}}, 'values': {'a_hand_x_r': 0.9}}");

        Migration migration = stand.job.migrate(clip, "1.0", stand.job.anatomy("chibi"));

        assertThat(migration.clamped()).containsExactly("a_hand_x_r");
        assertThat(migration.difference().worstWrist().metres()).isGreaterThan(0.01);
        assertThat(stand.notes.toString()).contains("it was clamped", "wrist_r is");
    }

    @Test
    void aStageThatIsGainedOrLostIsNamedWithTheGapAndItsTime() {
        Anatomy body = stand.job.anatomy("reference");
        Clip clip = stand.clip(THROUGH_THE_CHEST);

        Migration gained = stand.job.migrate(clip, "2.1", body);

        assertThat(gained.gainedStages()).containsExactly("clearance");
        assertThat(gained.lostStages()).isEmpty();
        double time = gained.difference().worstWrist().time();
        double gap = Stand.at(stand.job.decoder(clip, body), time)
                .position("wrist_r")
                .distance(Stand.at(stand.job.decoder(gained.clip(), body), time).position("wrist_r"));
        assertThat(gained.difference().worstWrist().metres())
                .isGreaterThan(0.03)
                .isCloseTo(gap, within(1e-9));
        assertThat(stand.notes.toString()).contains("adds the stage clearance", "mm off at");
        assertThat(stand.job.migrate(gained.clip(), "2.0", body).lostStages()).containsExactly("clearance");
    }

    @Test
    void theCommandWritesTheClipAndReports() throws IOException {
        Files.writeString(
                folder.resolve("old.json"),
                ("{'format': 'mudra-clip/1', 'paradigm': '1.0', 'keys': [" + THROUGH_THE_CHEST + "]}")
                        .replace('\'', '"'));

        JsonNode report = Run.in(folder, "migrate old.json --to 2.0 --rig chibi -o new.json --json")
                .json();

        Clip written = stand.job.read(folder.resolve("new.json"));
        assertThat(written.paradigm()).isEqualTo("2.0");
        assertThat(widestGap(stand.job.read(folder.resolve("old.json")), written, stand.job.anatomy("chibi")))
                .isLessThan(1e-5);
        assertThat(report.at("/worstWrist/metres").asDouble(1)).isZero();
        Run.in(folder, "migrate old.json --to 3.0 -o never.json").failed(1, "3.0");
        assertThat(folder.resolve("never.json")).doesNotExist();
    }

    /** 2.1 has the units of 2.0, so this leaves out only the clearance stage, which no rewriting can undo. */
    private static Clip unclear(Clip clip) {
        return clip.paradigm().equals("2.1") ? clip.withParadigm("2.0") : clip;
    }

    private Clip saved(Clip clip) {
        stand.job.write(clip, folder.resolve("saved.json"));
        return stand.job.read(folder.resolve("saved.json"));
    }

    private double widestGap(Clip first, Clip second, Anatomy body) {
        Decoder one = stand.job.decoder(first, body);
        Decoder other = stand.job.decoder(second, body);
        double widest = 0;
        for (int step = 0; step <= 88; step++) {
            Pose here = Stand.at(one, step / 40.0);
            Pose there = Stand.at(other, step / 40.0);
            for (String point : List.of("wrist_l", "wrist_r", "index_tip_l", "index_tip_r", "nose")) {
                widest = Math.max(widest, here.position(point).distance(there.position(point)));
            }
        }
        return widest;
    }
}
