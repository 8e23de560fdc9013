package mudra.capture.internal.clip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import mudra.api.base.Side;
import mudra.api.base.Source;
import mudra.api.capture.Landmark;
import mudra.api.capture.Recording;
import mudra.api.clip.Clip;
import mudra.api.clip.Mark;
import mudra.api.clip.Sign;
import mudra.api.rig.Pose;
import mudra.harness.Poses;
import mudra.harness.WithPlatform;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Landmarks that come from no file. The signer's shoulders are 200 pixels wide, and a frame takes 0.04 s. */
class LandmarkRetargeterTest extends WithPlatform {
    /** The right wrist is 0.6 shoulder widths from the midline, and 0.4 below the shoulders. */
    private static float[] frame(boolean showsHand) {
        float[] frame = new float[Landmark.SLOTS * Recording.STRIDE];
        put(frame, Landmark.SHOULDER.slot(Side.LEFT), 500, 300);
        put(frame, Landmark.SHOULDER.slot(Side.RIGHT), 300, 300);
        if (showsHand) {
            put(frame, Landmark.handSlot(Side.RIGHT, 0), 280, 380);
            for (int joint = 0; joint < 4; joint++) {
                put(frame, Landmark.handSlot(Side.RIGHT, 1 + joint), 292 + 8 * joint, 368 - 10 * joint);
                for (int finger = 0; finger < 4; finger++) {
                    put(
                            frame,
                            Landmark.handSlot(Side.RIGHT, 5 + 4 * finger + joint),
                            291 - 10 * finger,
                            336 - 14 * joint);
                }
            }
        }
        return frame;
    }

    private static void put(float[] frame, int slot, float x, float y) {
        System.arraycopy(new float[] {x, y, 0, 1}, 0, frame, slot * Recording.STRIDE, Recording.STRIDE);
    }

    private Clip retarget(List<float[]> frames) {
        Recording recording = new Recording(800, 600, 25, frames);
        Source video = Source.of("hello.mp4", new byte[0]);
        return stand.job.read(
                new Sign("hello", context -> new LandmarkRetargeter().retarget(recording, video, context)));
    }

    private Clip retarget(IntPredicate showsHand) {
        return retarget(IntStream.range(0, 60)
                .mapToObj(frame -> frame(showsHand.test(frame)))
                .toList());
    }

    /** Returns the right wrist in shoulder widths from between the shoulders. */
    private Vector3d wrist(Clip clip, double time) {
        Pose pose = Poses.at(stand.play(clip, "reference"), time);
        Vector3d middle = pose.position("shoulder_l").lerp(pose.position("shoulder_r"), 0.5);
        return pose.position("wrist_r")
                .sub(middle)
                .div(Poses.between(pose, "shoulder_l", "shoulder_r").length());
    }

    @Test
    void theWristKeepsItsPlaceAndTheSignTakesItsSourcesName() {
        Clip clip = retarget(frame -> true);
        assertThat(clip.marks()).extracting(Mark::label).containsExactly("hello");
        assertThat(clip.duration()).isCloseTo(59 / 25.0, within(1e-6));
        assertThat(wrist(clip, 1).x).isCloseTo(-0.6, within(0.02));
        assertThat(wrist(clip, 1).y).isCloseTo(-0.4, within(0.02));
    }

    @ParameterizedTest
    @CsvSource({"16, bridged, true", "19, lowered, false"})
    void aHandIsBridgedOverAtMostSevenTenthsOfASecond(int lost, String repair, boolean staysUp) {
        Clip clip = retarget(frame -> frame < 20 || frame >= 20 + lost);
        assertThat(stand.notes)
                .anyMatch(note -> note.text().matches("the right hand .*" + repair + ", in frames 20-.*"));
        assertThat(wrist(clip, 29 / 25.0).y > -0.5).isEqualTo(staysUp);
    }

    @ParameterizedTest
    @CsvSource({"2, false", "4, true"})
    void aHandCountsOnceItIsSeenForATenthOfASecond(int seen, boolean rises) {
        Clip clip = retarget(frame -> frame >= 30 && frame < 30 + seen);
        assertThat(wrist(clip, 31 / 25.0).y > -0.8).isEqualTo(rises);
    }

    @Test
    void framesWithNobodyAreRefused() {
        assertThatThrownBy(() -> retarget(List.of(new float[Landmark.SLOTS * Recording.STRIDE])))
                .hasMessageContainingAll("hello.mp4", "no frame shows both shoulders or a hand");
    }
}
