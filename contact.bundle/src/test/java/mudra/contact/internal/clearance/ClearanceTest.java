package mudra.contact.internal.clearance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.harness.Poses;
import mudra.harness.TestBodies;
import mudra.harness.WithPlatform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClearanceTest extends WithPlatform {
    private static final String FLAT_AND_UPRIGHT = "'w_qx_r': 0, 'w_qy_r': 0, 'w_qz_r': 0";

    @ParameterizedTest
    @ValueSource(strings = {"reference", "signer", "thin", "wide", "big-headed"})
    void aHandInTheChestComesOutAtTheFront(String build) {
        Clip clip = rightHandAt(0.05, -0.5, 0.04);
        Pose sunk = pose(clip, "2.0", build);
        Pose clear = pose(clip, "2.1", build);
        double skin = clear.position("stomach").z;
        assertThat(sunk.position("wrist_r").z).isLessThan(skin - 0.04);
        assertThat(clear.position("wrist_r").z).isBetween(skin, skin + 0.06);
        assertThat(clear.position("wrist_r").y).isCloseTo(sunk.position("wrist_r").y, within(0.04));
    }

    @ParameterizedTest
    @ValueSource(strings = {"reference", "signer", "thin", "big-headed"})
    void aHandInTheHeadComesOutBeforeTheFace(String build) {
        Clip clip = rightHandAt(0, 0.1, 0.08);
        Pose sunk = pose(clip, "2.0", build);
        Pose clear = pose(clip, "2.1", build);
        assertThat(sunk.position("middle_tip_r").z).isLessThan(sunk.position("mouth").z - 0.03);
        assertThat(clear.position("middle_tip_r").z).isGreaterThan(clear.position("mouth").z - 0.01);
    }

    @ParameterizedTest
    @ValueSource(strings = {"reference", "signer", "thin"})
    void armsAtRestBehindTheBackAndInSigningSpaceStayAsTheyAre(String build) {
        for (Clip clip : List.of(
                stand.clip("{'t': 0}"),
                rightHandAt(0.3, -0.3, 0.6),
                rightHandAt(0.55, -0.6, -0.35),
                rightHandAt(0.5, 0.2, 0.1))) {
            Pose before = pose(clip, "2.0", build);
            Pose after = pose(clip, "2.1", build);
            assertThat(Bone.ALL).allMatch(bone -> after.localRotation(bone).equals(before.localRotation(bone)));
        }
    }

    @Test
    void withAContactOnTheBodyTheElbowStillSwingsOut() {
        Clip clip = stand.clip("{'t': 0, 'values': {'a_spread_r': 0, " + FLAT_AND_UPRIGHT
                + "}, 'contact': [{'mover': 'wrist_r', 'target': 'chest_l', 'offset': [0, 0, 0.2]}]}");
        Pose sunk = pose(clip, "2.0", "wide");
        Pose clear = pose(clip, "2.1", "wide");
        Poses.assertNear(clear.position("wrist_r"), sunk.position("wrist_r"), 1e-9);
        assertThat(clear.position("elbow_r").z).isGreaterThan(sunk.position("elbow_r").z + 0.03);
    }

    @Test
    void aHandHeldOnTheBodyTipsOutAboutItsContact() {
        // The fingers point up, and 30° back into the belly.
        Clip clip = stand.clip("{'t': 0, 'values': {'w_qx_r': -0.258819, 'w_qy_r': 0, 'w_qz_r': 0}, "
                + "'contact': [{'mover': 'wrist_r', 'target': 'navel'}]}");
        Pose clear = pose(clip, "2.1", "reference");
        double skin = clear.position("stomach").z;
        assertThat(pose(clip, "2.0", "reference").position("middle_tip_r").z).isLessThan(skin - 0.08);
        assertThat(clear.position("middle_tip_r").z).isCloseTo(skin, within(0.015));
        Poses.assertNear(clear.position("wrist_r"), clear.position("navel"), 1e-9);
    }

    @Test
    void handsThatTouchComeOutTogether() {
        Decoder sunk = stand.play(touchingInTheBelly(), "reference");
        Pose clear = pose(touchingInTheBelly(), "2.1", "reference");
        double skin = clear.position("stomach").z;
        assertThat(Poses.at(sunk, 0).position("palm_l").z).isLessThan(skin - 0.03);
        assertThat(clear.position("palm_l").z).isGreaterThan(skin);
        Poses.assertNear(clear.position("index_tip_r"), clear.position("palm_l"), 1e-9);
    }

    @Test
    void theStageAllocatesNothing() {
        // The smallest object takes 16 bytes.
        assertThat(bytesPerFrame("2.1")).isLessThan(bytesPerFrame("2.0") + 16);
    }

    private long bytesPerFrame(String paradigm) {
        Decoder decoder = stand.play(touchingInTheBelly().withParadigm(paradigm), "reference");
        Pose pose = decoder.decode(0, decoder.newPose());
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int frames = 2000;
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < frames; i++) {
            decoder.decode(0, pose);
        }
        return (threads.getCurrentThreadAllocatedBytes() - before) / frames;
    }

    private Clip touchingInTheBelly() {
        return stand.clip("{'t': 0, 'values': {'a_hand_x_l': 0.05, 'a_hand_y_l': -0.6, 'a_hand_z_l': 0.1, "
                + "'w_qx_l': 0, 'w_qy_l': 0, 'w_qz_l': 0, " + FLAT_AND_UPRIGHT
                + "}, 'contact': [{'mover': 'index_tip_r', 'target': 'palm_l'}]}");
    }

    private Clip rightHandAt(double x, double y, double z) {
        return stand.clip("{'t': 0, 'values': {'a_hand_x_r': " + x + ", 'a_hand_y_r': " + y + ", 'a_hand_z_r': " + z
                + ", " + FLAT_AND_UPRIGHT + "}}");
    }

    private Pose pose(Clip clip, String paradigm, String build) {
        return Poses.at(stand.job.decoder(clip.withParadigm(paradigm), TestBodies.named(stand, build)), 0);
    }
}
