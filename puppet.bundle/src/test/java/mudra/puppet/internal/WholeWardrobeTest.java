package mudra.puppet.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import mudra.api.draw.Box;
import mudra.api.draw.Camera;
import mudra.api.draw.ColorPair;
import mudra.api.draw.Picture;
import mudra.api.draw.PlacedMesh;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.puppet.internal.fit.LoadedMesh;
import mudra.puppet.internal.format.MeshMotion;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold of every built-in item, on every built-in body. */
class WholeWardrobeTest {
    private static final String CHANGED = """
            , 'face': {'eye_l': {'scale': 1.3}, 'eye_r': {'scale': 1.3}, 'nose': {'offset': [0.006, -0.008]}}""";

    static List<String> bodies() {
        return BuiltIn.filling("body");
    }

    @ParameterizedTest
    @MethodSource("bodies")
    void everyItemDressesWithNoNoteAndNeverFoldsAsTheHeadTurns(String body) {
        Set<String> folded = new TreeSet<>();
        for (String item : BuiltIn.items()) {
            Worn worn = Worn.on(body, item, "");
            assertThat(worn.loadedMeshes).as(item).isNotEmpty();
            List<String> onHead = worn.loadedMeshes.stream()
                    .map(LoadedMesh::spec)
                    .filter(spec -> spec.motion().region() == MeshMotion.Region.HEAD)
                    .filter(spec ->
                            spec.motion() == MeshMotion.FACE || !spec.motion().liesOnFace())
                    .map(spec -> spec.name())
                    .toList();
            for (int i = 0; i < 9; i++) {
                Pose pose = Model.turn(worn.model.pose(), Bone.HEAD, 80 * (i % 3 - 1), 60 * (i / 3 - 1), 50 * (i % 2));
                for (PlacedMesh placed : worn.place(pose)) {
                    if (onHead.contains(placed.mesh().name())
                            && Model.windings(placed).size() > 1) {
                        folded.add(item + " " + placed.mesh().name());
                    }
                }
            }
        }
        assertThat(folded).isEmpty();
    }

    @Test
    void anyBackHairIsDrawnInAnyFrontHairsColours() {
        List<String> fronts = BuiltIn.filling("front-hair");
        List<String> backs = BuiltIn.filling("back-hair");
        for (String front : fronts.stream().filter(id -> !backs.contains(id)).toList()) {
            Worn fringe = Worn.on("signer", front, "");
            ColorPair pair = Objects.requireNonNull(fringe.wearable.colors().get("hair"));
            assertDrawnIn(pair, fringe, front);
            for (String back : backs.stream().filter(id -> !fronts.contains(id)).toList()) {
                assertDrawnIn(pair, new Worn("'wear': ['%s', '%s']".formatted(front, back)), back + " with " + front);
            }
        }
    }

    /** Most pixels lie within 4 of the line between the two colours. Ink and highlights are the rest. */
    private static void assertDrawnIn(ColorPair pair, Worn hair, String name) {
        Vector3d base = rgb(pair.first());
        Vector3d line = rgb(pair.second()).sub(base);
        int[] opaque = Arrays.stream(Worn.paint(hair.place(hair.model.pose()), hair.onHead(200))
                        .pixels())
                .filter(pixel -> pixel >>> 24 == 255)
                .toArray();
        assertThat(Arrays.stream(opaque)
                        .mapToObj(pixel -> rgb(pixel).sub(base))
                        .filter(color -> color.distance(line.mul(
                                        Math.max(0, Math.min(1, color.dot(line) / line.lengthSquared())),
                                        new Vector3d()))
                                <= 4)
                        .count())
                .as(name)
                .isGreaterThan(opaque.length / 3);
    }

    private static Vector3d rgb(int color) {
        return new Vector3d(color >> 16 & 255, color >> 8 & 255, color & 255);
    }

    @ParameterizedTest
    @MethodSource("bodies")
    void everyEyeIsFourLayersOnOneVertexBufferAndClosesWhenEnlarged(String body) {
        for (String item : BuiltIn.filling("eyes")) {
            Worn eyes = Worn.on(body, item, CHANGED);
            List<PlacedMesh> open = eyes.place(eyes.model.pose());
            assertThat(open)
                    .filteredOn(placed -> placed.mesh().layers().size() == 4)
                    .hasSize(2)
                    .allSatisfy(eye -> {
                        assertThat(eye.positions()).hasSize(3 * eye.mesh().vertexCount());
                        assertThat(eye.mesh().texCoords().remaining())
                                .isEqualTo(2 * eye.mesh().vertexCount());
                        assertThat(eye.mesh().layers())
                                .map(layer -> layer.texture())
                                .doesNotHaveDuplicates();
                    });
            List<PlacedMesh> shut = eyes.place(eyes.model.pose("eyeBlinkLeft", "eyeBlinkRight"));
            assertThat(whites(Worn.paint(open, eyes.onHead(360)))).as(item).isGreaterThan(100);
            assertThat(whites(Worn.paint(shut, eyes.onHead(360)))).as(item).isZero();
        }
    }

    private static long whites(Picture picture) {
        return Arrays.stream(picture.pixels())
                .filter(pixel -> pixel >>> 24 == 255 && (pixel & 255) > 220)
                .count();
    }

    /** The acceptance tests put a fingertip on this point. */
    @ParameterizedTest
    @MethodSource("bodies")
    void theNosePointStaysOnEveryNoseAsALookMovesIt(String body) {
        for (String item : BuiltIn.filling("nose")) {
            Vector2d plain = fromPointToPaint(Worn.on(body, item, ""));
            assertThat(fromPointToPaint(Worn.on(body, item, CHANGED)).distance(plain))
                    .as(item)
                    .isLessThan(0.5);
        }
    }

    /** Returns the way to the middle of the nose's paint, in pixels of 720. Paint must lie on all sides of the point. */
    private static Vector2d fromPointToPaint(Worn nose) {
        Camera camera = nose.onHead(720);
        Pose pose = nose.model.pose();
        Vector3d point = nose.model.puppet.perspective().apply(pose.position("nose"));
        int[] pixels = Worn.paint(nose.place(pose), camera).pixels();
        Vector3d sum = new Vector3d();
        Box painted = new Box(720, 720, -720, -720);
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] >>> 24 > 0) {
                int row = i / 720;
                Vector3d way = new Vector3d(i % 720 - camera.column(point.x), row - camera.row(point.y), 1);
                sum.fma(pixels[i] >>> 24, way);
                painted = painted.union(Box.around(way.x, way.y, 0));
            }
        }
        assertThat(List.of(-painted.minX(), -painted.minY(), painted.maxX(), painted.maxY()))
                .allMatch(way -> way > 0);
        return new Vector2d(sum.x, sum.y).div(sum.z);
    }
}
