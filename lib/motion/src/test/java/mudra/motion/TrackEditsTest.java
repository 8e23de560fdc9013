package mudra.motion;

import static mudra.motion.SmallParadigm.PARADIGM;
import static mudra.motion.SmallParadigm.key;
import static mudra.motion.SmallParadigm.timeline;
import static mudra.motion.SmallParadigm.track;
import static mudra.motion.SmallParadigm.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Clip;
import mudra.api.clip.Contact;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class TrackEditsTest {
    private final Timeline ramp = timeline(key(2, "h_yaw", 1).ease(Ease.LINEAR));

    @Test
    void aCutStartsAndEndsInThePoseThereAndNamesNothingNew() {
        Clip cut = ClipEdits.cut(ramp, 0.5, 1.5);
        assertThat(cut.keys()).map(Key::time).containsExactly(0.0, 1.0);
        assertThat(cut.keys()).map(Key::values).containsExactly(Map.of("h_yaw", 0.25), Map.of("h_yaw", 0.75));
    }

    @Test
    void aCutBetweenTwoAnchorsTakesTheNearer() {
        Track arm = timeline(
                        key(0, "a_hand_x_r", 0.1).anchor(Side.RIGHT, Anchor.at("chin")),
                        key(1, "a_hand_x_r", 0.5).anchor(Side.RIGHT, Anchor.at("sternum")))
                .tracks()
                .arm(Side.RIGHT)
                .cut(0.4, 0.6);
        assertThat(arm.stops()).map(Stop::point).containsExactly("chin", "sternum");
        assertThat(arm.stops()).map(stop -> stop.vector().x).containsExactly(0.1, 0.5);
    }

    @Test
    void aJoinStandsStillAtBothEndsOfEachGapWithNoExtraKeys() {
        Clip joined = ClipEdits.join(
                List.of(timeline(key(1, "h_yaw", 0.2)), timeline(key(0, "h_yaw", 0.6), key(1, "h_yaw", 1))));
        assertThat(joined.keys()).map(Key::time).containsExactly(0.0, 1.0, 1.3, 2.3);
        assertThat(DoubleStream.of(0.75, 1.075, 1.55)
                        .map(time -> value(timeline(joined), time, "h_yaw"))
                        .toArray())
                .containsExactly(
                        new double[] {0.2 * (1 - 0.15625), 0.2 + 0.4 * 0.15625, 0.6 + 0.4 * 0.15625}, within(1e-12));
    }

    @Test
    void aJoinedClipInheritsNothingFromTheOneBefore() {
        Timeline touch = timeline(key(1, "h_roll", 1).contact(Contact.of("palm_r", "chin")));
        Timeline joined = timeline(ClipEdits.join(List.of(touch, ramp)));
        assertThat(value(joined, 1.3, "h_roll")).isZero();
        assertThat(joined.tracks().arm(Side.RIGHT).upTo(1.3).contact()).isNull();
        assertThat(joined.names(PARADIGM.indexOf("h_pitch"))).isFalse();
    }

    @Test
    void editsKeepAStillKey() {
        Timeline still = timeline(key(1, "h_yaw", 0.2).still(true), key(2, "h_yaw", 1));
        for (Clip edited : List.of(
                ClipEdits.cut(still, 0, 2),
                ClipEdits.mirror(still),
                ClipEdits.join(List.of(still, ramp)),
                FaceLayer.over(ramp, still, note -> {}))) {
            assertThat(track(timeline(edited), "h_yaw").upTo(1).still()).isTrue();
        }
    }

    @Test
    void aMirrorSwapsSidesAndTurnsTheHeadTheOtherWay() {
        Key mirrored = ClipEdits.mirror(timeline(
                        key(1, "h_yaw", 0.5).value("a_hand_x_r", 0.2).contact(Contact.of("palm_r", "chest_l"))))
                .keys()
                .get(0);
        assertThat(mirrored.values()).isEqualTo(Map.of("h_yaw", -0.5, "a_hand_x_l", 0.2));
        assertThat(mirrored.contacts()).containsExactly(Contact.of("palm_l", "chest_r"));
    }

    @Test
    void aStretchedTrackTakesLonger() {
        assertThat(track(ramp, "h_yaw").stretched(2).at(1).values()[0]).isCloseTo(0.25, within(1e-12));
    }

    @Test
    void aMovedArmStaysInRange() {
        Track arm = timeline(key(0, "a_hand_x_r", 0.25)).tracks().arm(Side.RIGHT);
        assertThat(arm.moved(new Vector3d(0.5, -0.5, 0)).first().values()).containsExactly(0.75, -1, 0.2, 0.1);
    }

    @Test
    void aPartSetOverAStretchReplacesOnlyTheStopsThere() {
        Track turn = track(timeline(key(1.5, "h_yaw", 0.5), key(3, "h_yaw", 1)), "h_yaw");
        Track changed = turn.set(1, track(timeline(key(0, "h_yaw", -1), key(1, "h_yaw", -0.5)), "h_yaw"));
        assertThat(changed.stops()).map(Stop::time).containsExactly(0.0, 1.0, 2.0, 3.0);
        assertThat(changed.stops()).map(stop -> stop.values()[0]).containsExactly(0.0, -1.0, -0.5, 1.0);
    }
}
