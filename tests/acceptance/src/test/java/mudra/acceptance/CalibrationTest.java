package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CalibrationTest extends OnStand {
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
        Pose pose = stand.pose("'values': {}");
        Stand.assertNear(Stand.between(pose, "neck", "shoulder_r"), -0.18, -0.045, -0.01, 1e-12);
        Stand.assertNear(Stand.between(pose, "neck", "navel"), 0, -0.384, 0.112, 1e-12);
        Stand.assertNear(pose.position(Bone.HIPS).sub(pose.position("neck"), new Vector3d()), 0, -0.48, 0, 1e-12);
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
    void aBentBindPoseShortensNoUnitAndStillDecodesToAFlatHand() {
        Anatomy reference = stand.job.anatomy("reference");
        Pose bent = new Pose(stand.job.rigs().calibrate(reference, "2.0"), 0, List.of());
        bent.setLocalRotation(Bone.RIGHT_LOWER_ARM, new Quaterniond().rotateY(0.6));
        bent.setLocalRotation(Bone.RIGHT_MIDDLE_INTERMEDIATE, new Quaterniond().rotateZ(0.7));
        bent.updateBelow(Bone.HIPS);
        Skeleton skeleton = new Skeleton(Bone.ALL.stream()
                .filter(reference.skeleton()::has)
                .collect(Collectors.toMap(bone -> bone, bent::position)));
        Anatomy relaxed = new Anatomy(
                "relaxed",
                skeleton,
                reference.points().stream()
                        .map(point ->
                                skeleton.point(point.name(), point.bone(), bent.position(point, new Vector3d()), false))
                        .toList(),
                List.of());

        assertThat(calibrate(relaxed).x().distance()).isCloseTo(0.18, within(1e-9));
        assertThat(calibrate(relaxed).z().distance()).isCloseTo(0.52, within(1e-9));
        Pose pose = Stand.at(stand.job.decoder(stand.clip(""), relaxed), 0);
        assertThat(Stand.between(pose, "wrist_r", "middle_tip_r").length()).isCloseTo(0.18, within(1e-6));
        Stand.assertNear(Stand.between(pose, "neck", "wrist_r"), -0.17982, -0.50382, 0.189, 1e-6);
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
        Skeleton whole = stand.job.anatomy("reference").skeleton();
        Map<Bone, Vector3d> joints = Bone.ALL.stream()
                .filter(bone -> whole.has(bone) && !bone.vrmName().matches(".*(Thumb|Index|Middle|Ring|Little).*"))
                .collect(Collectors.toMap(
                        bone -> bone, bone -> whole.position(bone).mul(2, new Vector3d())));
        Anatomy mitten = new Anatomy("mitten", new Skeleton(joints), List.of(), List.of());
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
        Pose pose = Stand.at(
                stand.job.decoder(
                        stand.clip("{'t': 0, 'contact': [{'mover': 'palm_r', 'target': 'sternum'}]}"), mitten),
                0);
        assertThat(Stand.between(pose, "palm_r", "sternum").length()).isLessThan(1e-6);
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
