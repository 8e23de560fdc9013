package mudra.registry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import mudra.api.paradigm.Condition;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.harness.WithPlatform;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegistryTest extends WithPlatform {
    @ParameterizedTest
    @ValueSource(strings = {"1.0", "2.0"})
    void hasThePublishedDimensionsAndConditions(String id) {
        Paradigm paradigm = stand.job.paradigm(id);
        assertThat(paradigm.dimensions().stream()
                        .collect(Collectors.groupingBy(Dimension::group, Collectors.counting())))
                .isEqualTo(Map.of(
                        "arm", 8L, "palm", 6L, "fingers", 32L, "head", 3L, "body", 3L, "face", 8L, "mouth", 11L));
        assertThat(paradigm.dimensions())
                .filteredOn(Dimension::affect)
                .hasSize(25)
                .allMatch(row -> row.id().matches("[hbfm]_.*"));
        assertThat(paradigm.dimensions())
                .filteredOn(row -> row.lowest() == 0)
                .extracting(Dimension::id)
                .containsExactlyInAnyOrder(
                        "a_spread_l",
                        "a_spread_r",
                        "f_squint_l",
                        "f_squint_r",
                        "f_nose",
                        "m_fwd",
                        "m_tongue",
                        "m_teeth");
        assertThat(paradigm.dimensions())
                .allMatch(row -> row.definition().endsWith(".")
                        && !row.low().isEmpty()
                        && !row.high().isEmpty());
        assertThat(paradigm.conditions())
                .extracting(Condition::id)
                .containsExactly("eye_lookat", "viseme", "anchor", "contact");
        assertThat(paradigm.visemes()).hasSize(15);
    }

    @ParameterizedTest
    @CsvSource({
        "a_hand_x_l,1.5,0.333",
        "a_hand_y_r,1.5,-0.933",
        "a_hand_z_l,1.5,0.35",
        "a_spread_r,1,0.4",
        "w_qx_l,1,0.885",
        "w_qy_r,1,-0.093",
        "w_qz_l,1,-0.429",
        "h_yaw,80,0",
        "h_pitch,60,0",
        "h_roll,50,0",
        "b_twist,60,0",
        "b_bend,50,0",
        "b_lean,40,0",
        "g_thumb_roll_r,1,0"
    })
    void hasThePublishedMaxAndDefault(String id, double max, double byDefault) {
        Paradigm paradigm = stand.job.paradigm("2.0");
        assertThat(paradigm.dimensions().get(paradigm.indexOf(id)))
                .extracting(Dimension::max, Dimension::defaultValue)
                .containsExactly(max, byDefault);
    }
}
