package mudra.puppet.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import mudra.api.draw.Box;
import mudra.api.draw.DrawList;
import mudra.api.draw.PlacedMesh;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Puppet;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Springs and loops, on a sheet 240 mm wide that hangs 480 mm from the top of the head. */
class OwnBoneTest {
    private static final String CHAINS = """
            'leftA': {'parent': 'head', 'pivot': [80, 200], 'spring': {}},
            'leftB': {'parent': 'leftA', 'pivot': [80, 340], 'tip': [80, 480], 'spring': {}},
            'middle': {'parent': 'head', 'pivot': [0, 200], 'tip': [0, 480], 'spring': {'stiffness': 1, 'damping': 0.05}}""";
    private static final String BLENDED = "'bones': ['head', 'leftA', 'leftB', 'middle', 'rightA', 'rightB']";

    @TempDir
    Path folder;

    private Model wear(String bones, String mesh) throws IOException {
        OwnItem item = new OwnItem(folder);
        item.draw(240, 480);
        item.describe("""
                'slots': ['hat'], 'hides': ['front-hair', 'back-hair', 'eyes', 'mouth', 'top', 'bottom', 'trunk', 'legs'],
                'bones': {%s}, 'meshes': [{'name': 'sheet', 'depth': 1000, 'layers': ['felt'], %s}]""".formatted(bones, mesh));
        return item.wear("");
    }

    private static PlacedMesh sheet(DrawList frame) {
        return frame.meshes().stream()
                .filter(placed -> placed.mesh().name().equals("sheet"))
                .findFirst()
                .orElseThrow();
    }

    /** The first vertex is at the top, and the last at the bottom. */
    private static Vector2d vertex(DrawList frame, boolean last) {
        float[] at = sheet(frame).positions();
        return last ? new Vector2d(at[at.length - 3], at[at.length - 2]) : new Vector2d(at[0], at[1]);
    }

    private static void shake(Pose pose, double time) {
        Model.turn(pose, Bone.HEAD, 60 * Math.sin(9 * time), 0, 25 * Math.sin(5 * time));
    }

    @Test
    void aChainTrailsThenSettlesAndItsRootStaysOnTheHead() throws IOException {
        ObjDoubleConsumer<Pose> turn = (pose, time) -> Model.turn(pose, Bone.HEAD, 40 * Math.min(1, time / 0.15), 0, 0);
        Puppet.Performance rigid = wear("", "'bone': 'head'").play(9, turn);
        Puppet.Performance sprung = wear(CHAINS, BLENDED).play(9, turn);
        assertThat(vertex(sprung.at(0), true).distance(vertex(rigid.at(0), true)))
                .isLessThan(1e-6);
        assertThat(vertex(sprung.at(0.1), false)).isEqualTo(vertex(rigid.at(0.1), false));
        assertThat(vertex(sprung.at(0.1), true).x).isLessThan(vertex(rigid.at(0.1), true).x - 0.005);
        assertThat(vertex(sprung.at(9), true).distance(vertex(rigid.at(9), true)))
                .isLessThan(1e-4);
    }

    @Test
    void aFrameIsTheSameAloneAndAfterAnyOthers() throws IOException {
        Model model = wear(CHAINS, BLENDED);
        float[] alone = sheet(model.play(60, OwnBoneTest::shake).at(2.51)).positions();
        Puppet.Performance played = model.play(60, OwnBoneTest::shake);
        IntStream.range(0, 60).forEach(frame -> played.at(frame / 24.0));
        assertThat(sheet(played.at(2.51)).positions()).isEqualTo(alone);
        // By now its steps have been dropped, and come again from a checkpoint.
        assertThat(sheet(played.at(59)).positions()).isNotEqualTo(alone);
        assertThat(sheet(played.at(2.51)).positions()).isEqualTo(alone);
    }

    @Test
    void springsAreSteppedOnceAndAFrameNeverGoesBackToTheStart() throws IOException {
        AtomicInteger decoded = new AtomicInteger();
        Puppet.Performance played = wear(CHAINS, BLENDED).play(100, (pose, time) -> decoded.incrementAndGet());
        played.at(100);
        assertThat(decoded.getAndSet(0)).isBetween(6000, 6005);
        played.at(51.9);
        assertThat(decoded.get()).isBetween(100, 122);
    }

    @Test
    void aShakenMeshNeitherFoldsNorLeavesTheFraming() throws IOException {
        Model model = wear(CHAINS, BLENDED.replace("'middle', ", "") + ", 'moves': 'skull'");
        Puppet.Performance played = model.play(3, OwnBoneTest::shake);
        for (double time = 0; time < 3; time += 0.07) {
            PlacedMesh sheet = sheet(played.at(time));
            assertThat(Model.windings(sheet)).hasSize(1);
            Pose pose = model.pose();
            shake(pose, time);
            Box view = model.puppet.bounds(Framing.SIGNING, pose);
            assertThat(IntStream.range(0, sheet.mesh().vertexCount())
                            .allMatch(i -> sheet.positions()[3 * i] > view.minX()
                                    && sheet.positions()[3 * i] < view.maxX()
                                    && sheet.positions()[3 * i + 1] < view.maxY()))
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 90, 0", "0, 90, 30", "0.5, 90, 15", "1, 10, 20"})
    void gravityAndTheLimitSetHowATiltedSpringHangs(double gravity, double limit, double degrees) throws IOException {
        Model model = wear(
                "'a': {'parent': 'head', 'pivot': [0, 0], 'tip': [0, 99], 'spring': {'gravity': %s, 'limit': %s}}"
                        .formatted(gravity, limit),
                "'bone': 'a', 'moves': 'skull'");
        DrawList upright = model.draw(model.pose());
        DrawList tilted = model.play(1, (pose, time) -> Model.turn(pose, Bone.HEAD, 0, 0, 30))
                .at(1);
        assertThat(Math.toDegrees(diagonal(upright).angle(diagonal(tilted)))).isCloseTo(degrees, within(0.01));
    }

    private static Vector2d diagonal(DrawList frame) {
        return vertex(frame, true).sub(vertex(frame, false));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0.5, 0.5", "1, 1", "3, 1", "3600, 0"})
    void aLoopGoesThroughItsKeysAndRepeats(double time, double share) throws IOException {
        Puppet.Performance played = wear(
                        "'a': {'parent': 'head', 'pivot': [0, 0], 'loop': {'period': 2, 'keys': [{}, {'turn': 40, 'scale': 2}]}}",
                        "'bone': 'a', 'moves': 'skull'")
                .play(3600, (pose, at) -> {});
        Vector2d drawn = diagonal(played.at(0));
        Vector2d moved = diagonal(played.at(time));
        assertThat(Math.toDegrees(drawn.angle(moved))).isCloseTo(-40 * share, within(0.01));
        assertThat(moved.length() / drawn.length()).isCloseTo(1 + share, within(1e-4));
    }

    @Test
    void aSpringNeedsALength() {
        assertThatThrownBy(() -> wear("'a': {'parent': 'head', 'pivot': [0, 0], 'spring': {}}", "'bone': 'a'"))
                .hasMessageContainingAll("item.json:3", "has no length");
    }
}
