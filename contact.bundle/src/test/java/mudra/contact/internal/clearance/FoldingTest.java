package mudra.contact.internal.clearance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.harness.Poses;
import mudra.harness.WithPlatform;
import org.junit.jupiter.api.Test;

/** A hand that rises from rest to the temple, on a way that runs through its shoulder. */
class FoldingTest extends WithPlatform {
    private static final String SALUTE = """
            {'t': 1, 'contact': [{'mover': 'index_tip_r', 'target': 'temple_r', 'offset': [0, 0, 0.1]}],
             'values': {'w_qx_r': 0.123, 'w_qy_r': -0.229, 'w_qz_r': 0.274, 'a_spread_r': 0.45}}""";

    private List<Pose> rise(String paradigm) {
        Decoder decoder = stand.play(stand.clip(SALUTE).withParadigm(paradigm), "signer");
        return IntStream.rangeClosed(0, 100)
                .mapToObj(step -> Poses.at(decoder, step / 100.0))
                .toList();
    }

    @Test
    void theWristPassesBeforeTheShoulderAndTheElbowStaysBelowIt() {
        assertThat(rise("2.1"))
                .anyMatch(pose -> Poses.between(pose, "shoulder_r", "wrist_r").length() < 0.05);
        assertThat(rise("2.2"))
                .allMatch(pose -> Poses.between(pose, "shoulder_r", "wrist_r").length() > 0.08)
                .allMatch(pose -> Poses.between(pose, "shoulder_r", "elbow_r").y < 0);
    }

    @Test
    void theTouchStillCloses() {
        assertThat(Poses.between(rise("2.2").get(100), "index_tip_r", "temple_r")
                        .length())
                .as("a tenth of the hand")
                .isCloseTo(0.018 * 1.06, within(1e-6));
    }
}
