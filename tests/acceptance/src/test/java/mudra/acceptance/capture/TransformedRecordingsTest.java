package mudra.acceptance.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import mudra.api.base.Side;
import mudra.api.base.Source;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A recording plays the same after the pose-format library's transforms. Distances are in shoulder widths. */
class TransformedRecordingsTest extends CaptureBase {
    private static final String BODY_ALONE = "cases/pose-normalized-size/tracked.pose";

    private final Map<String, Playback> originals = new ConcurrentHashMap<>();

    /** A rescaling loses the unit of depth, which the face gives back to within a fifth. */
    @ParameterizedTest
    @CsvSource({BODY_ALONE + ", 0.02", "data/video/football.pose, 0.12", "data/pose/recordings/holistic-478.pose, 0.12"
    })
    void wristsKeepTheirPlaces(String file, double rescaledTolerance) throws IOException {
        assertSame(file, PoseTransforms::normalize, 1, rescaledTolerance);
        assertSame(file, pose -> pose.normalize().resize(512), 1, rescaledTolerance);
        assertSame(file, pose -> pose.normalize().size(0, 0), 1, rescaledTolerance);
        assertSame(file, pose -> pose.size(0, 0), 1, 0.02);
        assertSame(file, PoseTransforms::focus, 1, 0.02);
        assertSame(file, pose -> pose.flip(0), 1, 0.02);
        assertSame(file, pose -> pose.flip(1), 1, 0.02);
        assertSame(file, PoseTransforms::mirror, -1, 0.02);
        assertSame(file, pose -> pose.mirror().normalize().resize(256), -1, rescaledTolerance);
    }

    /** The video is 640 wide, so a hand whose depth went by the new header would be three times too deep. */
    @Test
    void withoutAFaceTheArmsGiveTheHandsTheirDepth() throws IOException {
        PoseTransforms pose = new PoseTransforms("data/pose/recordings/holistic-478.pose").withoutFace();
        Playback tracked = play(pose.bytes(), "reference");
        Playback resized = play(pose.normalize().resize(2000).bytes(), "reference");
        double turned = Playback.times(0, tracked.clip().duration())
                .map(time -> tracked.normal(time, Side.RIGHT).angle(resized.normal(time, Side.RIGHT)))
                .average()
                .orElseThrow();
        assertThat(Math.toDegrees(turned)).isLessThan(8);
    }

    @Test
    void theFaceTellsThatDepthWasFlipped() throws IOException {
        assertSame("data/video/football.pose", pose -> pose.flip(2), 1, 0.02);
    }

    @Test
    void pointsThatWereRescaledOneByOneAreRefused() throws IOException {
        byte[] file =
                new PoseTransforms("data/video/football.pose").standardise().bytes();
        assertThatThrownBy(() -> play(file, "reference")).hasMessageContaining("normalize_distribution");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"version\":1.3,\"people\":[{\"person_id\":[-1],\"pose_keypoints_2d\":[1,2,0.9]}]}",
                "{\"version\":1.0,\"people\":[{\"pose_keypoints\":[1,2,0.9]}]}",
                "{\"version\":1.3,\"people\":[]}"
            })
    void openPoseJsonIsRefusedByName(String json) {
        assertThatThrownBy(() -> play(Source.of("frame.json", json.getBytes(StandardCharsets.UTF_8)), "reference"))
                .hasMessageContaining("OpenPose");
    }

    /** Compares the mean distance of the wrists. With a {@code mirror} of −1, each is compared with the other's image. */
    private void assertSame(String file, Consumer<PoseTransforms> change, int mirror, double tolerance)
            throws IOException {
        PoseTransforms pose = new PoseTransforms(file);
        Playback tracked = originals.computeIfAbsent(file, key -> play(pose.bytes(), "reference"));
        change.accept(pose);
        Playback changed = play(pose.bytes(), "reference");
        for (Side side : Side.BOTH) {
            String other = (mirror < 0 ? side.other() : side).id("wrist");
            double apart = Playback.times(0, tracked.clip().duration())
                    .map(time -> {
                        Vector3d image = changed.place(time, other).mul(mirror, 1, 1);
                        return tracked.place(time, side.id("wrist")).distance(image);
                    })
                    .average()
                    .orElseThrow();
            assertThat(apart).as("%s, %s", file, side).isLessThan(tolerance);
        }
    }
}
