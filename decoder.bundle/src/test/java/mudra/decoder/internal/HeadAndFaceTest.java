package mudra.decoder.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import mudra.api.paradigm.Dimension;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.harness.Poses;
import mudra.harness.WithPlatform;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeadAndFaceTest extends WithPlatform {
    @Test
    void turnsAreAboutYThenXThenZ() {
        Pose pose = stand.pose(
                "'values': {'h_yaw': 0.5, 'h_pitch': 0.5, 'h_roll': 0.4, 'b_twist': -0.5, 'b_bend': 0.2, 'b_lean': 1}");
        Matrix3d trunk = new Matrix3d()
                .rotateY(Math.toRadians(-30))
                .rotateX(Math.toRadians(10))
                .rotateZ(Math.toRadians(40));
        Matrix3d head = new Matrix3d(trunk)
                .rotateY(Math.toRadians(40))
                .rotateX(Math.toRadians(30))
                .rotateZ(Math.toRadians(20));
        assertThat(new Matrix3d().set(pose.rotation(Bone.UPPER_CHEST)).equals(trunk, 1e-7))
                .isTrue();
        assertThat(new Matrix3d().set(pose.rotation(Bone.HEAD)).equals(head, 1e-7))
                .isTrue();
        Poses.assertNear(
                Poses.between(pose, "neck", "wrist_l"), trunk.transform(new Vector3d(0.17982, -0.50382, 0.189)), 1e-7);
        assertThat(List.of(Bone.SPINE, Bone.CHEST, Bone.UPPER_CHEST))
                .allMatch(bone -> pose.localRotation(bone).angle() > 0.2
                        && pose.localRotation(bone).angle() < 0.4);
    }

    @Test
    void positiveTurnsGoLeftDownAndRight() {
        assertThat(stand.pose("'values': {'h_yaw': 0.3}").position("nose").x).isPositive();
        assertThat(stand.pose("'values': {'h_pitch': 0.3}").position("nose").y)
                .isLessThan(stand.pose("'values': {}").position("nose").y);
        assertThat(stand.pose("'values': {'h_roll': 0.3}").position("head_top").x)
                .isNegative();
    }

    @ParameterizedTest
    @CsvSource({
        "f_brow_inner,browDownLeft browDownRight,browInnerUp",
        "f_brow_l,browDownLeft,browOuterUpLeft",
        "f_eye_r,eyeBlinkRight,eyeWideRight",
        "f_squint_l,,eyeSquintLeft",
        "f_nose,,noseSneerLeft noseSneerRight"
    })
    void eachPoleDrivesItsMainMorphs(String id, String negative, String positive) {
        stand.assertPoles(id, negative, positive);
    }

    @Test
    void morphsAddUpAndAreClamped() {
        Pose pose = stand.pose("'values': {'f_brow_inner': -0.7, 'f_brow_l': -0.7, 'f_brow_r': -0.1}");
        assertThat(pose.morph("browDownLeft")).isEqualTo(1);
        assertThat(pose.morph("browDownRight")).isCloseTo(0.8, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"joy", "sadness", "anger", "fear", "surprise", "disgust", "question", "wh_question"})
    void anEmotionChangesAffectDimensionsAloneInProportion(String emotion) {
        Pose whole = stand.pose("'affect': {'" + emotion + "': 1}");
        Pose half = stand.pose("'affect': {'" + emotion + "': 0.5}");
        List<Dimension> changed = stand.job.paradigm("2.0").dimensions().stream()
                .filter(row -> stand.value(whole, row.id()) != row.defaultValue())
                .toList();
        assertThat(changed)
                .isNotEmpty()
                .allMatch(Dimension::affect)
                .allSatisfy(row -> assertThat(stand.value(half, row.id()))
                        .isCloseTo(stand.value(whole, row.id()) / 2, within(1e-9)));
    }

    @Test
    void affectIsAddedAndThenClamped() {
        assertThat(stand.value(stand.pose("'affect': {'joy': 1}, 'values': {'m_mouth_l': 0.9}"), "m_mouth_l"))
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "left,eyeLookOutLeft eyeLookInRight",
        "right,eyeLookInLeft eyeLookOutRight",
        "up,eyeLookUpLeft eyeLookUpRight",
        "down,eyeLookDownLeft eyeLookDownRight"
    })
    void aGazeDrivesItsMorphs(String gaze, String morphs) {
        Pose pose = stand.pose("'eye_lookat': '" + gaze + "'");
        assertThat(pose.morphNames())
                .filteredOn(morph -> pose.morph(morph) > 0)
                .containsExactlyInAnyOrder(morphs.split(" "));
    }
}
