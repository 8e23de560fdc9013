package mudra.format.sigml.internal;

import static mudra.harness.Poses.between;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.clip.Clip;
import mudra.api.rig.Pose;
import mudra.harness.Poses;
import mudra.harness.WithPlatform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotatedHandshapeTest extends WithPlatform {
    private Pose hand(String attributes) {
        Clip clip = stand.read(
                "hand.sigml",
                "<sigml><hamgestural_sign gloss='A'><sign_manual><handconfig extfidir='u' palmor='d' " + attributes
                        + "/></sign_manual></hamgestural_sign></sigml>");
        return Poses.at(stand.play(clip, "reference"), clip.marks().get(0).start());
    }

    private static double gap(Pose pose, String finger) {
        return between(pose, "thumb_pad_r", finger + "_pad_r").length();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pinch12", "pinchall", "pinch12open"})
    void aPinchClosesWithEveryBending(String base) {
        for (String bend : List.of("bent", "round", "hooked", "dblbent", "dblhooked")) {
            assertThat(gap(hand("handshape='" + base + "' mainbend='" + bend + "'"), "index"))
                    .as(bend)
                    .isLessThan(0.003);
        }
    }

    @ParameterizedTest
    @CsvSource({"3, middle", "4, ring", "5, pinky"})
    void anyFingerCanPinch(int digit, String finger) {
        assertThat(gap(hand("handshape='pinch12open' specialfingers='" + digit + "'"), finger))
                .isLessThan(0.003);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "handshape='finger2' bend2='004', outer two joints",
                "handshape='flat' mainbend='040', outer two joints",
                "handshape='fist' mainbend='hooked', plain fist"
            })
    void aBendingThatIsNotPlayedAsWrittenHasANote(String attributes, String note) {
        hand(attributes);
        assertThat(stand.notes).singleElement().asString().contains("hand.sigml", note);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "handshape='finger2' bend2='411'",
                "handshape='fist' mainbend='dblbent'",
                "handshape='fist' mainbend='hooked' thumbpos='out'"
            })
    void aBendingThatIsPlayedHasNoNote(String attributes) {
        hand(attributes);
        assertThat(stand.notes).isEmpty();
    }

    @Test
    void aCeeOpensInSteps() {
        double plain = gap(hand("handshape='cee12'"), "index");
        assertThat(gap(hand("handshape='cee12' ceeopening='tight'"), "index")).isBetween(0.01, plain - 0.01);
        assertThat(gap(hand("handshape='cee12' ceeopening='slack'"), "index")).isGreaterThan(plain + 0.01);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "handshape='fist', ----",
                "handshape='finger23spread', ||--",
                "handshape='finger2' specialfingers='5', ---|",
                "handshape='finger2345' bend5='dblhooked', |||-",
                "handshape='flat' mainbend='hooked' exempteddigits='2', |---",
                "handshape='pinch12open', -|||"
            })
    void theNamedFingersStand(String attributes, String standing) {
        Pose pose = hand(attributes);
        // The reference fingers are 67 to 88 mm long.
        assertThat(Stream.of("index", "middle", "ring", "pinky")
                        .map(finger -> between(pose, finger + "_base_r", finger + "_tip_r")
                                                .dot(Poses.fingers(pose, Side.RIGHT))
                                        > 0.05
                                ? "|"
                                : "-")
                        .collect(Collectors.joining()))
                .isEqualTo(standing);
    }

    @Test
    void crossedFingersSwapTheirTips() {
        Pose pose = hand("handshape='finger23' contactpair='32' contactkind='midjoint'");
        assertThat(between(pose, "index_tip_r", "middle_tip_r").dot(between(pose, "index_base_r", "middle_base_r")))
                .isNegative();
    }
}
