package mudra.illustration.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.draw.Perspective;
import mudra.api.draw.View;
import mudra.illustration.internal.marks.Arrow;
import mudra.illustration.internal.marks.Arrows;
import mudra.illustration.internal.motion.Course;
import mudra.illustration.internal.motion.Gesture;
import mudra.illustration.internal.motion.Part;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the arrows say is held to the notation that the signs were made from. */
class ArrowsTest {
    private static final Signs SIGNS = new Signs();

    @AfterAll
    static void close() {
        SIGNS.close();
    }

    private static Arrows arrows(Gesture gesture) {
        Perspective front = new Perspective(1.3, 0.1, 0.45, 0, View.FRONT);
        int last = gesture.main().map(course -> course.stroke().last()).orElse(0);
        return new Arrows(gesture, last, gesture.hand().at(last), front, 0.19);
    }

    private static Arrow path(String movement) {
        return arrows(SIGNS.gesture(Signs.FLAT + movement))
                .path(false)
                .orElseThrow()
                .arrow();
    }

    private static Vector3d way(Arrow arrow) {
        return arrow.line().get(arrow.line().size() - 1).sub(arrow.line().get(0), new Vector3d());
    }

    /** Returns twice the area that a line goes round, which is positive if it runs anticlockwise. */
    private static double area(Arrow arrow) {
        List<Vector3dc> line = arrow.line();
        return IntStream.range(0, line.size())
                .mapToDouble(i -> line.get(i).cross(line.get((i + 1) % line.size()), new Vector3d()).z)
                .sum();
    }

    /** The signer's right is at -x. */
    @ParameterizedTest
    @CsvSource({"mover, -1, 0", "movel, 1, 0", "moveu, 0, 1", "moved smallmod, 0, -1", "movedl, 0.707, -0.707"})
    void anArrowPointsWhereTheHandGoes(String movement, double x, double y) {
        Arrow arrow = path(movement);
        assertThat(way(arrow).normalize().dot(x, y, 0)).isGreaterThan(0.95);
        assertThat(arrow.length()).isCloseTo(arrow.size(), within(1e-6));
        assertThat(List.of(arrow.heads(), arrow.bothWays(), arrow.taper())).containsExactly(1, false, 0.0);
    }

    @ParameterizedTest
    @CsvSource({
        "moved repeatfromstart, 2, false",
        "moved smallmod repeatfromstartseveral, 2, false",
        "mover movel, 1, true",
        "seqbegin mover movel seqend repeatfromstart, 2, true"
    })
    void aRepeatHasTwoHeadsAndAReturnHasOneAtEachEnd(String movement, int heads, boolean bothWays) {
        Arrow arrow = path(movement);
        assertThat(arrow.heads()).isEqualTo(heads);
        assertThat(arrow.bothWays()).isEqualTo(bothWays);
    }

    @Test
    void arcsCirclesAndZigzagsKeepTheirForm() {
        assertThat(area(path("mover arcu"))).isPositive();
        assertThat(area(path("mover arcd"))).isNegative();
        Arrow circle = path("circleo");
        assertThat(way(circle).length()).isLessThan(circle.size() / 3);
        assertThat(area(circle) * area(path("circlei"))).isNegative();
        assertThat(path("circleo repeatfromstart").heads()).isEqualTo(2);
        Arrow zigzag = path("mover zigzag");
        assertThat(zigzag.length()).isGreaterThan(1.2 * zigzag.size());
        assertThat(zigzag.heads()).isOne();
    }

    @Test
    void aMovementInDepthTapersAndTurnsTheSignerToTheHandsOwnSide() {
        assertThat(path("moveo").taper()).isOne();
        assertThat(way(path("moveo")).z).isPositive();
        assertThat(way(path("movei")).z).isNegative();
        assertThat(TellingView.of(List.of(SIGNS.gesture(Signs.FLAT + "moveo")), 0.19)
                        .orElseThrow()
                        .yaw())
                .isPositive();
        assertThat(TellingView.of(List.of(SIGNS.gesture(Signs.FLAT + "mover")), 0.19))
                .isEmpty();
    }

    @Test
    void aWheelIsSeenFromFurtherAsideAndNeverEdgeOn() {
        Gesture wheel = SIGNS.gesture(Signs.FLAT + "circlel");
        assertThat(TellingView.of(List.of(wheel), 0.19).orElseThrow().yaw()).isEqualTo(45);
        Arrow flat = new Arrow(
                IntStream.rangeClosed(0, 32)
                        .<Vector3dc>mapToObj(i ->
                                new Vector3d(0.01 * Math.cos(i * Math.PI / 16), 0.1 * Math.sin(i * Math.PI / 16), 0))
                        .toList(),
                0.01,
                1,
                false,
                0);
        assertThat(area(flat.opened(0.55))).isGreaterThan(3 * area(flat));
    }

    @Test
    void aPathThatFoldsBackIsCutOrSpread() {
        assertThat(
                        SIGNS.parts(
                                "symmlr flathand extfingero palml chest moved smallmod parbegin moveu smallmod replace extfingerl palml parend moved smallmod movei"))
                .hasSizeGreaterThan(1);
        Arrow folded = new Arrow(
                List.of(new Vector3d(), new Vector3d(0.2, 0, 0), new Vector3d(0.08, 0.01, 0)), 0.01, 1, false, 0);
        assertThat(folded.covered()).isGreaterThan(0.5);
        assertThat(folded.untangled(0.2).covered()).isLessThan(0.2);
    }

    @Test
    void eachStopOfAPathHasAHead() {
        assertThat(arrows(SIGNS.gesture(Signs.FLAT + "mover moved"))
                        .path(false)
                        .orElseThrow()
                        .ends())
                .hasSize(2);
    }

    @Test
    void aTurnDoesNotBendThePath() {
        Vector3d way = way(path("parbegin moved replace extfingerl palml parend"));
        assertThat(way.normalize().y).isLessThan(-0.97);
    }

    @Test
    void aSwerveRoundTheOtherHandIsLeftOutButAWaveIsNot() {
        Arrow swerve = new Arrow(
                List.of(
                        new Vector3d(),
                        new Vector3d(0.1, 0, 0),
                        new Vector3d(0.1, 0.03, 0),
                        new Vector3d(0.2, 0.03, 0)),
                0.01,
                1,
                false,
                0);
        assertThat(swerve.unkinked().length()).isCloseTo(swerve.size(), within(1e-3));
        Arrow wave = path("mover wavy");
        assertThat(wave.unkinked()).isEqualTo(wave);
    }

    @Test
    void aRepeatIsFoundForBothHandsThoughOneSwerves() {
        Part part = SIGNS.parts(
                        "symmlr finger2345 thumboutmod parbegin extfingeruo palmdl plus extfingeror palmur parend "
                                + "parbegin shoulders lrat plus lrat chest parend movel arcd parbegin thumbball plus palm parend touch repeatfromstart")
                .get(0);
        assertThat(Gesture.of(part)).map(Gesture::pathTimes).containsExactly(2, 2);
    }

    @Test
    void aHandThatOnlyLiftsOffToWiggleHasNoPath() {
        Gesture gesture = SIGNS.gesture("finger2345 extfingeru palmu cheek lrat touch fingerplay");
        assertThat(gesture.path()).isEmpty();
        assertThat(gesture.wiggles()).isTrue();
    }

    @Test
    void aStirIsALoopOfTheWristAndASmallSwingShows() {
        assertThat(SIGNS.gesture(Signs.FLAT + "stircw").turn())
                .map(Course::kind)
                .contains(Course.Kind.LOOP);
        assertThat(SIGNS.gesture(Signs.FLAT + "swinging smallmod").turn())
                .map(Course::kind)
                .contains(Course.Kind.THERE_AND_BACK);
    }

    @Test
    void aCircleOrAWiggleAfterAStrokeIsAPartOfItsOwn() {
        assertThat(SIGNS.parts("finger2345 extfingeru palmd shoulders movedo smallmod circler moved fingerplay"))
                .hasSize(4);
    }

    @Test
    void aWiggleBeforeARepeatIsKept() {
        assertThat(SIGNS.parts("finger2345 extfingeru palmd shoulders fingerplay mover repeatfromstart"))
                .map(part -> Gesture.of(part).get(0).wiggles())
                .containsExactly(true, false);
    }

    @Test
    void aStrokeBetweenTwoChangesOfShapeIsKept() {
        List<Part> parts =
                SIGNS.parts("finger2 extfingeru palmd nose replace finger2345 chest mover wavy replace fist stomach");
        assertThat(parts).hasSize(3);
    }

    @Test
    void aCircleThatDipsToTheHipStaysWhole() {
        assertThat(SIGNS.gesture("finger2 extfingerl palmd stomach lrat close circleo largemod")
                        .path())
                .map(Course::kind)
                .contains(Course.Kind.LOOP);
    }

    @Test
    void aHandThatIsOnlyPushedHasNoPath() {
        Part part = SIGNS.parts(
                        "parbegin pinchall fingerstraightmod plus flathand thumboutmod parend parbegin extfingerul palmd plus extfingerr palmu parend "
                                + "parbegin palm plus fingertip indexfinger middlefinger ringfinger pinky parend touch chest moveo")
                .get(0);
        assertThat(Gesture.of(part)).map(gesture -> gesture.path().isPresent()).containsExactly(false, true);
    }

    @Test
    void tremorAndFalseDepthLeaveARecordedStrokePlain() {
        String keys = IntStream.rangeClosed(0, 25)
                .mapToObj(frame -> "{'t': %s, 'values': {'a_hand_y_r': %s, 'a_hand_z_r': %s}}"
                        .formatted(
                                frame / 25.0,
                                0.65 + 0.15 * Math.cos(frame * Math.PI / 25) + 0.015 * (frame % 2),
                                0.5 + 0.05 * (frame % 3)))
                .collect(Collectors.joining(","));
        PanelSheet sheet = SIGNS.sheet(SIGNS.clip(keys), Signs.ON_WHITE);
        assertThat(sheet.panels()).isOne();
        Part part = PanelSheet.parts(sheet.scene(), sheet.signs()).findFirst().orElseThrow();
        Arrow arrow = arrows(Gesture.of(part).get(0)).path(false).orElseThrow().arrow();
        assertThat(arrow.length()).isLessThan(1.05 * arrow.size());
        assertThat(arrow.taper()).isZero();
        assertThat(way(arrow).y).isNegative();
    }

    @Test
    void theWristAndTheFingersHaveMarksOfTheirOwn() {
        Arrows twist = arrows(SIGNS.gesture(Signs.FLAT + "replace palmu"));
        assertThat(twist.path(false)).isEmpty();
        assertThat(twist.turn(false)).isPresent();
        assertThat(arrows(SIGNS.gesture(Signs.FLAT + "swinging"))
                        .turn(false)
                        .orElseThrow()
                        .bothWays())
                .isTrue();

        Arrows closing = arrows(SIGNS.gesture(Signs.FLAT + "replace fist"));
        assertThat(way(closing.fingers().get(0)).y).isNegative();
        assertThat(closing.wiggle()).isEmpty();
        Arrows wiggle = arrows(SIGNS.gesture("finger2345 extfingeru palmd shoulders fingerplay"));
        assertThat(wiggle.wiggle()).isPresent();
        assertThat(wiggle.fingers()).isEmpty();
    }

    /** From palm forward to palm inward, the near side of a right wrist goes to the signer's left. */
    @Test
    void aRingRunsTheWayThatTheWristTurns() {
        Arrow inward =
                arrows(SIGNS.gesture(Signs.FLAT + "replace palml")).turn(false).orElseThrow();
        Arrow outward = arrows(SIGNS.gesture("flathand extfingeru palml shoulders lrat replace palmd"))
                .turn(false)
                .orElseThrow();
        assertThat(way(inward).x).isPositive();
        assertThat(way(outward).x).isNegative();
    }

    @Test
    void aCompoundHasAPartForEachMovementAndNoneForTheWayBetween() {
        List<Part> parts = SIGNS.parts(
                "finger2 extfingeru palml forehead mover smallmod repeatfromstart replace fist chest moved repeatfromstart");
        assertThat(parts)
                .hasSize(2)
                .allSatisfy(part -> assertThat(
                                Gesture.of(part).get(0).path().orElseThrow().repeats())
                        .isTrue());
        assertThat(SIGNS.parts(Signs.FLAT + "mover moved movel")).hasSize(1);
    }

    @Test
    void eachHeldHandshapeOfASpelledWordIsAPart() {
        String keys = Stream.of(0, 1, 2, 3)
                .flatMap(letter -> Stream.of(0.0, 0.15)
                        .map(held ->
                                "{'t': %s, 'values': {'a_hand_y_r': 0.8, 'g_index_fold_r': %d, 'g_middle_fold_r': %d}}"
                                        .formatted(0.3 * letter + held, letter % 2, letter / 2)))
                .collect(Collectors.joining(","));
        assertThat(SIGNS.sheet(SIGNS.clip(keys), Signs.ON_WHITE).panels()).isEqualTo(4);
    }
}
