package mudra.render2d.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import mudra.api.draw.ColorPair;
import mudra.api.draw.Mesh;
import mudra.api.draw.PlacedMesh;
import mudra.api.draw.Solids;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lengths here are millimetres, which are also pixels, from the picture's top left corner. */
class SolidDrawingTest {
    private static final int SKIN = 0xFFFFFFFF;
    private static final int SHADE = 0xFFFFC0C0;
    private static final int PALM = 0xFFFFFF00;
    private static final int INK = 0xFF000000;
    private static final int CLOTH = 0xFF4080C0;

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.6, 3})
    void inkIsEvenAtEveryAngle(double width) {
        for (int degrees = 0; degrees <= 45; degrees += 9) {
            double slope = Math.tan(Math.toRadians(degrees));
            Solids bar =
                    solids(width, capsule(ball(-68, 32.3 - 100 * slope, 0, 9), ball(132, 32.3 + 100 * slope, 0, 9), 0));
            int[] pixels = Scenes.paint(SKIN, bar);
            for (int x = 22; x < 42; x++) {
                int column = x;
                double ink = IntStream.range(0, Scenes.SIZE)
                        .mapToDouble(y -> ink(at(pixels, column, y)))
                        .sum();
                assertThat(ink * Math.cos(Math.toRadians(degrees)) / 2).isCloseTo(width, within(0.2));
            }
        }
    }

    @Test
    void onlyPartsThatAreNotJoinedHaveALineBetweenThem() {
        Solids.Capsule left = capsule(ball(25, -20, 0, 9), ball(25, 90, 0, 9), 0);
        Solids.Capsule right = capsule(ball(39, -20, 0, 9), ball(39, 90, 0, 9), 1);
        Solids.Capsule joined = new Solids.Capsule(right.from(), right.to(), 1, 1L, List.of(), false);
        assertThat(ink(at(Scenes.paint(0, solids(3, left, right)), 32, 32))).isOne();
        assertThat(at(Scenes.paint(0, solids(3, left, joined)), 32, 32)).isEqualTo(SKIN);
    }

    @Test
    void theFarHandIsSetOffFromTheNearOneByAHeavyLineAndAShade() {
        Solids.Capsule near = capsule(ball(32, -20, 80, 6), ball(32, 90, 80, 6), 0);
        Solids.Ball far = ball(32, 32, -100, 100);
        int[] oneHand = Scenes.paint(0, solids(2, near, capsule(far, far, 1)));
        int[] twoHands = Scenes.paint(0, solids(2, near, capsule(far, far, Solids.PARTS_PER_HAND)));
        ToDoubleFunction<int[]> lines = pixels ->
                IntStream.range(20, 44).mapToDouble(x -> ink(at(pixels, x, 32))).sum();
        assertThat(lines.applyAsDouble(twoHands)).isGreaterThan(1.6 * lines.applyAsDouble(oneHand));
        assertThat(at(oneHand, 18, 32)).as("the lit side").isEqualTo(SKIN);
        assertThat(at(twoHands, 18, 32)).isEqualTo(SHADE);
        assertThat(at(twoHands, 6, 32)).isEqualTo(SKIN);
    }

    @ParameterizedTest
    @CsvSource({"-40, true", "0, true", "40, false"})
    void ofTwoHandsThatOverlapTheFarOneIsDarkerOrElseTheFirst(double firstBefore, boolean firstIsDarker) {
        int[] pixels = Scenes.paint(0, hands(30, firstBefore));
        assertThat(green(at(pixels, firstIsDarker ? 8 : 56, 32))).isBetween(green(SHADE) - 20, green(SHADE) + 20);
        assertThat(at(pixels, firstIsDarker ? 56 : 8, 32)).isEqualTo(SKIN);
    }

    @Test
    void handsWhoseTipsOnlyTouchAreBothLit() {
        int[] pixels = Scenes.paint(0, hands(21, -40));
        assertThat(List.of(at(pixels, 4, 28), at(pixels, 56, 28))).containsOnly(SKIN);
    }

    /** Returns two hands of four fingers each, which point at each other from the picture's sides. The first one's tips are given. */
    private static Solids hands(double tips, double z) {
        Solids.Capsule[] fingers = new Solids.Capsule[8];
        for (int i = 0; i < 4; i++) {
            double y = 29 + 2 * i;
            fingers[i] = capsule(ball(-70, y, z, 12), ball(tips, y, z, 12), 1);
            fingers[4 + i] = capsule(ball(134, y, 0, 12), ball(64 - tips, y, 0, 12), Solids.PARTS_PER_HAND + 1);
        }
        return solids(2, fingers);
    }

    private static int green(int color) {
        return color >> 8 & 255;
    }

    @ParameterizedTest
    @CsvSource({"10, false", "50, true"})
    void aFingerThatStandsWellBeforeItsFistHasShadeOnItsLitSideToo(double before, boolean shaded) {
        Solids.Ball tip = ball(32, 32, before, 6);
        Solids.Ball fist = ball(32, 32, -100, 100);
        int[] pixels = Scenes.paint(0, solids(1, capsule(tip, tip, 1), capsule(fist, fist, 0)));
        assertThat(at(pixels, 22, 32)).isEqualTo(shaded ? SHADE : SKIN);
    }

    @Test
    void aStepWithinOnePartHasALine() {
        Solids.Capsule below = capsule(ball(0, 32, 0, 20), ball(64, 32, 0, 20), 0);
        Solids.Capsule above = capsule(ball(32, 0, 40, 8), ball(32, 64, 40, 8), 0);
        assertThat(ink(at(Scenes.paint(0, solids(3, below, above)), 24, 32))).isOne();
    }

    @Test
    void anOpenEndHasNoInk() {
        Solids.Capsule arm = new Solids.Capsule(ball(20, 32, 0, 10), ball(44, 32, 0, 10), 0, 0, List.of(), true);
        int[] pixels = Scenes.paint(0, solids(3, arm));
        assertThat(at(pixels, 10, 32)).isEqualTo(SKIN);
        assertThat(at(pixels, 53, 32)).isEqualTo(INK);
    }

    @Test
    void showsTheShadowToneTheUndersideAndMarks() {
        List<Solids.Ramp> lowerHalf = List.of(new Solids.Ramp(0, -1000, 0, 32));
        Solids.Capsule bar = new Solids.Capsule(ball(32, -20, 0, 20), ball(32, 90, 0, 20), 0, 0, lowerHalf, false);
        int[] pixels = Scenes.paint(
                0,
                new Solids(
                        List.of(bar),
                        List.of(),
                        List.of(
                                new Solids.Patch(ball(32, 8, 20, 5), ball(32, 9, 20, 5), 0, CLOTH),
                                new Solids.Patch(ball(32, 56, -20, 5), ball(32, 57, -20, 5), 0, CLOTH)),
                        List.of(
                                new Solids.Crease(ball(0, 24, 0, 1), ball(64, 24, 0, 1), 1L, 1),
                                new Solids.Crease(ball(0, 44, 0, 1), ball(64, 44, 0, 1), 2L, 1)),
                        finish(2),
                        0));
        assertThat(at(pixels, 49, 16)).isEqualTo(SHADE);
        assertThat(at(pixels, 14, 16)).isEqualTo(SKIN);
        assertThat(at(pixels, 32, 8)).isEqualTo(CLOTH);
        assertThat(at(pixels, 32, 56)).as("a patch on the far side").isEqualTo(PALM);
        assertThat(at(pixels, 32, 24)).isEqualTo(INK);
        assertThat(at(pixels, 4, 24)).as("a crease beyond its part").isZero();
        assertThat(at(pixels, 32, 44)).as("another part's crease").isEqualTo(PALM);
    }

    @Test
    void passesThroughAMeshPixelByPixel() {
        Solids bar = solids(2, capsule(ball(0, 32, -40, 10), ball(64, 32, 24, 10), 0));
        int[] pixels = Scenes.paint(0, bar, cloth(0, false));
        assertThat(at(pixels, 20, 32)).isEqualTo(CLOTH);
        assertThat(at(pixels, 32, 32)).isEqualTo(SKIN);
        // The bar rises at 45 degrees, so its top meets the cloth at 40 - 10 sqrt 2 = 25.9.
        assertThat(ink(at(pixels, 25, 32))).as("the seam").isGreaterThan(0.9);
        assertThat(at(pixels, 28, 32)).isEqualTo(SKIN);
    }

    @Test
    void liesBetweenMeshesByDepthWhateverTheirOrder() {
        Solids bar = solids(2, capsule(ball(0, 32, 0, 10), ball(64, 32, 0, 10), 0));
        Mesh veil = Scenes.grid(1, Scenes.flat(0x80000000));
        PlacedMesh near = PlacedMesh.of(veil, Scenes.atRest(veil, 0.1f));
        assertThat(at(Scenes.paint(0, bar, cloth(-0.1f, false), near), 32, 32)).isEqualTo(0xFF7F7F7F);
        assertThat(at(Scenes.paint(0, bar, near, cloth(-0.1f, false)), 32, 32)).isEqualTo(0xFF7F7F7F);
    }

    @Test
    void shadowsOnlyMeshesBehindItThatTakeShadow() {
        Solids bar = solids(2, capsule(ball(20, -40, 200, 10), ball(20, 90, 200, 10), 0));
        int[] shadowed = Scenes.paint(0, bar, cloth(0, true));
        assertThat(at(shadowed, 36, 32) & 0xFF).isLessThan(0xA8);
        assertThat(at(shadowed, 46, 32) & 0xFF).as("the soft edge").isBetween(0xA0, 0xB8);
        assertThat(at(shadowed, 62, 32)).isEqualTo(CLOTH);
        assertThat(at(Scenes.paint(0, bar, cloth(0, false)), 36, 32)).isEqualTo(CLOTH);
        assertThat(Scenes.paint(0, bar, cloth(0.3f, true))).containsOnly(CLOTH);
        assertThat(at(Scenes.paint(0, bar), 36, 32)).isZero();
    }

    @Test
    void brokenAndDistantSolidsDrawNothing() {
        Solids solids = solids(
                2,
                capsule(ball(Double.NaN, 32, 0, 5), ball(32, 32, 0, 5), 0),
                capsule(ball(32, 32, 0, 0), ball(32, 32, 0, 0), 0),
                capsule(ball(1e15, 32, 0, 5), ball(1e15, 32, 0, 5), 0));
        assertThat(Scenes.paint(0, solids, cloth(-1, true))).containsOnly(CLOTH);
    }

    @Test
    void aSolidLargerThanThePictureHasNoLineAtThePicturesEdge() {
        assertThat(Scenes.paint(0, solids(3, capsule(ball(32, 32, 0, 1e4), ball(32, 32, 0, 1e4), 0))))
                .containsOnly(SKIN);
    }

    static Solids jumble(Random random) {
        Supplier<Solids.Ball> ball = () -> ball(
                random.nextDouble(-20, 84),
                random.nextDouble(-20, 84),
                random.nextDouble(-30, 60),
                random.nextDouble(1, 9));
        List<Solids.Capsule> capsules = IntStream.range(0, random.nextInt(1, 5))
                .mapToObj(part -> capsule(ball.get(), ball.get(), part))
                .toList();
        List<Solids.Web> webs = List.of(new Solids.Web(capsules.get(0), ball.get()));
        return new Solids(capsules, webs, List.of(), List.of(), finish(random.nextDouble(0.5, 3)), 0);
    }

    private static PlacedMesh cloth(float z, boolean takesShadow) {
        Mesh mesh = Scenes.grid(2, Scenes.flat(CLOTH));
        return new PlacedMesh(mesh, Scenes.atRest(mesh, z), new float[0], 1, null, takesShadow);
    }

    private static Solids.Ball ball(double x, double y, double z, double radius) {
        return new Solids.Ball(x / 1000, (64 - y) / 1000, z / 1000, radius / 1000);
    }

    private static Solids.Capsule capsule(Solids.Ball from, Solids.Ball to, int part) {
        return new Solids.Capsule(from, to, part, 0, List.of(), false);
    }

    private static Solids solids(double inkWidth, Solids.Capsule... capsules) {
        return new Solids(List.of(capsules), List.of(), List.of(), List.of(), finish(inkWidth), 0);
    }

    private static Solids.Finish finish(double inkWidth) {
        return new Solids.Finish(new ColorPair(SKIN, SHADE), new ColorPair(PALM, PALM), SKIN, INK, inkWidth / 1000);
    }

    private static int at(int[] pixels, int x, int y) {
        return pixels[y * Scenes.SIZE + x];
    }

    /** Only the ink lacks red. */
    private static double ink(int pixel) {
        return 1 - ((pixel >> 16) & 0xFF) / 255.0;
    }
}
