package mudra.api.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class DeferredTurnTest {
    @Test
    void anyMixOfDeferredAndPromptTurnsReadsLikePromptOnes() {
        Pose prompt = restPose();
        Pose mixed = restPose();
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            Bone bone = Bone.ALL.get(random.nextInt(Bone.ALL.size()));
            Quaterniond turn =
                    new Quaterniond().rotationYXZ(random.nextDouble(), random.nextDouble(), random.nextDouble());
            int way = random.nextInt(5);
            if (way < 2) {
                prompt.setLocalRotation(bone, turn);
                mixed.deferLocalRotation(bone, turn);
            } else if (way < 4) {
                prompt.setRotation(bone, turn);
                mixed.deferRotation(bone, turn);
            } else {
                prompt.setRotation(bone, turn);
                mixed.setRotation(bone, turn);
                mixed.updateBelow(bone);
            }
            prompt.updateBelow(bone);
            Bone read = Bone.ALL.get(random.nextInt(Bone.ALL.size()));
            assertThat(mixed.position(read).distance(prompt.position(read))).isLessThan(1e-9);
        }
    }

    @Test
    void settlingBringsAnEarlierViewUpToDate() {
        Pose pose = restPose();
        Vector3dc hips = pose.position(Bone.HIPS);
        Vector3dc head = pose.position(Bone.HEAD);
        double height = head.y() - hips.y();
        pose.deferRotation(Bone.HIPS, new Quaterniond(0, 0, 1, 0));
        pose.settle();
        assertThat(head.y() - hips.y() + height).isBetween(-1e-12, 1e-12);
    }

    /** A skeleton of all bones, in which no two joints share a place. */
    private static Pose restPose() {
        Random random = new Random(2);
        Map<Bone, Vector3dc> joints = new EnumMap<>(Bone.class);
        for (Bone bone : Bone.ALL) {
            joints.put(bone, new Vector3d(random.nextDouble(), 0.1 * bone.ordinal(), random.nextDouble()));
        }
        Calibration.Axis axis = new Calibration.Axis(1, 1, 1, true);
        Rig rig = new Rig(
                new Anatomy("scattered", new Skeleton(joints), List.of(), List.of()),
                new Calibration(1, 1, axis, axis, axis, true, List.of()));
        return new Pose(rig, List.of(), List.of());
    }
}
