package mudra.format.sigml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Key;
import mudra.api.clip.Mark;
import mudra.api.clip.Sign;
import mudra.api.paradigm.Decoder;
import mudra.harness.Poses;
import mudra.harness.WithPlatform;
import org.junit.jupiter.api.Test;

class SigmlFileTest extends WithPlatform {
    private static final String HAND = "<sign_manual><handconfig handshape='flat' extfidir='u' palmor='d'/>"
            + "<directedmotion direction='r'/><directedmotion direction='l'/></sign_manual>";

    private static Source file(String signs) {
        return Source.of("signs.sigml", ("<sigml>" + signs + "</sigml>").getBytes(StandardCharsets.UTF_8));
    }

    private static String sign(String gloss, String content) {
        return "<hamgestural_sign gloss='" + gloss + "'>" + content + "</hamgestural_sign>\n";
    }

    private Clip withTiers(String tiers) {
        return stand.job.read(file(sign("A", HAND + "<sign_nonmanual>" + tiers + "</sign_nonmanual>")));
    }

    @Test
    void aBadSignKeepsItsNumberAndStopsNoOther() {
        Source source = file(sign("ONE", HAND) + sign("EMPTY", "") + sign("", HAND));
        List<Sign> signs = stand.job.signs(source);
        assertThat(signs).extracting(Sign::gloss).containsExactly("ONE", "EMPTY", "signs");
        assertThatThrownBy(() -> stand.job.read(signs.get(1))).hasMessageContaining("signs.sigml:2");
        assertThat(stand.job.read(source).marks()).extracting(Mark::label).containsExactly("ONE", "signs");
        assertThat(stand.notes).singleElement().asString().contains("signs.sigml:2", "EMPTY", "left out");
        assertThatThrownBy(() -> stand.job.read(file(sign("EMPTY", "")))).hasMessageContaining("nothing to play");
    }

    @Test
    void aSentenceWithASignThatIsNotUnderstoodIsRefused() {
        Source source = file(sign("ONE", HAND) + sign("TWO", HAND.replace("'l'", "'west'")));
        assertThatThrownBy(() -> stand.job.read(source)).hasMessageContainingAll("signs.sigml:2", "west");
        assertThat(stand.job.read(stand.job.signs(source).get(0)).marks()).hasSize(1);
    }

    @Test
    void hamNoSysActionsOfOneKindPlayTogether() {
        Clip together = withTiers(
                "<head_tier><head_par><head_movement movement='NO'/><head_movement movement='SL'/></head_par></head_tier>");
        Clip loose = stand.job.read(file(
                sign("A", HAND + "<hamnosys_nonmanual><hnm_head tag='NO'/><hnm_head tag='SL'/></hamnosys_nonmanual>")));
        assertThat(loose.keys())
                .extracting(key -> key.time() + " " + new TreeMap<>(key.values()))
                .isEqualTo(together.keys().stream()
                        .map(key -> key.time() + " " + new TreeMap<>(key.values()))
                        .toList());
    }

    @Test
    void aLongRunOfLettersInATagIsSkipped() {
        String stray = "x".repeat(500_000);
        Clip clip = stand.job.read(file(sign("A", HAND.replace("handshape=", stray + " handshape="))));
        assertThat(clip.marks()).extracting(Mark::label).containsExactly("A");
        assertThat(stand.notes).singleElement().asString().contains("xxx", "within a tag was skipped");
    }

    @Test
    void tiersPlayTogetherWithTheHandsAndThenRelax() {
        Clip clip = withTiers(
                "<head_tier><head_par><head_movement movement='SL'/><head_movement movement='NF'/></head_par></head_tier>"
                        + "<facialexpr_tier><eye_brows movement='RR'/></facialexpr_tier>"
                        + "<mouthing_tier><mouth_gesture movement='C01'/></mouthing_tier>"
                        + "<shoulder_tier><shoulder_movement movement='SB'/></shoulder_tier>");
        Decoder decoder = stand.play(clip, "reference");
        Mark mark = clip.marks().get(0);
        for (String id : List.of("h_yaw", "h_pitch", "f_brow_r", "m_cheek")) {
            assertThat(Poses.value(decoder, mark.start(), id)).as(id).isGreaterThan(0.1);
            assertThat(Poses.value(decoder, mark.end(), id)).as(id).isGreaterThan(0.1);
            assertThat(Poses.value(decoder, clip.duration(), id)).as(id).isZero();
        }
        assertThat(Poses.value(decoder, mark.end(), "f_brow_l")).isZero();
        assertThat(Poses.value(decoder, mark.start() + 0.1, "c_raise_l")).isGreaterThan(0.4);
        assertThat(stand.notes).isEmpty();
    }

    @Test
    void amountScalesAndSpeedShortens() {
        assertThat(peak(withTiers("<head_tier><head_movement movement='SL' amount='0.5'/></head_tier>")))
                .isEqualTo(peak(withTiers("<head_tier><head_movement movement='SL'/></head_tier>")) / 2);
        assertThat(mouthEnd(withTiers("<mouthing_tier><mouth_picture picture='mama' speed='3'/></mouthing_tier>")))
                .isLessThan(
                        mouthEnd(withTiers("<mouthing_tier><mouth_picture picture='mama'/></mouthing_tier>")) - 0.1);
    }

    @Test
    void aFittedMouthPictureEndsWithTheHands() {
        Clip clip = withTiers("<mouthing_tier fitpicturetomanual='true'><mouth_picture picture='ma'/></mouthing_tier>");
        assertThat(clip.keys().stream()
                        .flatMap(key -> key.viseme().stream())
                        .flatMap(mix -> mix.keySet().stream())
                        .distinct())
                .containsExactly("viseme_PP", "viseme_aa");
        assertThat(mouthEnd(clip)).isCloseTo(clip.marks().get(0).end(), within(0.05));
    }

    @Test
    void everyMouthGestureMovesTheMouth() {
        Map.of("D", 9, "J", 4, "L", 35, "C", 13, "T", 17).forEach((group, count) -> {
            for (int i = 1; i <= count; i++) {
                String code = "%s%02d".formatted(group, i);
                Clip clip = stand.job.read(file("<hns_sign><hamnosys_nonmanual><hnm_mouthgesture tag='" + code
                        + "'/></hamnosys_nonmanual></hns_sign>"));
                stand.play(clip, "reference");
                assertThat(clip.keys())
                        .as(code)
                        .anyMatch(key -> !key.viseme().orElse(Map.of()).isEmpty()
                                || key.values().entrySet().stream()
                                        .anyMatch(value -> value.getKey().startsWith("m_") && value.getValue() != 0));
            }
        });
    }

    private static double peak(Clip clip) {
        return clip.keys().stream()
                .mapToDouble(key -> key.values().getOrDefault("h_yaw", 0.0))
                .max()
                .orElseThrow();
    }

    private static double mouthEnd(Clip clip) {
        return clip.keys().stream()
                .filter(key -> key.viseme().isPresent())
                .mapToDouble(Key::time)
                .max()
                .orElseThrow();
    }
}
