package mudra.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import mudra.api.base.Side;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.kinematics.HandGeometry;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Takes poses from decoders, measures them and compares them. Lengths are in metres. */
public final class Poses {
    private Poses() {}

    public static Pose at(Decoder decoder, double time) {
        return decoder.decode(time, decoder.newPose());
    }

    public static double value(Decoder decoder, double time, String id) {
        return at(decoder, time).value(decoder.paradigm().indexOf(id));
    }

    public static Vector3d between(Pose pose, String from, String to) {
        return pose.position(to).sub(pose.position(from));
    }

    public static Quaterniond palm(Pose pose, Side side) {
        return new HandGeometry(pose.rig().anatomy(), side).palm(pose, new Quaterniond());
    }

    public static Vector3d fingers(Pose pose, Side side) {
        return palm(pose, side).transform(new Vector3d(0, 1, 0));
    }

    public static Vector3d normal(Pose pose, Side side) {
        return palm(pose, side).transform(new Vector3d(0, 0, 1));
    }

    public static void assertNear(Vector3dc actual, double x, double y, double z, double tolerance) {
        assertThat(new double[] {actual.x(), actual.y(), actual.z()})
                .containsExactly(new double[] {x, y, z}, within(tolerance));
    }

    public static void assertNear(Vector3dc actual, Vector3dc expected, double tolerance) {
        assertNear(actual, expected.x(), expected.y(), expected.z(), tolerance);
    }

    public static void assertSamePose(Pose actual, Pose expected) {
        expected.rig()
                .points()
                .forEach(point -> assertNear(actual.position(point.name()), expected.position(point.name()), 1e-5));
        expected.morphNames()
                .forEach(morph ->
                        assertThat(actual.morph(morph)).as(morph).isCloseTo(expected.morph(morph), within(1e-5)));
    }
}
