package mudra.contact.internal.clearance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import mudra.api.base.Side;
import mudra.api.rig.Pose;
import mudra.harness.Poses;
import mudra.harness.WithPlatform;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two hands before the chest of the reference rig. */
class SeparationTest extends WithPlatform {
    private static final Vector3dc IN = new Vector3d(-1, 0, 0);
    private static final String PALMS_IN = palms(new Vector3d(0, 0, 1), IN);

    private static String palms(Vector3dc fingers, Vector3dc normal) {
        return Poses.palmValues(Side.LEFT, fingers, normal) + ", " + Poses.palmValues(Side.RIGHT, fingers, normal);
    }

    private Pose pose(String paradigm, String fields) {
        return Poses.at(stand.play(stand.clip("{'t': 0, " + fields + "}").withParadigm(paradigm), "reference"), 0);
    }

    private static String wrists(double x, double leftY, String more) {
        return ("'values': {'a_hand_x_l': %1$s, 'a_hand_x_r': %1$s, 'a_hand_y_l': %2$s, 'a_hand_y_r': -0.45,"
                        + " 'a_hand_z_l': 0.55, 'a_hand_z_r': 0.55, %3$s}")
                .formatted(x, leftY, more);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.002, 0.01})
    void palmsThatAreInEachOtherPartAlike(double x) {
        String fields = wrists(x, -0.45, PALMS_IN);
        Pose parted = pose("2.2", fields);
        assertThat(Poses.handsInside(pose("2.1", fields))).isGreaterThan(0.012);
        assertThat(Poses.handsInside(parted)).isLessThan(0.01);
        Poses.assertNear(parted.position("wrist_l").mul(-1, 1, 1), parted.position("wrist_r"), 1e-3);
    }

    @Test
    void fingersThatLieBetweenTheOtherHandsStayThere() {
        String spread = Side.BOTH.stream()
                .map(side ->
                        "'g_index_side_%1$s': -0.9, 'g_middle_side_%1$s': -0.2, 'g_ring_side_%1$s': 0.5, 'g_pinky_side_%1$s': 1"
                                .formatted(side.letter()))
                .collect(Collectors.joining(", "));
        Pose pose = pose("2.2", wrists(0.29, -0.475, spread + ", " + palms(IN, new Vector3d(0, 0, -1))));
        assertThat(Poses.between(pose, "middle_tip_l", "middle_tip_r").x).isGreaterThan(0.015);
        assertThat(Math.abs(Poses.between(pose, "middle_tip_l", "middle_tip_r").z))
                .isLessThan(0.02);
        assertThat(Poses.handsInside(pose)).isLessThan(0.006);
    }

    @Test
    void aHandLeavesTheOtherForearm() {
        String fields = "'anchor': {'r': 'forearm_l'}, 'values': {" + palms(IN, new Vector3d(0, -1, 0))
                + ", 'a_hand_x_l': 0, 'a_hand_y_l': -0.5, 'a_hand_z_l': 0.5, 'a_spread_l': 0.6,"
                + " 'a_hand_x_r': 0.15, 'a_hand_y_r': -0.02, 'a_hand_z_r': 0}";
        assertThat(offForearm(pose("2.1", fields))).isLessThan(0.03);
        assertThat(offForearm(pose("2.2", fields))).isGreaterThan(0.03);
    }

    private static double offForearm(Pose pose) {
        Vector3d along = Poses.between(pose, "elbow_l", "wrist_l").normalize();
        return Poses.between(pose, "elbow_l", "middle_base_r").cross(along).length();
    }

    @Test
    void wristsThatCrossLeaveEachOther() {
        String fields = wrists(-0.08, -0.47, palms(new Vector3d(-0.5, 0, 1).normalize(), new Vector3d(0, -1, 0)));
        assertThat(betweenForearms(pose("2.1", fields))).isLessThan(0.02);
        assertThat(betweenForearms(pose("2.2", fields))).isGreaterThan(0.035);
    }

    /** Returns the distance between the forearms' lines. */
    private static double betweenForearms(Pose pose) {
        Vector3d across = Poses.between(pose, "elbow_l", "wrist_l")
                .cross(Poses.between(pose, "elbow_r", "wrist_r"))
                .normalize();
        return Math.abs(across.dot(Poses.between(pose, "wrist_l", "wrist_r")));
    }

    @Test
    void aContactIsNeverBroken() {
        Pose pose =
                pose("2.2", wrists(0, -0.45, PALMS_IN) + ", 'contact': [{'mover': 'palm_r', 'target': 'hand_back_l'}]");
        assertThat(Poses.between(pose, "palm_r", "hand_back_l").length()).isLessThan(1e-6);
    }
}
