package mudra.puppet.internal.hands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import mudra.api.base.Side;
import mudra.api.draw.ColorPair;
import mudra.api.draw.Perspective;
import mudra.api.draw.Solids;
import mudra.api.draw.View;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Calibration;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.api.rig.RigPoint;
import mudra.api.rig.Skeleton;
import mudra.kinematics.HandGeometry;
import mudra.kinematics.ReferenceHand;
import mudra.puppet.internal.motion.DrawnArm;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class HandModelTest {
    private static final double SCALE = 1.2;
    private static final Perspective FLAT = new Perspective(0, 0, 0, 0, View.FRONT);
    private static final HandStyle STYLE =
            new HandStyle(new ColorPair(0xFF5A3624, 0xFF422417), 0xFF4A2820, 0.002, 0.027, 0.036, 0.5, false);

    private final Rig rig = rig(true);

    @Test
    void tipsAndPadsLieOnTheDrawnSkin() {
        Random random = new Random(5);
        for (int i = 0; i < 50; i++) {
            Pose pose = new Pose(rig, 0, List.of());
            for (Bone bone : Bone.ALL) {
                pose.setLocalRotation(
                        bone,
                        new Quaterniond().rotateXYZ(random.nextDouble(), random.nextDouble(), random.nextDouble()));
            }
            Solids solids = solids(FLAT, pose);
            for (Side side : Side.BOTH) {
                HandGeometry hand = new HandGeometry(rig.anatomy(), side);
                for (Finger finger : Finger.ALL) {
                    PosedHand posed = new PosedHand(hand, pose, FLAT);
                    int part = posed.part(finger, 2);
                    Vector3d offset =
                            new Vector3d(0, hand.length(finger, 2) - hand.radius(finger, 3), hand.radius(finger, 3));
                    RigPoint pad = new RigPoint(
                            "pad",
                            Bone.finger(side, finger, 2),
                            hand.frame(finger, 2).transform(offset),
                            false);
                    assertThat(outside(solids, part, pose.position(side.id(finger.id() + "_tip"))))
                            .isCloseTo(0, within(0.0003));
                    assertThat(outside(solids, part, pose.position(pad, new Vector3d())))
                            .isCloseTo(0, within(0.0003));
                }
            }
        }
    }

    @Test
    void aBareWristLiesOnTheStraightLineOfItsForearm() {
        Perspective raised = new Perspective(1.3, 0.1, 0.5, 0, View.RAISED);
        Pose pose = new Pose(rig, 0, List.of());
        pose.setLocalRotation(Bone.LEFT_LOWER_ARM, new Quaterniond().rotateY(-1));
        Vector3d middle = raised.project(new Vector3d(pose.position(Bone.LEFT_LOWER_ARM)))
                .lerp(raised.project(new Vector3d(pose.position(Bone.LEFT_HAND))), 0.5);
        assertThat(solids(raised, pose).capsules())
                .filteredOn(Solids.Capsule::open)
                .anyMatch(end -> middle.distance(
                                end.from().x(), end.from().y(), end.from().z())
                        < 1e-4);
    }

    @Test
    void aLoneFingerThatPointsAtTheViewerHasALargerTip() {
        Pose pose = new Pose(rig, 0, List.of());
        pose.setLocalRotation(Bone.LEFT_LOWER_ARM, new Quaterniond().rotateY(-Math.PI / 2));
        HandGeometry left = new HandGeometry(rig.anatomy(), Side.LEFT);
        pose.updateBelow(Bone.HIPS);
        double amongFour = new PosedHand(left, pose, FLAT)
                .joint(Finger.INDEX, PosedHand.TIP)
                .radius();
        for (Finger finger : List.of(Finger.MIDDLE, Finger.RING, Finger.PINKY)) {
            pose.setLocalRotation(Bone.finger(Side.LEFT, finger, 0), new Quaterniond().rotateZ(-Math.PI / 2));
        }
        pose.updateBelow(Bone.HIPS);
        double alone = new PosedHand(left, pose, FLAT)
                .joint(Finger.INDEX, PosedHand.TIP)
                .radius();
        assertThat(alone / amongFour).isBetween(1.2, 1.5);
    }

    @Test
    void theTwoHandsMirrorAndNeverJoin() {
        List<Solids.Capsule> capsules = solids(FLAT, turned(rig, 1)).capsules();
        int half = capsules.size() / 2;
        long leftParts = 0;
        long rightParts = 0;
        for (int i = 0; i < half; i++) {
            Solids.Capsule left = capsules.get(i);
            Solids.Capsule right = capsules.get(half + i);
            assertThat(centre(left.to()).mul(-1, 1, 1).distance(centre(right.to())))
                    .isLessThan(1e-9);
            leftParts |= left.joins() | (1L << left.part());
            rightParts |= right.joins() | (1L << right.part());
        }
        assertThat(Long.bitCount(leftParts)).isEqualTo(15);
        assertThat(leftParts & rightParts).isZero();
    }

    @Test
    void perspectiveEnlargesWhatIsInFront() {
        Pose pose = turned(rig, 0);
        Solids.Ball flat = solids(FLAT, pose).capsules().get(0).to();
        Solids.Ball grown = solids(new Perspective(0, -0.5, 0.4, 0, View.FRONT), pose)
                .capsules()
                .get(0)
                .to();
        double scale = 1 + 0.4 * (flat.z() + 0.5);
        assertThat(grown.radius()).isCloseTo(flat.radius() * scale, within(1e-12));
        assertThat(grown.x()).isCloseTo(flat.x() * scale, within(1e-12));
    }

    @Test
    void thePalmHasTheCreasesAndThePaleSideAndTheBackHasTheNails() {
        Perspective near = new Perspective(0.3, -0.1, 0.5, 0, View.FRONT);
        Solids palms = solids(near, turned(rig, -Math.PI / 2));
        Solids backs = solids(near, turned(rig, Math.PI / 2));
        assertThat(creaseLength(palms)).isGreaterThan(3 * creaseLength(backs));
        assertThat(backs.patches())
                .hasSize(10)
                .filteredOn(nail -> nail.from().z() > 0.005)
                .hasSizeGreaterThan(7);
        assertThat(palms.patches()).filteredOn(nail -> nail.from().z() < -0.005).hasSizeGreaterThan(7);
        Solids.Capsule tip = palms.capsules().stream()
                .filter(capsule -> capsule.part() == 9)
                .findFirst()
                .orElseThrow();
        Solids.Ramp ramp = tip.underside().get(0);
        double atCentre = centre(tip.to()).dot(ramp.x(), ramp.y(), ramp.z()) + ramp.offset();
        assertThat(atCentre).isNegative();
        assertThat(atCentre + ramp.z() * tip.to().radius()).isGreaterThan(1);
    }

    @Test
    void inkStaysDarkerThanDarkSkin() {
        assertThat((HandPalette.of(STYLE).finish().ink() >> 16) & 0xFF).isLessThan(0x42 / 2);
    }

    @Test
    void aBodyWithoutFingersGetsPalms() {
        Rig stump = rig(false);
        Solids solids = solids(FLAT, turned(stump, 0));
        assertThat(solids.patches()).isEmpty();
        assertThat(solids.capsules())
                .isNotEmpty()
                .allMatch(capsule -> centre(capsule.to()).isFinite());
    }

    /** The arms are drawn straight, from their true elbows. */
    private static Solids solids(Perspective perspective, Pose pose) {
        List<DrawnArm> arms = Side.BOTH.stream()
                .map(side -> new DrawnArm(pose.position(Bone.lowerArm(side)), new Vector3d(), 0))
                .toList();
        return new HandModel(pose.rig(), STYLE, perspective).solids(pose, arms);
    }

    private static Rig rig(boolean withFingers) {
        Map<Bone, Vector3dc> joints = new EnumMap<>(Bone.class);
        List<RigPoint> points = new ArrayList<>();
        for (Side side : Side.BOTH) {
            Vector3d wrist = new Vector3d(side.sign() * 0.7, 0, 0);
            joints.put(Bone.lowerArm(side), new Vector3d(side.sign() * 0.455, 0, 0));
            joints.put(Bone.hand(side), wrist);
            if (withFingers) {
                joints.putAll(ReferenceHand.joints(side, wrist, SCALE));
                points.addAll(ReferenceHand.tips(side, SCALE));
            }
        }
        Calibration.Axis axis = new Calibration.Axis(1, 1, 1, true);
        return new Rig(
                new Anatomy("hands", new Skeleton(joints), points, List.of()),
                new Calibration(0.36, 0.2, axis, axis, axis, true, List.of()));
    }

    /** Turns the T-pose about the line of the arms: a quarter turn backwards shows the palms. */
    private static Pose turned(Rig rig, double angle) {
        Pose pose = new Pose(rig, 0, List.of());
        pose.setLocalRotation(Bone.HIPS, new Quaterniond().rotateX(angle));
        pose.updateBelow(Bone.HIPS);
        return pose;
    }

    private static double outside(Solids solids, int part, Vector3dc point) {
        return solids.capsules().stream()
                .filter(capsule -> capsule.part() == part)
                .flatMapToDouble(capsule -> DoubleStream.iterate(0, t -> t <= 1, t -> t + 1 / 64.0)
                        .map(t -> centre(capsule.from())
                                        .lerp(centre(capsule.to()), t)
                                        .distance(point)
                                - (1 - t) * capsule.from().radius()
                                - t * capsule.to().radius()))
                .min()
                .orElseThrow();
    }

    private static double creaseLength(Solids solids) {
        return solids.creases().stream()
                .mapToDouble(crease -> centre(crease.from()).distance(centre(crease.to())) * crease.opacity())
                .sum();
    }

    private static Vector3d centre(Solids.Ball ball) {
        return new Vector3d(ball.x(), ball.y(), ball.z());
    }
}
