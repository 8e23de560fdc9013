package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import mudra.api.Mudra;
import mudra.api.base.Side;
import mudra.api.clip.Clip;
import mudra.api.clip.Key;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.harness.TestPlatform;
import mudra.kinematics.HandGeometry;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One platform that all tests of this module share, and short ways to play a clip on it. */
final class Stand extends TestPlatform {
    static final Mudra MUDRA = Mudra.open();

    Stand() {
        super(MUDRA::job);
    }

    static Clip of(String paradigm, Key... keys) {
        return new Clip("test", paradigm, List.of(keys), List.of());
    }

    static Pose at(Decoder decoder, double time) {
        return decoder.decode(time, decoder.newPose());
    }

    static double value(Decoder decoder, double time, String id) {
        return at(decoder, time).value(decoder.paradigm().indexOf(id));
    }

    static Vector3d between(Pose pose, String from, String to) {
        return pose.position(to).sub(pose.position(from));
    }

    static Quaterniond palm(Pose pose, Side side) {
        return new HandGeometry(pose.rig().anatomy(), side).palm(pose, new Quaterniond());
    }

    static Vector3d fingers(Pose pose, Side side) {
        return palm(pose, side).transform(new Vector3d(0, 1, 0));
    }

    static Vector3d normal(Pose pose, Side side) {
        return palm(pose, side).transform(new Vector3d(0, 0, 1));
    }

    static void assertNear(Vector3dc actual, double x, double y, double z, double tolerance) {
        assertThat(new double[] {actual.x(), actual.y(), actual.z()})
                .containsExactly(new double[] {x, y, z}, within(tolerance));
    }

    static void assertNear(Vector3dc actual, Vector3dc expected, double tolerance) {
        assertNear(actual, expected.x(), expected.y(), expected.z(), tolerance);
    }
}
