package mudra.motion;

import static mudra.motion.SmallParadigm.PARADIGM;
import static mudra.motion.SmallParadigm.clip;
import static mudra.motion.SmallParadigm.key;
import static mudra.motion.SmallParadigm.timeline;
import static mudra.motion.SmallParadigm.track;
import static mudra.motion.SmallParadigm.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Contact;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.kinematics.ArmDimensions;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SamplingTest {
    @Test
    void smoothIsAMonotoneCubicWithFlatEnds() {
        Timeline turn = timeline(key(0, "h_yaw", 0), key(1, "h_yaw", 0.2), key(3, "h_yaw", 1));
        // Secants 0.2 and 0.4 with weights 5 and 4; a Hermite midpoint is the mean plus h (m0 - m1) / 8.
        double slope = 9 / (5 / 0.2 + 4 / 0.4);
        assertThat(value(turn, 0.5, "h_yaw")).isCloseTo(0.1 - slope / 8, within(1e-12));
        assertThat(value(turn, 2, "h_yaw")).isCloseTo(0.6 + 2 * slope / 8, within(1e-12));
        assertThat(value(turn, 9, "h_yaw")).isEqualTo(1);
    }

    @Test
    void smoothIsFlatBesideAnotherEase() {
        Timeline turn = timeline(
                key(1, "h_yaw", 0.4),
                key(2, "h_yaw", 0.8).ease(Ease.LINEAR),
                key(3, "h_yaw", 1).ease(Ease.STEP));
        assertThat(DoubleStream.of(0.25, 1.25, 2.999, 3)
                        .map(time -> value(turn, time, "h_yaw"))
                        .toArray())
                .containsExactly(new double[] {0.4 * 0.15625, 0.5, 0.8, 1}, within(1e-12));
    }

    @Test
    void aStillKeyIsFlatOnBothSides() {
        Timeline turn = timeline(key(1, "h_yaw", 0.2).still(true), key(3, "h_yaw", 1));
        // A smoothstep is 0.15625 at a quarter of its time.
        assertThat(value(turn, 0.75, "h_yaw")).isCloseTo(0.2 * (1 - 0.15625), within(1e-12));
        assertThat(value(turn, 1.5, "h_yaw")).isCloseTo(0.2 + 0.8 * 0.15625, within(1e-12));
    }

    @Test
    void aStillKeyStopsOnlyThePartsThatItNames() {
        Timeline turn = timeline(key(1, "h_yaw", 0.2), key(1, "a_spread_r", 1).still(true), key(3, "h_yaw", 1));
        assertThat(track(turn, "h_yaw").upTo(1).still()).isFalse();
        assertThat(track(turn, "a_spread_r").upTo(1).still()).isTrue();
    }

    @Test
    void twoEqualKeysAnInstantApartAlsoMakeAStandstill() {
        Timeline turn = timeline(key(1, "h_yaw", 0.2), key(1.0001, "h_yaw", 0.2), key(3.0001, "h_yaw", 1));
        assertThat(value(turn, 0.75, "h_yaw")).isCloseTo(0.2 * (1 - 0.15625), within(1e-12));
        assertThat(value(turn, 1.5001, "h_yaw")).isCloseTo(0.2 + 0.8 * 0.15625, within(1e-12));
    }

    @Test
    void aPalmTurnsOnASmoothstep() {
        Timeline turn = timeline(Key.at(1).values(ArmDimensions.palm(Side.LEFT, new Vector3d(Math.sqrt(0.5), 0, 0))));
        assertThat(value(turn, 0.25, "w_qx_l")).isCloseTo(Math.sin(Math.PI / 4 * 0.15625), within(1e-9));
    }

    @Test
    void keysOfOtherPartsLeaveAPartUndisturbed() {
        Timeline arms = timeline(
                key(1, "a_hand_y_r", 0.1),
                key(0.1, "a_hand_y_l", 0).ease(Ease.STEP).viseme(Map.of()));
        assertThat(value(arms, 0.25, "a_hand_y_r")).isCloseTo(-0.9 + 0.15625, within(1e-12));
    }

    @Test
    void withinAPartAnUnnamedDimensionHolds() {
        Timeline head = timeline(key(1, "h_yaw", 0.5), key(2, "h_pitch", 1));
        assertThat(value(head, 1, "h_pitch")).isZero();
        assertThat(value(head, 1.5, "h_yaw")).isEqualTo(0.5);
    }

    @Test
    void weightsReplaceAllEarlierWeights() {
        Timeline face = timeline(Key.at(1).affect(Map.of("joy", 1.0)), Key.at(2).affect(Map.of("anger", 0.5)));
        assertThat(track(face, "joy").last().values()).containsExactly(0, 0.5);
    }

    @Test
    void keysAtOneTimeMergeAndTheLaterWins() {
        Timeline merged = timeline(
                key(1, "h_yaw", 0.1).value("h_roll", 0.3).value("w_qx_l", 0.5),
                key(1, "h_yaw", 0.2).value("w_qy_l", 0).value("w_qz_l", 0));
        assertThat(Stream.of("h_yaw", "h_roll", "w_qx_l").map(id -> value(merged, 1, id)))
                .containsExactly(0.2, 0.3, 0.5);
    }

    @Test
    void aNewAnchorResetsTheUnnamedAxesAndNoAnchorCarriesOver() {
        Track arm = timeline(
                        key(1, "a_hand_z_r", 0.4).anchor(Side.RIGHT, Anchor.at("chin")),
                        Key.at(2).anchor(Side.RIGHT, Anchor.at("chin")),
                        key(3, "a_spread_r", 1))
                .tracks()
                .arm(Side.RIGHT);
        assertThat(arm.upTo(2).values()).containsExactly(0, 0, 0.4, 0.1);
        assertThat(arm.upTo(3).values()).containsExactly(0.3, -0.9, 0.2, 1);
        assertThat(arm.upTo(3).isAnchored()).isFalse();
    }

    @Test
    void leavingAContactWithSomeAxesGetsANote() {
        List<Note> notes = new ArrayList<>();
        Timeline.of(
                clip(
                        Key.at(1).contact(Contact.of("palm_r", "chin")),
                        key(2, "a_hand_z_r", 0.5).place("clip.json:2")),
                PARADIGM,
                notes::add);
        assertThat(notes).singleElement().asString().contains("clip.json:2", "leaves a contact");
    }

    @Test
    void aValueOutOfRangeIsClampedWithOneNote() {
        List<Note> notes = new ArrayList<>();
        Timeline turn =
                Timeline.of(clip(key(0, "h_yaw", -1.5).place("clip.json:1"), key(1, "h_yaw", 7)), PARADIGM, notes::add);
        assertThat(value(turn, 0.5, "h_yaw")).isCloseTo(0, within(1e-12));
        assertThat(notes).singleElement().asString().contains("clip.json:1", "h_yaw", "clamped");
    }

    @Test
    void partOfAPalmIsRefused() {
        assertThatThrownBy(() -> timeline(key(1, "w_qx_l", 0)))
                .isInstanceOf(MudraException.class)
                .hasMessageContaining("only part of a palm");
    }
}
