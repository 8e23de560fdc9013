package mudra.calibration.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.base.Side;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Calibration;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.api.rig.RigPoint;
import mudra.api.rig.Skeleton;
import mudra.harness.Poses;
import mudra.harness.TestBodies;
import mudra.harness.WithPlatform;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CalibrationTest extends WithPlatform {
    @Test
    void everyUnitOfTheReferenceIsItsShoulderWidth() {
        Calibration units = calibrate(stand.job.anatomy("reference"));
        assertThat(new double[] {
                    units.shoulderWidth(),
                    units.x().distance(),
                    units.y().distance(),
                    units.z().distance()
                })
                .containsExactly(new double[] {0.36, 0.18, 0.40, 0.52}, within(1e-12));
        assertThat(new double[] {units.x().unit(), units.y().unit(), units.z().unit()})
                .containsOnly(new double[] {0.36}, within(1e-12));
        assertThat(units.conformant()).isTrue();
        assertThat(units.notes()).isEmpty();
    }

    @Test
    void theReferenceHasThePublishedBuild() {
        Pose pose = new Pose(stand.job.rigs().calibrate(stand.job.anatomy("reference"), "2.0"), List.of(), List.of());
        Poses.assertNear(Poses.between(pose, "neck", "shoulder_r"), -0.18, -0.045, -0.01, 1e-12);
        Poses.assertNear(Poses.between(pose, "neck", "navel"), 0, -0.384, 0.112, 1e-12);
        Poses.assertNear(pose.position(Bone.HIPS).sub(pose.position("neck"), new Vector3d()), 0, -0.48, 0, 1e-12);
    }

    @ParameterizedTest
    @ValueSource(strings = {"reference", "signer"})
    void aBuiltInRigHasEveryPointAndEstimatesNone(String name) {
        List<String> wanted = new ArrayList<>(
                List.of("neck head_top forehead nose mouth chin under_chin throat sternum stomach navel".split(" ")));
        for (Side side : Side.BOTH) {
            Stream.of(
                            "shoulder elbow wrist temple brow eye cheek ear shoulder_top chest hip upper_arm forearm palm hand_back hand_radial hand_ulnar"
                                    .split(" "))
                    .map(side::id)
                    .forEach(wanted::add);
            Finger.ALL.forEach(finger -> Stream.of("_base", "_mid", "_pad", "_tip")
                    .forEach(part -> wanted.add(side.id(finger.id() + part))));
        }
        Rig rig = stand.job.rigs().calibrate(stand.job.anatomy(name), "2.0");
        assertThat(rig.points()).extracting(RigPoint::name).containsAll(wanted);
        assertThat(rig.points()).noneMatch(RigPoint::estimated);
    }

    @Test
    void aBentBindPoseShortensNoUnit() {
        Anatomy relaxed = TestBodies.withBentBindPose(stand);
        assertThat(calibrate(relaxed).x().distance()).isCloseTo(0.18, within(1e-9));
        assertThat(calibrate(relaxed).z().distance()).isCloseTo(0.52, within(1e-9));
    }

    @Test
    void movingAPointMeasuresItsAxisAgain() {
        Anatomy reference = stand.job.anatomy("reference");
        Calibration units = calibrate(reference.withPoints(
                List.of(reference.skeleton().point("navel", Bone.SPINE, new Vector3d(0, 1.42 - 0.3, 0.4), false))));
        assertThat(units.y().unit()).isCloseTo(2 * 0.45 * 0.5, within(1e-12));
        assertThat(units.x().unit()).isCloseTo(0.36, within(1e-12));
    }

    @Test
    void aRigWithoutFingersFallsBackOnXAndSaysSo() {
        Anatomy mitten = TestBodies.withoutFingers(stand);
        Calibration units = calibrate(mitten);

        assertThat(units.conformant()).isFalse();
        assertThat(units.x().calibrated()).isFalse();
        assertThat(units.x().unit()).isCloseTo(0.72, within(1e-12));
        assertThat(units.y().distance())
                .as("a navel 80% of the way to the hips")
                .isCloseTo(0.8, within(1e-9));
        assertThat(units.notes())
                .anyMatch(note -> note.contains("axis x is not calibrated"))
                .anyMatch(note -> note.contains("estimated") && note.contains("navel"));
    }

    @Test
    void aBodyWithoutArmsIsRefusedByName() {
        Anatomy post =
                new Anatomy("post", new Skeleton(Map.of(Bone.HIPS, new Vector3d(0, 1, 0))), List.of(), List.of());
        assertThatThrownBy(() -> calibrate(post))
                .isInstanceOf(MudraException.class)
                .hasMessageContainingAll("post", "leftLowerArm");
    }

    private Calibration calibrate(Anatomy anatomy) {
        return stand.job.rigs().calibrate(anatomy, "2.0").calibration();
    }
}
