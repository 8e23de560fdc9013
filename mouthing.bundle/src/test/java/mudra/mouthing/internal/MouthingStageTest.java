package mudra.mouthing.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import mudra.api.rig.Pose;
import mudra.harness.Poses;
import mudra.harness.WithPlatform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MouthingStageTest extends WithPlatform {
    @ParameterizedTest
    @CsvSource({
        "m_mouth_r,mouthFrownRight,mouthSmileRight",
        "m_lips,mouthFunnel,mouthPucker",
        "m_roll,mouthRollUpper,mouthRollLower",
        "m_jaw,,jawOpen",
        "m_wide,,mouthStretchLeft mouthStretchRight",
        "m_press,,mouthPressLeft mouthPressRight",
        "m_fwd,,jawForward",
        "m_cheek,cheekSuck,cheekPuff",
        "m_tongue,,tongueOut",
        "m_teeth,,mouthUpperUpLeft mouthUpperUpRight"
    })
    void eachPoleDrivesItsMainMorphs(String id, String negative, String positive) {
        stand.assertPoles(id, negative, positive);
    }

    @ParameterizedTest
    @CsvSource({
        "viseme_aa,0,jawOpen,0",
        "viseme_aa,0.6,jawOpen,0.3",
        "viseme_aa,-0.5,mouthClose,0.2",
        "viseme_PP,1,jawOpen,1",
        "viseme_PP,-1,mouthClose,0.12",
        "viseme_O,0.6,jawOpen,0.6"
    })
    void onlyTheChangeFromTheVisemeReachesTheMouth(String viseme, double jaw, String morph, double weight) {
        Pose pose = stand.pose("'viseme': {'" + viseme + "': 1}, 'values': {'m_jaw': " + jaw + "}");
        assertThat(pose.morph(morph)).isCloseTo(weight, within(1e-9));
        assertThat(pose.morph(viseme)).isEqualTo(1);
    }

    @Test
    void visemesAreClampedAndThenSharedOut() {
        Pose pose = stand.pose("'viseme': {'viseme_aa': 3, 'viseme_PP': 0.25, 'viseme_O': -1}");
        assertThat(new double[] {pose.morph("viseme_aa"), pose.morph("viseme_PP"), pose.morph("viseme_O")})
                .containsExactly(new double[] {0.8, 0.2, 0}, within(1e-9));
    }

    @Test
    void twoVisemeKeysCrossfade() {
        Pose pose = Poses.at(
                stand.play(
                        "{'t': 0, 'viseme': {'viseme_aa': 1}}, {'t': 1, 'ease': 'linear', 'viseme': {'viseme_O': 1}}"),
                0.25);
        assertThat(new double[] {pose.morph("viseme_aa"), pose.morph("viseme_O")})
                .containsExactly(new double[] {0.75, 0.25}, within(1e-9));
    }
}
