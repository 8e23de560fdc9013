package mudra.puppet.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import mudra.api.base.Side;
import mudra.api.draw.Camera;
import mudra.api.draw.DrawList;
import mudra.api.draw.Picture;
import mudra.api.draw.PlacedMesh;
import mudra.api.draw.Solids;
import mudra.api.puppet.Look;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LimbTest {
    private static final Model MODEL = new Model(Look.DEFAULT);
    private static final Camera CAMERA = new Camera(500, 500, 0, 1.2, 350);

    private static Vector3d drawn(Pose pose, Bone bone) {
        return MODEL.puppet.perspective().apply(new Vector3d(pose.position(bone)));
    }

    private static boolean isSkin(int pixel) {
        return (pixel >> 16 & 255) > 180;
    }

    private static Vector3d direction(Random random) {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), 2 * random.nextGaussian());
    }

    @Test
    void anArmKeepsItsWidthAndRoundJointsInAnyPose() {
        Random random = new Random(7);
        for (int i = 0; i < 80; i++) {
            Side side = Side.BOTH.get(i % 2);
            Vector3d ahead = new Vector3d(0, 0, 1);
            Pose pose =
                    Model.arm(MODEL.pose(), side, i < 2 ? ahead : direction(random), i < 4 ? ahead : direction(random));
            List<PlacedMesh> sleeves = MODEL.draw(pose).meshes().stream()
                    .filter(placed -> placed.mesh().name().matches(".*sleeve|lining"))
                    .toList();
            Picture picture = Model.paint(new DrawList(sleeves, Solids.NONE), CAMERA);
            Vector3d elbow = MODEL.puppet.elbow(pose, side);
            // The sleeve is drawn 39 mm or more from its axis, all the way from the shoulder to the elbow.
            for (int step = 0; step <= 4; step++) {
                for (int degrees = 0; degrees < 360; degrees += 20) {
                    Vector3d place = drawn(pose, Bone.upperArm(side))
                            .lerp(elbow, step / 4.0)
                            .add(new Vector3d(0.033, 0, 0).rotateZ(Math.toRadians(degrees)));
                    assertThat(Model.pixel(picture, CAMERA, place) >>> 24)
                            .as("pose %d, step %d, at %d degrees", i, step, degrees)
                            .isGreaterThan(240);
                }
            }
        }
    }

    @Test
    void aForearmThatNearlyPointsAtTheViewerStillShows() {
        Pose pose = Model.arm(MODEL.pose(), Side.LEFT, new Vector3d(0.3, -1, -0.5), new Vector3d(0.1, 0, 1));
        Vector3d wrist = drawn(pose, Bone.LEFT_HAND);
        double helped =
                MODEL.puppet.elbow(pose, Side.LEFT).sub(wrist).mul(1, 1, 0).length();
        assertThat(drawn(pose, Bone.LEFT_LOWER_ARM).sub(wrist).mul(1, 1, 0).length())
                .isLessThan(0.05);
        assertThat(helped).isGreaterThan(0.075);
    }

    @Test
    void aDrawnElbowDoesNotJumpAsItsForearmSweepsThroughTheLineOfSight() {
        for (int way = 0; way < 180; way += 30) {
            Vector3d before = null;
            for (int degrees = -50; degrees <= 50; degrees++) {
                Vector3d forearm =
                        new Vector3d(0, 0, 1).rotateX(Math.toRadians(degrees)).rotateZ(Math.toRadians(way));
                Vector3d elbow = MODEL.puppet.elbow(
                        Model.arm(MODEL.pose(), Side.LEFT, new Vector3d(0.3, -1, 0.2), forearm), Side.LEFT);
                // The wrist moves by 4 mm for each degree.
                assertThat(before == null ? 0 : elbow.distance(before))
                        .as("%d degrees along %d", degrees, way)
                        .isLessThan(0.02);
                before = elbow;
            }
        }
    }

    @Test
    void anArmThatShowsWellIsDrawnAtItsTrueElbow() {
        Pose pose = Model.arm(MODEL.pose(), Side.LEFT, new Vector3d(0.2, -1, 0.2), new Vector3d(-1, 0.7, 0.3));
        assertThat(MODEL.puppet.elbow(pose, Side.LEFT).distance(drawn(pose, Bone.LEFT_LOWER_ARM)))
                .isLessThan(0.002);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0, 1, 0, 0", "0.1, 1, 0, 0.1, 1, 0", "1, -0.1, 0.2, -0.6, -0.2, 1"})
    void aStretchedArmStaysStraightAndALiftedElbowStaysHigh(
            double x, double y, double z, double lowerX, double lowerY, double lowerZ) {
        Pose pose = Model.arm(MODEL.pose(), Side.LEFT, new Vector3d(x, y, z), new Vector3d(lowerX, lowerY, lowerZ));
        pose.setRotation(Bone.LEFT_HAND, new Quaterniond().rotateZ(Math.PI / 2));
        pose.updateBelow(Bone.LEFT_HAND);
        assertThat(MODEL.puppet.elbow(pose, Side.LEFT).distance(drawn(pose, Bone.LEFT_LOWER_ARM)))
                .isLessThan(0.005);
    }

    @Test
    void theElbowDropsUnderAnUprightHandSoThatItsWristIsNotBroken() {
        Pose pose = Model.arm(MODEL.pose(), Side.LEFT, new Vector3d(0.3, -1, 0.5), new Vector3d(-1, 0, 0.8));
        pose.setRotation(Bone.LEFT_HAND, new Quaterniond().rotateZ(Math.PI / 2));
        pose.updateBelow(Bone.LEFT_HAND);
        Vector3d wrist = drawn(pose, Bone.LEFT_HAND);
        Vector3d up = new Vector3d(0, 1, 0);
        double before = wrist.sub(drawn(pose, Bone.LEFT_LOWER_ARM), new Vector3d())
                .mul(1, 1, 0)
                .angle(up);
        double after =
                wrist.sub(MODEL.puppet.elbow(pose, Side.LEFT)).mul(1, 1, 0).angle(up);
        assertThat(Math.toDegrees(before - after)).isGreaterThan(15);
    }

    @Test
    void theWristLiesUnderTheCuffAndTheHandComesOutOfIt() {
        for (int degrees = -40; degrees <= 50; degrees += 10) {
            Vector3d forearm = new Vector3d(0, -1, 0).rotateX(-Math.toRadians(degrees));
            Pose pose = Model.arm(MODEL.pose(), Side.LEFT, new Vector3d(1, -1, 0), forearm);
            Picture picture = Model.paint(MODEL.draw(pose), CAMERA);
            for (double share = 0; share < 0.75; share += 0.02) {
                assertThat(isSkin(Model.pixel(
                                picture,
                                CAMERA,
                                drawn(pose, Bone.LEFT_LOWER_ARM).lerp(drawn(pose, Bone.LEFT_HAND), share))))
                        .as("%d degrees, %s along", degrees, share)
                        .isFalse();
            }
            assertThat(isSkin(Model.pixel(
                            picture,
                            CAMERA,
                            drawn(pose, Bone.LEFT_MIDDLE_PROXIMAL).lerp(drawn(pose, Bone.LEFT_HAND), 0.5))))
                    .isTrue();
        }
    }

    @Test
    void anUpperArmThatSwingsBackBesideTheTrunkIsNotCutOffByIt() {
        Pose pose = Model.arm(MODEL.pose(), Side.LEFT, new Vector3d(0.5, -0.5, -1), new Vector3d(0, 0, 1));
        List<String> order = MODEL.draw(pose).meshes().stream()
                .map(placed -> placed.mesh().name())
                .toList();
        assertThat(order).containsSubsequence("top", "upper-sleeve", "upper-sleeve");
    }

    @ParameterizedTest
    @CsvSource({"0, false", "70, true"})
    void aSleeveSlidesBackFromABentWrist(double degrees, boolean bare) {
        Pose pose = Model.arm(MODEL.pose(), Side.LEFT, new Vector3d(1, -1, 0), new Vector3d(0, -1, 0));
        pose.setRotation(
                Bone.LEFT_HAND, new Quaterniond(pose.rotation(Bone.LEFT_HAND)).rotateLocalX(Math.toRadians(degrees)));
        pose.updateBelow(Bone.LEFT_HAND);
        Vector3d place = MODEL.puppet.elbow(pose, Side.LEFT).lerp(drawn(pose, Bone.LEFT_HAND), 0.775);
        assertThat(isSkin(Model.pixel(Model.paint(MODEL.draw(pose), CAMERA), CAMERA, place)))
                .isEqualTo(bare);
    }

    /** The default top's colours are #2E7D92 and, in shadow, #205E72. */
    @ParameterizedTest
    @CsvSource({"0.1, 0, 1, 205E72", "-1, 0.5, 0, 2E7D92", "0, -1, 0.5, 2E7D92"})
    void anUpperArmIsInShadowOnlyBehindAForearmThatComesForward(double x, double y, double z, String color) {
        Pose pose = Model.arm(MODEL.pose(), Side.LEFT, new Vector3d(0.3, -1, -0.3), new Vector3d(x, y, z));
        List<PlacedMesh> sleeves = MODEL.draw(pose).meshes().stream()
                .filter(placed -> placed.mesh().name().startsWith("upper-sleeve"))
                .toList();
        Picture picture = Model.paint(new DrawList(sleeves, Solids.NONE), CAMERA);
        Vector3d shoulder = drawn(pose, Bone.LEFT_UPPER_ARM);
        Vector3d low = MODEL.puppet.elbow(pose, Side.LEFT).lerp(shoulder, 0.2);
        assertThat("%06X".formatted(Model.pixel(picture, CAMERA, low) & 0xFFFFFF))
                .isEqualTo(color);
        assertThat(Model.pixel(picture, CAMERA, shoulder)).isEqualTo(0xFF2E7D92);
    }

    /** The chest's front is 0.1 m before the spine, so a hand at 0.02 m has sunk into it. */
    @ParameterizedTest
    @CsvSource({"0.2, true", "0.02, true", "-0.16, false"})
    void aHandGoesBehindTheTrunkOnlyWhenItIsBehindItsMiddle(double z, boolean seen) {
        double rise = z / 0.255;
        Pose pose = Model.arm(
                MODEL.pose(),
                Side.LEFT,
                new Vector3d(0.5, -Math.sqrt(0.75 - rise * rise), rise),
                new Vector3d(-1, 0, 0));
        Vector3d palm = drawn(pose, Bone.LEFT_MIDDLE_PROXIMAL).lerp(drawn(pose, Bone.LEFT_HAND), 0.5);
        assertThat(Math.abs(palm.x)).isLessThan(0.1);
        assertThat(isSkin(Model.pixel(Model.paint(MODEL.draw(pose), CAMERA), CAMERA, palm)))
                .isEqualTo(seen);
    }

    @Test
    void anArmBehindTheTrunkStaysBeforeWings() {
        Model fairy = Model.wearing("'wear': ['wings-butterfly']");
        Pose pose = Model.arm(fairy.pose(), Side.LEFT, new Vector3d(0.4, -0.5, -1), new Vector3d(0, -1, 0));
        List<String> order = fairy.draw(pose).meshes().stream()
                .map(placed -> placed.mesh().name())
                .toList();
        assertThat(order.lastIndexOf("forewing")).isNotNegative();
        assertThat(order.subList(0, order.lastIndexOf("forewing"))).allMatch(name -> name.endsWith("wing"));
    }

    @Test
    void aHandThatSinksIntoTheOtherUpperArmStaysWhole() {
        Pose pose = Model.arm(MODEL.pose(), Side.LEFT, new Vector3d(0, -1, 0), new Vector3d(0, -1, 0));
        Model.arm(pose, Side.RIGHT, new Vector3d(0, -1, -0.12), new Vector3d(1, 0, 0));
        Vector3d palm = drawn(pose, Bone.RIGHT_HAND).lerp(drawn(pose, Bone.RIGHT_MIDDLE_PROXIMAL), 0.6);
        assertThat(palm.x).isCloseTo(pose.position(Bone.LEFT_LOWER_ARM).x(), within(0.02));
        DrawList all = MODEL.draw(pose);
        DrawList upperArms = new DrawList(MODEL.meshes(pose, "upper-sleeve"), all.solids());
        assertThat(isSkin(Model.pixel(Model.paint(upperArms, CAMERA), CAMERA, palm)))
                .isTrue();
    }

    @Test
    void aHandThatSlidesDownOntoAHangingForearmStaysWhole() {
        Pose pose = Model.arm(MODEL.pose(), Side.LEFT, new Vector3d(0, -1, 0), new Vector3d(0, -1, 0));
        Model.arm(pose, Side.RIGHT, new Vector3d(0.05, -1, -0.08), new Vector3d(1, -0.15, 0));
        Vector3d palm = drawn(pose, Bone.RIGHT_HAND).lerp(drawn(pose, Bone.RIGHT_MIDDLE_PROXIMAL), 0.6);
        assertThat(palm.x).isCloseTo(pose.position(Bone.LEFT_LOWER_ARM).x(), within(0.02));
        assertThat(palm.y).isLessThan(pose.position(Bone.LEFT_LOWER_ARM).y() - 0.03);
        DrawList forearms = new DrawList(
                MODEL.meshes(pose, "lower-sleeve"), MODEL.draw(pose).solids());
        assertThat(isSkin(Model.pixel(Model.paint(forearms, CAMERA), CAMERA, palm)))
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource(Side.class)
    void theNearerOfTwoCrossedForearmsIsDrawnLast(Side near) {
        Pose pose = MODEL.pose();
        for (Side side : Side.BOTH) {
            Model.arm(pose, side, new Vector3d(0, -1, side == near ? 0.9 : 0.4), new Vector3d(-side.sign(), 0.6, 0));
        }
        // Each sleeve is drawn on both halves of its tube.
        float[] last = MODEL.meshes(pose, "lower-sleeve").get(3).positions();
        assertThat(Math.signum(last[0])).isEqualTo((float) near.sign());
    }
}
