package mudra.kinematics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A right hand that is seen from 28° above. Angles are in degrees. */
class HandTurnsTest {
    private static final Vector3dc AHEAD = new Vector3d(0, 0, 1);
    private static final Vector3dc DOWN = new Vector3d(0, -1, 0);
    private static final Vector3dc SIGHT = rising(28);
    private static final Quaterniond UNTIPPED = new Quaterniond();

    @Test
    void aLevelFistOnARisingForearmIsSeenFromBelow() {
        assertThat(tippedTo(hand(rising(40), rising(0), DOWN, 1))).isBetween(28 + 8.0, 28 + 15.0);
    }

    @Test
    void aLevelFlatHandAndAFistOnASinkingForearmStayLevel() {
        assertThat(tippedTo(hand(rising(40), rising(0), DOWN, 0))).isCloseTo(0, within(1e-9));
        assertThat(tippedTo(hand(rising(-20), rising(0), DOWN, 1))).isCloseTo(0, within(1e-9));
    }

    @Test
    void aFingerThatPointsDownFromALevelFistGoesOnPointingDown() {
        SeenHand hand = new SeenHand(SIGHT, rising(40), AHEAD, DOWN, rising(-70), new Vector3d(), 1, 1, 0);
        assertThat(tippedTo(hand)).isCloseTo(0, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 1})
    void aHandThatNodsIsNeverDrawnGoingBackOrLeaping(double closure) {
        List<Double> drawn = IntStream.rangeClosed(-89, 89)
                .mapToObj(degrees -> tippedTo(hand(rising(40), rising(degrees), DOWN, closure)))
                .toList();
        assertThat(IntStream.range(1, drawn.size()).mapToDouble(i -> drawn.get(i) - drawn.get(i - 1)))
                .allMatch(step -> step > 0.2 && step < 3.5);
    }

    @Test
    void aFlatHandThatIsEdgeOnShowsItsPalm() {
        assertThat(openedTo(0)).isBetween(8.0, 16.0);
    }

    @Test
    void aFlatHandOpensTheWayThatItLeansAndOneThatShowsWellStays() {
        assertThat(openedTo(20)).isBetween(26.0, 36.0);
        assertThat(openedTo(-20)).isBetween(-36.0, -26.0);
        assertThat(openedTo(60)).isCloseTo(60, within(0.5));
    }

    @Test
    void fingersThatAreNearlyEndOnSlantTheWayThatTheyLean() {
        assertThat(slantedTo(28 + 10, 0)).isBetween(28 + 22.0, 28 + 30.0);
        assertThat(slantedTo(28 - 10, 0)).isBetween(28 - 30.0, 28 - 22.0);
        assertThat(slantedTo(-20, 0)).isCloseTo(-20, within(0.5));
    }

    @Test
    void aFingerThatPointsSlantsOnlyWhenItIsAlmostEndOn() {
        assertThat(slantedTo(28 + 7, 1)).isBetween(28 + 14.0, 28 + 20.0);
        assertThat(slantedTo(28 + 25, 1)).isCloseTo(28 + 25, within(0.5));
    }

    private static double slantedTo(double degrees, double closure) {
        SeenHand hand = hand(rising(40), rising(degrees), DOWN, closure);
        return Math.toDegrees(Math.asin(turned(hand.way(), HandTurns.slanting(hand, UNTIPPED)).y));
    }

    @Test
    void aLevelHandThatSeemsToHangFromItsForearmTurnsTowardsIt() {
        Vector3dc inward = new Vector3d(0.7, 0.5, 0.5).normalize();
        Vector3d turn = HandTurns.straightening(hand(inward, AHEAD, DOWN, 0), UNTIPPED, AHEAD);
        assertThat(Math.toDegrees(turn.length())).isBetween(15.0, 25.0);
        assertThat(turned(AHEAD, turn).x).isPositive();
        assertThat(turned(AHEAD, turn).angle(SIGHT)).isCloseTo(AHEAD.angle(SIGHT), within(1e-6));
    }

    @Test
    void aHandThatPointsDownKeepsItsDirectionHoweverBent() {
        SeenHand hand = hand(new Vector3d(0.7, 0.5, 0.5).normalize(), rising(-35), DOWN, 0);
        assertThat(HandTurns.straightening(hand, UNTIPPED, AHEAD).length()).isZero();
    }

    /** Takes and returns how far the palm of an upright hand is turned from edge-on towards the viewer. */
    private static double openedTo(double degrees) {
        Vector3dc upright = rising(28 + 90);
        Vector3d normal = new Vector3d(1, 0, 0)
                .mul(Math.cos(Math.toRadians(degrees)))
                .fma(Math.sin(Math.toRadians(degrees)), SIGHT);
        Vector3d turn = HandTurns.opening(hand(upright, upright, normal, 0), UNTIPPED);
        return 90 - Math.toDegrees(turned(normal, turn).angle(SIGHT));
    }

    private static double tippedTo(SeenHand hand) {
        Vector3d way = turned(hand.way(), HandTurns.tilt(hand, hand.way(), AHEAD));
        return Math.toDegrees(Math.atan2(way.y, way.z));
    }

    private static SeenHand hand(Vector3dc forearm, Vector3dc way, Vector3dc normal, double closure) {
        return new SeenHand(SIGHT, forearm, way, normal, way, way, 1, closure, 1 - closure);
    }

    private static Vector3d turned(Vector3dc vector, Vector3dc turn) {
        return new Quaterniond().integrate(1, turn.x(), turn.y(), turn.z()).transform(vector, new Vector3d());
    }

    private static Vector3dc rising(double degrees) {
        return new Vector3d(0, Math.sin(Math.toRadians(degrees)), Math.cos(Math.toRadians(degrees)));
    }
}
