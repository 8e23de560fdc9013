package mudra.render2d.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import mudra.api.draw.Camera;
import mudra.api.draw.ColorPair;
import mudra.api.draw.DrawList;
import mudra.api.draw.Layer;
import mudra.api.draw.Mesh;
import mudra.api.draw.Picture;
import mudra.api.draw.PlacedMesh;
import mudra.api.draw.Recolor;
import mudra.api.draw.Renderer;
import mudra.api.draw.Solids;
import mudra.api.draw.Texture;
import mudra.testkit.ReferenceRasteriser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeshDrawingTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 0xFF2050A0, 0x80FFC000})
    void agreesWithTheReference(int background) {
        for (int seed = 0; seed < 3; seed++) {
            List<PlacedMesh> scene = scene(new Random(seed));
            double[] errors = errors(scene, background, 1);
            assertThat(Arrays.stream(errors).average().orElseThrow()).isLessThan(1);
            assertThat(Arrays.stream(errors).max().orElseThrow()).isLessThan(5);
        }
    }

    @Test
    void agreesWithTheReferenceAcrossWordsOfPixels() {
        // Three words and a part, of which the outer ones are mostly bare, and the meshes cross the top and bottom.
        Camera camera = new Camera(211, 70, 0.035, 0.03, 1700);
        double[] errors = errors(scene(new Random(4)), camera, 0x80FFC000, 1);
        assertThat(Arrays.stream(errors).average().orElseThrow()).isLessThan(1);
        assertThat(Arrays.stream(errors).max().orElseThrow()).isLessThan(5);
    }

    @Test
    void trianglesOfOneColourOrOneAlphaAgreeWithTheReference() {
        Random random = new Random(5);
        Mesh cel = Scenes.grid(8, new Layer(disc(random, 27), null, false));
        Mesh striped = Scenes.grid(
                8,
                new Layer(
                        Scenes.texture(64, (x, y) -> y > 44 ? 0 : (x < 26 ? 0x90 : 0xFF) << 24 | 4 * x), null, false));
        PlacedMesh clip = PlacedMesh.of(striped, bent(striped, random, 0.003f));
        List<PlacedMesh> scene = List.of(
                new PlacedMesh(cel, bent(cel, random, 0.003f), new float[0], 1, clip, false),
                PlacedMesh.of(cel, bent(cel, random, 0.003f)));
        assertThat(Arrays.stream(errors(scene, 0, 1)).max().orElseThrow()).isLessThan(5);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 2e-6f, 1e-4f})
    void cellsThatAreHardlyBentAgreeWithTheReferenceAtEveryAngle(float bend) {
        Random random = new Random(6);
        Mesh mesh = Scenes.grid(5, new Layer(disc(random, 27), null, false));
        for (double angle = 0.1; angle < 2 * Math.PI; angle += 0.7) {
            float[] positions = bend == 0 ? Scenes.atRest(mesh, 0) : bent(mesh, random, bend);
            for (int i = 0; i < positions.length; i += 3) {
                double x = positions[i] - 0.032;
                double y = positions[i + 1] - 0.032;
                positions[i] = (float) (0.032 + x * Math.cos(angle) - y * Math.sin(angle));
                positions[i + 1] = (float) (0.032 + x * Math.sin(angle) + y * Math.cos(angle));
            }
            assertThat(Arrays.stream(errors(List.of(PlacedMesh.of(mesh, positions)), 0, 1))
                            .max()
                            .orElseThrow())
                    .isLessThan(5);
        }
    }

    @Test
    void aCellThatIsFoldedInDepthMeetsASolidAsItsTrianglesDo() {
        Mesh mesh = Scenes.grid(1, Scenes.flat(0xFF0000FF));
        float[] positions = Scenes.atRest(mesh, -1);
        positions[11] = 9;
        Solids solids = SolidDrawingTest.jumble(new Random(1));
        PlacedMesh[] apart = IntStream.range(0, 2)
                .mapToObj(i -> new int[] {i, i + 1, i + 2})
                .map(corners -> new Mesh("half", new float[] {0, 0, 4, 0, 0, 4, 4, 4}, corners, mesh.layers(), 62.5))
                .map(half -> PlacedMesh.of(half, positions))
                .toArray(PlacedMesh[]::new);
        assertThat(Scenes.paint(0, solids, PlacedMesh.of(mesh, positions)))
                .isEqualTo(Scenes.paint(0, solids, apart))
                .isNotEqualTo(Scenes.paint(0, solids, PlacedMesh.of(mesh, Scenes.atRest(mesh, -1))));
    }

    @Test
    void theFaintestBlackIsStillDrawn() {
        Mesh mesh = Scenes.grid(2, Scenes.flat(0x01000000));
        assertThat(Scenes.paint(0, Solids.NONE, PlacedMesh.of(mesh, Scenes.atRest(mesh, 0))))
                .containsOnly(0x01000000);
    }

    @Test
    void camerasOfNearlyOneScaleShareWhatIsBaked() {
        ScanlineRenderer renderer = new ScanlineRenderer();
        BakedMeshCache meshCache = renderer.meshCache(Scenes.CAMERA);
        assertThat(renderer.meshCache(new Camera(9, 9, 0, 0, 1015))).isSameAs(meshCache);
        assertThat(renderer.meshCache(new Camera(9, 9, 0, 0, 1030))).isNotSameAs(meshCache);
    }

    @Test
    void shrunkArtworkAgreesWithASupersampledReference() {
        Layer ring = new Layer(
                Scenes.texture(320, (x, y) -> Math.abs(Math.hypot(x - 160, y - 160) - 110) < 5 ? 0xFF000000 : 0),
                null,
                false);
        Mesh mesh = Scenes.grid(1, ring);
        double[] errors = errors(List.of(PlacedMesh.of(mesh, Scenes.atRest(mesh, 0))), -1, 5);
        // Two texels, each a pixel wide and a quarter pixel off its centre, take an eighth from the next pixel.
        assertThat(Arrays.stream(errors).max().orElseThrow()).isLessThan(255 / 8.0 + 3);
    }

    @Test
    void aHairlineKeepsItsWeightAsItMoves() {
        Mesh mesh = Scenes.grid(1, new Layer(Scenes.texture(512, (x, y) -> x / 3 == 80 ? 0xFF000000 : 0), null, false));
        for (int step = 0; step < 10; step++) {
            float[] positions = Scenes.atRest(mesh, 0);
            for (int i = 0; i < positions.length; i += 3) {
                positions[i] += step * 0.0001f;
            }
            int[] pixels = Scenes.paint(0, Solids.NONE, PlacedMesh.of(mesh, positions));
            int weight =
                    Arrays.stream(pixels, 640, 704).map(pixel -> pixel >>> 24).sum();
            assertThat(weight / 255.0).isCloseTo(3 / 8.0, within(0.03));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 1e-3, 0.37})
    void trianglesLeaveNoGapAndNoOverlap(double jitter) {
        // Whole and half pixels put vertices and edges exactly on the centres of pixels.
        Camera camera = new Camera(Scenes.SIZE, Scenes.SIZE, 32, 32, 1);
        Random random = new Random(2);
        Mesh mesh = Scenes.grid(8, Scenes.flat(0x80FF0000));
        float[] positions = Scenes.atRest(mesh, 0);
        for (int i = 0; i < positions.length; i++) {
            positions[i] = (float) (Math.round(positions[i] * 1250) - 7.5 + jitter * (random.nextInt(7) - 3));
        }
        DrawList list = new DrawList(List.of(PlacedMesh.of(mesh, positions)), Solids.NONE);
        assertThat(Scenes.paint(new ScanlineRenderer().open(camera, 0), list)).containsOnly(0x80FF0000);
    }

    @Test
    void clearTexelsLeaveNoDarkFringe() {
        Mesh mesh = Scenes.grid(1, new Layer(Scenes.texture(7, (x, y) -> x == 3 ? -1 : 0), null, false));
        int[] pixels = Scenes.paint(0, Solids.NONE, PlacedMesh.of(mesh, Scenes.atRest(mesh, 0)));
        assertThat(Arrays.stream(pixels).distinct().boxed().toList())
                .hasSizeGreaterThan(5)
                .allMatch(pixel -> pixel == 0 || (pixel & 0xFFFFFF) == 0xFFFFFF);
    }

    @Test
    void aHugeTriangleFillsThePictureAndBrokenOnesDrawNothing() {
        Mesh mesh = new Mesh("one", new float[] {0, 0, 4, 0, 0, 4}, new int[] {0, 1, 2}, List.of(Scenes.flat(-1)), 10);
        float[] huge = {-1e30f, -1e30f, 0, 1e30f, -1e30f, 0, 0, 1e30f, 0};
        assertThat(Scenes.paint(0, Solids.NONE, PlacedMesh.of(mesh, huge))).containsOnly(-1);
        for (float[] broken : new float[][] {
            {0, 0, 0, 0.02f, 0.02f, 0, 0.04f, 0.04f, 0},
            {0, 0, 0, 0, 0, 0, 0, 0, 0},
            {0, 0, 0, Float.NaN, 0.02f, 0, 0, 0.04f, 0},
            {0, 0, 0, 0.03f, Float.NaN, 0, 0, 0.04f, 0},
            {0, 0, 0, 0.03f, Float.POSITIVE_INFINITY, 0, 0, 0.04f, 0},
            {-3, 0, 0, -2, 0, 0, -2, 1, 0}
        }) {
            assertThat(Scenes.paint(0, Solids.NONE, PlacedMesh.of(mesh, broken)))
                    .containsOnly(0);
        }
    }

    @Test
    void aMeshIsClearBeyondItsTexture() {
        float[] texCoords = {-4, -4, 28, -4, -4, 28};
        Mesh mesh = new Mesh("wide", texCoords, new int[] {0, 1, 2}, List.of(Scenes.flat(-1)), 4 / 0.032);
        int[] pixels = Scenes.paint(0, Solids.NONE, PlacedMesh.of(mesh, Scenes.atRest(mesh, 0)));
        assertThat(pixels[16 * Scenes.SIZE + 16]).isEqualTo(-1);
        assertThat(pixels[16 * Scenes.SIZE + 48]).isZero();
    }

    @Test
    void pixelsDependOnTheDrawListAlone() {
        List<DrawList> lists = IntStream.range(0, 12)
                .mapToObj(seed -> new DrawList(scene(new Random(seed)), SolidDrawingTest.jumble(new Random(seed))))
                .toList();
        Renderer.Painter shared = new ScanlineRenderer().open(Scenes.CAMERA, 0);
        List<int[]> together = IntStream.range(0, 4 * lists.size())
                .parallel()
                .mapToObj(i -> Scenes.paint(shared, lists.get(i % lists.size())))
                .toList();
        for (int i = 0; i < together.size(); i++) {
            assertThat(together.get(i))
                    .isEqualTo(
                            Scenes.paint(new ScanlineRenderer().open(Scenes.CAMERA, 0), lists.get(i % lists.size())));
        }
    }

    @Test
    void refusesAPictureOfAnotherSize() {
        Renderer.Painter painter = new ScanlineRenderer().open(Scenes.CAMERA, 0);
        assertThatThrownBy(() -> painter.paint(new DrawList(List.of(), Solids.NONE), new Picture(3, 2)))
                .hasMessageContaining("3x2");
    }

    private static double[] errors(List<PlacedMesh> scene, int background, int samples) {
        return errors(scene, Scenes.CAMERA, background, samples);
    }

    /** Returns each pixel's greatest difference from the reference, premultiplied, out of 255. */
    private static double[] errors(List<PlacedMesh> scene, Camera camera, int background, int samples) {
        Picture picture = new Picture(camera.width(), camera.height());
        Arrays.fill(picture.pixels(), 0x12345678);
        new ScanlineRenderer().open(camera, background).paint(new DrawList(scene, Solids.NONE), picture);
        return ReferenceRasteriser.errors(
                ReferenceRasteriser.colors(picture), ReferenceRasteriser.paint(scene, camera, background, samples));
    }

    /** Folded, overlapping meshes with every kind of layer, one of them clipped and one translucent. */
    private static List<PlacedMesh> scene(Random random) {
        ColorPair painted = new ColorPair(0xFFFFFFFF, 0xFF000000);
        ColorPair chosen = new ColorPair(random.nextInt(), random.nextInt());
        Mesh eye = Scenes.grid(
                2,
                new Layer(disc(random, 30), new Recolor(Recolor.Mode.RAMP, painted, chosen), false),
                new Layer(disc(random, 20), null, false),
                new Layer(disc(random, 14), new Recolor(Recolor.Mode.BAND, painted, chosen), true),
                new Layer(disc(random, 5), null, false));
        Mesh plain = Scenes.grid(3, new Layer(disc(random, 38), null, false));
        float[] slides = {0, 0, 0, 0, random.nextFloat(-15, 15), random.nextFloat(-15, 15), 0, 0};
        PlacedMesh clip = PlacedMesh.of(eye, bent(eye, random));
        return List.of(
                PlacedMesh.of(plain, bent(plain, random)),
                new PlacedMesh(eye, bent(eye, random), slides, 1, null, true),
                new PlacedMesh(plain, bent(plain, random), new float[0], 0.4f, null, true),
                new PlacedMesh(
                        plain,
                        bent(plain, random),
                        new float[0],
                        0.8f,
                        new PlacedMesh(eye, clip.positions(), slides, 1, null, false),
                        false));
    }

    private static Texture disc(Random random, int radius) {
        int left = random.nextInt() | 0xFF000000;
        int right = random.nextInt();
        return Scenes.texture(64, (x, y) -> Math.hypot(x - 32, y - 32) > radius ? 0x00FF00FF : x < 20 ? right : left);
    }

    private static float[] bent(Mesh mesh, Random random) {
        return bent(mesh, random, 0.014f);
    }

    private static float[] bent(Mesh mesh, Random random, float metres) {
        float[] positions = Scenes.atRest(mesh, 0);
        for (int i = 0; i < positions.length; i++) {
            positions[i] += random.nextFloat(-metres, metres);
        }
        return positions;
    }
}
