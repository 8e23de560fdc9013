package mudra.format.sigml.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.rig.Pose;
import mudra.harness.Poses;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a notated hand is held, on bodies of several shapes. */
class HamNoSysPlaceTest extends OnHamNoSys {
    private double height(String symbols) {
        return poses(symbols, "reference").get(0).position("palm_r").y;
    }

    @Test
    void aFlatHandThatPointsAheadIsHeldLowerThanAnUprightOneOrAPointingFinger() {
        double flat = height("flathand extfingero palmd chest");
        assertThat(height("flathand extfingeru palmd chest") - flat).isBetween(0.03, 0.09);
        assertThat(height("finger2 extfingero palmd chest") - flat).isBetween(0.03, 0.09);
    }

    @ParameterizedTest
    @ValueSource(strings = {"extfingero palmd", "extfingerol palmu", "extfingerd palmd"})
    void aLoweredHandKeepsItsLevelsApart(String turn) {
        double[] heights = Stream.of("shoulders", "chest", "stomach", "belowstomach")
                .mapToDouble(level -> height("flathand " + turn + " " + level))
                .toArray();
        for (int i = 1; i < heights.length; i++) {
            assertThat(heights[i - 1] - heights[i]).as("level %d", i).isGreaterThan(0.05);
        }
    }

    @Test
    void handsThatPointDownAtTheShouldersComeLowEnoughToKeepPointingDown() {
        Pose pose = poses(
                        "symmlr finger23 thumbacrossmod extfingerd palmd shoulders moved smallmod repeatfromstartseveral",
                        "signer")
                .get(0);
        assertThat(Poses.fingers(pose, Side.RIGHT).angle(new Vector3d(0, -1, 0)))
                .isLessThan(Math.PI / 4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"signer", "chibi"})
    void aHandThatRisesBesideTheHeadLeavesTheEyeClear(String body) {
        List<Pose> poses = poses("fist extfingeru palmd shoulders lrat moveu", body);
        Pose end = poses.get(STEPS);
        assertThat(end.position("index_base_r").y).isGreaterThan(end.position("mouth").y);
        assertThat(end.position("eye_r").x - end.position("index_base_r").x).isGreaterThan(0.06);
    }

    @ParameterizedTest
    @ValueSource(strings = {"signer", "chibi"})
    void aHandThatLeavesTheChinForTheSideClearsTheEye(String body) {
        Pose end = poses("flathand extfingeru palml chin close moveur", body).get(STEPS);
        assertThat(end.position("middle_tip_r").y).isGreaterThan(end.position("nose").y);
        assertThat(end.position("eye_r").x - end.position("middle_tip_r").x).isGreaterThan(0.06);
    }

    @ParameterizedTest
    @ValueSource(strings = {"signer", "chibi"})
    void aFistBringsItsRaisedThumbToTheLipsAndStaysBelowThem(String body) {
        Pose pose = poses("fist thumboutmod extfingerl palml lips touch", body).get(0);
        assertThat(pose.position("thumb_tip_r").distance(pose.position("mouth")))
                .isLessThan(0.025);
        assertThat(pose.position("index_base_r").y).isLessThan(pose.position("mouth").y - 0.02);
    }

    @Test
    void anOpenHandIsHeldAtTheOuterCornerOfAnEyeAndAFingerAtTheEyeItself() {
        Pose open = poses("flathand extfingeru palml eyes close", "signer").get(0);
        assertThat(open.position("eye_r").x - open.position("hand_back_r").x).isBetween(0.035, 0.08);
        Pose pointing = poses("finger2 extfingeru palmu eyes close", "signer").get(0);
        assertThat(Math.abs(pointing.position("eye_r").x - pointing.position("index_tip_r").x))
                .isLessThan(0.03);
    }

    @ParameterizedTest
    @ValueSource(strings = {"signer", "chibi"})
    void theSideOfTheForeheadLiesOutsideTheEye(String body) {
        Pose pose = poses("finger2 extfingerul palmr forehead lrat touch", body).get(0);
        Vector3d fromEye = pose.position("index_tip_r").sub(pose.position("eye_r"));
        assertThat(-fromEye.x).isBetween(0.01, 0.06);
        assertThat(fromEye.y).isPositive();
    }
}
