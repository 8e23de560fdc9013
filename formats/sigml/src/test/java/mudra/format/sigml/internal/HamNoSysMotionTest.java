package mudra.format.sigml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.clip.Clip;
import mudra.api.rig.Pose;
import mudra.harness.Poses;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the symbols of HamNoSys mean for a body. */
class HamNoSysMotionTest extends OnHamNoSys {
    private static final String FLAT = "flathand extfingero palmd chest close ";

    @ParameterizedTest
    @CsvSource({
        "extfingero palmd, 0, 0, 1, 0, -1, 0",
        "extfingeru palmd, 0, 1, 0, 0, 0, 1",
        "extfingeru palml, 0, 1, 0, 1, 0, 0",
        "extfingerl palml, 1, 0, 0, 0, 0, -1",
        "extfingero between extfingeru palml, 0, 0.707, 0.707, 1, 0, 0",
        "extfingero palmu between palml, 0, 0, 1, 0.707, 0.707, 0"
    })
    void palmTurnsAboutTheFingers(String symbols, double x, double y, double z, double nx, double ny, double nz) {
        // A hand stays nearer to its own symbol than to the next, 45 degrees away. One that would be end-on turns
        // further.
        double most = Math.toRadians(z > 0 ? 35 : 22.5);
        Pose pose = poses("flathand " + symbols + " shoulders", "reference").get(0);
        assertThat(Poses.fingers(pose, Side.RIGHT).angle(new Vector3d(x, y, z))).isLessThan(most);
        assertThat(Poses.normal(pose, Side.RIGHT).angle(new Vector3d(nx, ny, nz)))
                .isLessThan(most);
    }

    @ParameterizedTest
    @CsvSource({"flathand, palmd", "flathand, palml", "finger2345, palmu", "finger2, palmd", "fist, palml"})
    void easingKeepsNeighbouringDirectionsApartAndInOrder(String shape, String palm) {
        Function<String, Vector3d> fingers = way -> Poses.fingers(
                poses(shape + " extfinger" + way + " " + palm + " chest", "reference")
                        .get(0),
                Side.RIGHT);
        Vector3d out = fingers.apply("o");
        assertThat(List.of(fingers.apply("or").x, out.x, fingers.apply("ol").x)).isSorted();
        assertThat(List.of(fingers.apply("do").y, out.y, fingers.apply("uo").y)).isSorted();
        assertThat(Stream.of("or", "ol", "do", "uo").map(fingers))
                .allMatch(neighbour -> neighbour.angle(out) > Math.toRadians(15));
    }

    @Test
    void aFingerThatPointsAtTheViewerKeepsItsDirection() {
        Pose pose = poses("finger2 extfingero palmd chest", "reference").get(0);
        assertThat(Poses.fingers(pose, Side.RIGHT).angle(new Vector3d(0, 0, 1))).isLessThan(Math.PI / 8);
        assertThat(Poses.fingers(pose, Side.RIGHT).y)
                .as("it is not tipped towards the floor")
                .isGreaterThan(-0.1);
    }

    @Test
    void handsThatAreWrittenApartStayApartWhenTheyAreEased() {
        // Hands that are close have 6 cm between them, and keep at least half of that.
        Pose pose = poses("symmlr flathand extfingero palmu chest close", "reference")
                .get(0);
        assertThat(Stream.of("pinky_tip", "middle_tip", "index_tip"))
                .allMatch(tip -> pose.position(tip + "_l").x - pose.position(tip + "_r").x > 0.029);
    }

    @Test
    void aSignInFreeSpaceMovesOffTheFaceButOneAtTheNoseStays() {
        Function<String, Double> aside = place -> Math.abs(
                poses("flathand extfingeru palmd " + place, "reference").get(0).position("palm_r").x);
        assertThat(aside.apply("head")).isBetween(0.05, 0.13);
        assertThat(aside.apply("nose")).isLessThan(0.03);
    }

    @Test
    void aRiseThatWouldEndBeforeTheFaceIsShorterThanOneBelowIt() {
        Function<String, Double> rise =
                stroke -> travel(poses("symmlr flathand extfingeru palmd touch " + stroke, "reference"), "wrist_r").y;
        assertThat(rise.apply("stomach moveu")).as("the usual stroke").isCloseTo(0.155, within(0.01));
        assertThat(rise.apply("chest moveu largemod")).isBetween(0.6 * 0.25, 0.23);
    }

    @Test
    void aFlatHandCoversTheLipsWithItsFingersAndLeavesTheEyesClear() {
        Pose pose = poses("flathand extfingerl palml lips touch", "signer").get(0);
        assertThat(distance(pose, "middle_mid_r", "mouth")).isLessThan(0.025);
        assertThat(pose.position("thumb_tip_r").distance(pose.position("eye_l")))
                .isGreaterThan(0.04);
    }

    @Test
    void handsThatAreWrittenSideBySideDoNotTangleTheirFingers() {
        Pose pose = poses("symmlr flathand extfingerl palmd parbegin chest lrat close plus chest parend", "reference")
                .get(0);
        assertThat(pose.position("middle_tip_l").x - pose.position("middle_tip_r").x)
                .isPositive();
    }

    @Test
    void handsThatMeetAtTheEyesDoSoOnTheMidline() {
        Pose pose = poses("symmlr finger2 extfingerul palmd touch eyes", "reference")
                .get(0);
        assertThat(pose.position("wrist_l").x + pose.position("wrist_r").x).isCloseTo(0, within(0.02));
    }

    @Test
    void aFingerThatPointsForwardIsNotTippedIntoTheLineOfSight() {
        // A steep forearm would lift the finger, and the default view tips it up further.
        Pose pose = poses("finger2 extfingero palmd shoulders lrat close", "reference")
                .get(0);
        assertThat(Poses.fingers(pose, Side.RIGHT).y).isLessThan(0.1);
    }

    @Test
    void aLoneFingerThatPointsAtTheViewerKeepsItsAimAndTurnsItsPalmPartlyDown() {
        Pose pose = poses("finger2 thumbacrossmod extfingero palml chest lrat", "reference")
                .get(0);
        assertThat(Poses.fingers(pose, Side.RIGHT).angle(new Vector3d(0, 0, 1))).isLessThan(Math.toRadians(8));
        assertThat(Poses.normal(pose, Side.RIGHT).y).isBetween(-0.6, -0.3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"reference", "signer", "chibi"})
    void aPointingFingerTouchesWithItsTip(String body) {
        Pose pose = poses("finger2 extfingerui palmd nose touch", body).get(0);
        assertThat(Math.min(distance(pose, "index_tip_r", "nose"), distance(pose, "index_pad_r", "nose")))
                .isLessThan(0.002);
    }

    @Test
    void handsThatMoveTogetherKeepTheirTouch() {
        List<Pose> poses = poses("symmpar flathand extfingero palml touch chest moveu arcr", "signer");
        poses.forEach(pose -> assertThat(distance(pose, "palm_r", "palm_l")).isLessThan(0.002));
        assertThat(travel(poses, "wrist_l").y).isGreaterThan(0.1);
    }

    @Test
    void symmetryMirrorsOrCopiesAMovement() {
        assertThat(travel(poses("symmlr " + FLAT + "mover", "reference"), "wrist_l").x)
                .isGreaterThan(0.1);
        assertThat(travel(poses("symmpar " + FLAT + "mover", "reference"), "wrist_l").x)
                .isLessThan(-0.1);
        assertThat(travel(poses(FLAT + "mover", "reference"), "wrist_l").length())
                .isZero();
    }

    @Test
    void aHandThatIsWrittenStillDoesNotComeToMeetTheOther() {
        List<Pose> poses = poses(
                "symmlr flathand extfingero palmu parbegin shoulders lrat plus chest close parend "
                        + "parbegin moved plus nomotion parend parbegin palm plus pinkyside parend touch",
                "reference");
        assertThat(travel(poses, "wrist_l").length()).isLessThan(0.015);
    }

    @Test
    void handsThatAreEachSentToOnePlaceStandSideBySide() {
        Pose pose = poses("symmlr flathand extfingeru palmd parbegin shoulders plus shoulders parend", "reference")
                .get(0);
        Pose once =
                poses("symmlr flathand extfingeru palmd shoulders", "reference").get(0);
        Poses.assertNear(pose.position("wrist_r"), once.position("wrist_r"), 0.002);
    }

    @Test
    void aRepetitionThatGoesOnStopsBetweenItsStrokes() {
        List<Pose> poses = poses(FLAT + "moved smallmod repeatcontinue", "reference");
        double slowest = IntStream.range(2 * STEPS / 5, 4 * STEPS / 5)
                .mapToDouble(i -> travel(poses.subList(i, i + 2), "wrist_r").length())
                .min()
                .orElseThrow();
        assertThat(slowest).isLessThan(1e-4);
    }

    @Test
    void alternatingHandsGoOppositeWays() {
        List<Pose> poses = poses("symmlr " + FLAT + "moveu repeatfromstart alternatingmotion", "reference");
        assertThat(travel(poses, "wrist_r").y).isGreaterThan(0.1);
        assertThat(travel(poses, "wrist_l").y).isLessThan(-0.1);
    }

    @Test
    void anArcBulgesToItsSideAndEndsWhereTheLineDoes() {
        List<Pose> arc = poses(FLAT + "mover arcu", "reference");
        assertThat(travel(arc.subList(0, 2 * STEPS / 3), "wrist_r").y).isGreaterThan(0.02);
        Poses.assertNear(travel(arc, "wrist_r"), travel(poses(FLAT + "mover", "reference"), "wrist_r"), 0.002);
    }

    @Test
    void aCircleClosesAndRunsClockwiseAboutItsAxis() {
        List<Pose> poses = poses(FLAT + "circleo", "reference");
        Vector3d area = new Vector3d();
        for (int i = 1; i < poses.size(); i++) {
            area.add(poses.get(i - 1).position("wrist_r").cross(poses.get(i).position("wrist_r")));
        }
        assertThat(travel(poses, "wrist_r").length()).isLessThan(0.002);
        Poses.assertNear(area.normalize(), 0, 0, 1, 0.05);
    }

    @ParameterizedTest
    @CsvSource({
        "'', 1, 1",
        "repeatfromstart, 3, 1",
        "repeatfromstartseveral, 5, 1",
        "repeatcontinue, 2, 2",
        "repeatreverse, 2, 0"
    })
    void repetitionsAddUp(String repetition, int strokesTravelled, int strokesGained) {
        double stroke =
                travel(poses(FLAT + "moved smallmod", "reference"), "wrist_r").length();
        List<Pose> poses = poses(FLAT + "moved smallmod " + repetition, "reference");
        double length = IntStream.range(1, poses.size())
                .mapToDouble(i -> travel(poses.subList(i - 1, i + 1), "wrist_r").length())
                .sum();
        assertThat(length / stroke).isCloseTo(strokesTravelled, within(0.1));
        assertThat(-travel(poses, "wrist_r").y / stroke).isCloseTo(strokesGained, within(0.1));
    }

    @Test
    void handsThatInterlockPutTheirFingersBetweenEachOther() {
        String hands = "symmlr finger2345 extfingerl palml ";
        Pose touching = poses(hands + "touch", "reference").get(0);
        Pose interlocked = poses(hands + "interlock", "reference").get(0);
        assertThat(distance(interlocked, "palm_r", "palm_l")).isLessThan(distance(touching, "palm_r", "palm_l") - 0.01);
        assertThat(Poses.handsInside(interlocked)).isLessThan(0.01);
        assertThat(stand.notes).isEmpty();
    }

    @Test
    void aFlatHandIsNeverLeftEdgeOn() {
        Pose pose = poses("flathand extfingero palml chest", "reference").get(0);
        assertThat(Math.abs(Poses.normal(pose, Side.RIGHT).z)).isGreaterThan(0.25);
    }

    @Test
    void repetitionsInsideEachOtherAreBounded() {
        Clip clip = read(FLAT + "seqbegin ".repeat(8) + "moved " + "repeatfromstartseveral seqend ".repeat(8));
        assertThat(clip.duration()).isLessThan(8);
        assertThat(stand.notes).anyMatch(note -> note.text().contains("cut short"));
    }

    @Test
    void mannerSetsTheTime() {
        double plain = read(FLAT + "mover").duration();
        assertThat(read(FLAT + "mover fast").duration()).isLessThan(plain);
        assertThat(read(FLAT + "mover slow").duration()).isGreaterThan(plain);
    }

    @Test
    void handsThatCrossDoNotPassThroughEachOther() {
        poses("symmlr fist extfingero palmd chest movel largemod", "reference")
                .forEach(pose -> assertThat(distance(pose, "palm_r", "palm_l")).isGreaterThan(0.03));
    }

    @ParameterizedTest
    @ValueSource(strings = {"zigzag", "wavy"})
    void aZigzagOrWaveSwingsToBothSidesOfItsLine(String style) {
        List<Pose> poses = poses(FLAT + "mover " + style, "reference");
        Vector3d line = travel(poses, "wrist_r").normalize();
        Vector3d start = poses.get(0).position("wrist_r");
        List<Vector3d> offsets = poses.stream()
                .map(pose -> pose.position("wrist_r").sub(start).cross(line))
                .toList();
        assertThat(offsets).anyMatch(one -> offsets.stream().anyMatch(other -> one.dot(other) < -0.01 * 0.01));
        assertThat(line.x).isCloseTo(-1, within(0.01));
    }

    @Test
    void anEllipseIsLongerAlongItsAxis() {
        Vector3d wide = extent(poses(FLAT + "circleo ellipseh", "reference"), pose -> pose.position("wrist_r"));
        Vector3d tall = extent(poses(FLAT + "circleo ellipsev", "reference"), pose -> pose.position("wrist_r"));
        assertThat(wide.x / wide.y).isGreaterThan(1.4);
        assertThat(tall.y / tall.x).isGreaterThan(1.4);
    }

    @ParameterizedTest
    @CsvSource({"nodding, 1", "swinging, 0"})
    void theWristSwingsTheFingersAndStaysInPlace(String movement, int axis) {
        // Close to the chest, a bent wrist would be eased towards its forearm.
        List<Pose> poses = poses("flathand extfingero palmd chest " + movement, "reference");
        // The swing is taken across the hand and out of its palm, as it is first held.
        Vector3d normal = Poses.normal(poses.get(0), Side.RIGHT);
        Vector3d across = Poses.fingers(poses.get(0), Side.RIGHT).cross(normal);
        Vector3d swing = extent(poses, pose -> {
            Vector3d fingers = Poses.fingers(pose, Side.RIGHT);
            return new Vector3d(fingers.dot(across), fingers.dot(normal), 0);
        });
        assertThat(swing.get(axis)).isGreaterThan(0.3);
        assertThat(swing.get(1 - axis)).isLessThan(0.1);
        assertThat(extent(poses, pose -> pose.position("wrist_r")).length()).isLessThan(0.02);
    }

    @Test
    void twistingTurnsThePalmAboutTheFingers() {
        List<Pose> poses = poses(FLAT + "twisting", "reference");
        assertThat(extent(poses, pose -> Poses.normal(pose, Side.RIGHT)).x).isGreaterThan(0.3);
        assertThat(extent(poses, pose -> Poses.fingers(pose, Side.RIGHT)).length())
                .isLessThan(0.1);
    }

    @Test
    void fingerPlayMovesTheFingersAgainstEachOther() {
        List<Pose> poses = poses("finger2345 extfingero palmd chest close fingerplay", "reference");
        assertThat(extent(poses, pose -> Poses.between(pose, "index_tip_r", "middle_tip_r")).y)
                .isGreaterThan(0.02);
    }

    @Test
    void fusedStrokesCutTheCornerThatASequenceReaches() {
        List<Pose> apart = poses(FLAT + "mover moveu", "reference");
        List<Pose> fused = poses(FLAT + "fusionbegin mover moveu fusionend", "reference");
        Vector3d corner = apart.get(0).position("wrist_r").add(travel(apart, "wrist_r").x, 0, 0);
        assertThat(apart).anyMatch(pose -> pose.position("wrist_r").distance(corner) < 0.003);
        assertThat(fused).noneMatch(pose -> pose.position("wrist_r").distance(corner) < 0.01);
        Poses.assertNear(travel(fused, "wrist_r"), travel(apart, "wrist_r"), 0.002);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "finger2345 thumboutmod extfingerol palml chest touch stircw repeatfromstart",
                "flathand extfingerul palml chest touch circler repeatfromstart",
                "finger2345 extfingeru palml cheek touch fingerplay",
                "parbegin pinch12open plus finger2 parend parbegin extfingeru palml plus extfingeru palmr parend "
                        + "parbegin indexfinger fingertip plus indexfinger fingernail parend touch movedo smallmod"
            })
    void aHandNeverJumpsOffASkinOrThroughTheOtherHand(String symbols) {
        List<Pose> poses = poses(symbols, "signer");
        for (int i = 1; i < poses.size(); i++) {
            double metres =
                    poses.get(i).position("wrist_r").distance(poses.get(i - 1).position("wrist_r"));
            assertThat(metres / (poses.get(i).time() - poses.get(i - 1).time()))
                    .as("metres a second")
                    .isLessThan(2);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "symmlr alternatingmotion largemod fist extfingero palml shoulders seqbegin moveu moved seqend repeatfromstart",
                "symmlr alternatingmotion fist extfingero palml shoulders parbegin circlel plus circlel parend repeatfromstart",
                "symmpar fist extfingero palml shoulders moveu moved alternatingmotion"
            })
    void alternatingHandsAreNeverUpTogether(String symbols) {
        List<Pose> poses = poses(symbols, "reference");
        Vector3d apart = extent(poses, pose -> Poses.between(pose, "wrist_l", "wrist_r"));
        Vector3d together = extent(poses, pose -> pose.position("wrist_l").lerp(pose.position("wrist_r"), 0.5));
        assertThat(apart.y).isGreaterThan(0.15);
        assertThat(together.y).isLessThan(0.05);
    }

    @Test
    void aSecondStrokeForwardIsNotLostToTheArmsReach() {
        List<Pose> poses = poses("symmpar flathand extfingero palmd moveo repeatcontinue", "reference");
        double first = travel(poses.subList(0, STEPS / 2 + 5), "wrist_r").z;
        assertThat(travel(poses, "wrist_r").z - first)
                .isGreaterThan(0.6 * first)
                .isGreaterThan(0.07);
    }

    @Test
    void aRepeatedStrokeFromNoPlaceToTheBodyKeepsItsDirection() {
        Vector3d way =
                travel(poses("fist extfingerul palmd moveu chest touch repeatfromstart", "reference"), "wrist_r");
        assertThat(way.normalize().y).isGreaterThan(0.85);
    }

    @Test
    void aStrokeThatEndsWhereItBeganIsStillMade() {
        List<Pose> poses = poses("finger2 extfingeru palmd chest close moveo chest close", "reference");
        assertThat(extent(poses, pose -> pose.position("wrist_r")).z).isGreaterThan(0.1);
        assertThat(travel(poses, "wrist_r").length()).isLessThan(0.02);
    }

    @Test
    void aHandThatIsLandedOnWaitsBeforeTheChest() {
        Pose first = poses(
                        "parbegin fist extfingerol palml plus flathand extfingeror palmu parend moved palm touch",
                        "reference")
                .get(0);
        assertThat(Math.abs(first.position("palm_l").x)).isLessThan(0.05);
    }

    @Test
    void aCircleOnTheChestGoesOutFromIt() {
        List<Pose> poses = poses("flathand extfingerul palml chest touch circler", "reference");
        assertThat(extent(poses, pose -> pose.position("palm_r")).z).isGreaterThan(0.09);
    }

    @Test
    void anUpperArmThatMovesTakesTheHandAlong() {
        assertThat(travel(poses(FLAT + "seqbegin upperarm moved seqend", "reference"), "wrist_r").y)
                .isLessThan(-0.1);
    }

    @Test
    void theNonDominantHandCanSignAlone() {
        List<Pose> poses = poses("nondominant " + FLAT + "moveu", "reference");
        assertThat(travel(poses, "wrist_l").y).isGreaterThan(0.1);
        assertThat(travel(poses, "wrist_r").length()).isZero();
    }

    /** Returns the size of the box about all of a vector's values. */
    private static Vector3d extent(List<Pose> poses, Function<Pose, Vector3d> vector) {
        Vector3d least = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d most = new Vector3d(Double.NEGATIVE_INFINITY);
        poses.stream().map(vector).forEach(value -> {
            least.min(value);
            most.max(value);
        });
        return most.sub(least);
    }
}
