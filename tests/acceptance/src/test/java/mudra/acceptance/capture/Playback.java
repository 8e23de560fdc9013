package mudra.acceptance.capture;

import java.util.List;
import java.util.stream.DoubleStream;
import mudra.api.base.Side;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Skeleton;
import mudra.kinematics.HandGeometry;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A recording that was read, with its notes, playing on one rig. */
record Playback(Clip clip, List<String> notes, Decoder decoder) {

    Pose at(double time) {
        return decoder.decode(time, decoder.newPose());
    }

    double value(double time, String id) {
        return at(time).value(decoder.paradigm().indexOf(id));
    }

    /** Returns a point in shoulder widths from between the shoulders at rest, since they follow the arms. */
    Vector3d place(double time, String point) {
        Skeleton rest = decoder.rig().skeleton();
        Vector3dc left = rest.position(Bone.LEFT_UPPER_ARM);
        Vector3dc right = rest.position(Bone.RIGHT_UPPER_ARM);
        Vector3d middle = left.lerp(right, 0.5, new Vector3d()).sub(rest.position(Bone.NECK));
        Pose pose = at(time);
        return pose.position(point).sub(pose.position(Bone.NECK)).sub(middle).div(left.distance(right));
    }

    /** Returns the way that a palm faces. */
    Vector3d normal(double time, Side side) {
        return new HandGeometry(decoder.rig().anatomy(), side)
                .palm(at(time), new Quaterniond())
                .transform(new Vector3d(0, 0, 1));
    }

    /** Returns metres between two points. */
    double distance(double time, String one, String other) {
        Pose pose = at(time);
        return pose.position(one).distance(pose.position(other));
    }

    /** Returns a point's greatest speed in metres a second, over steps of 0.02 s. */
    double topSpeed(String point) {
        return times(0, clip.duration())
                .map(t -> at(t).position(point).distance(at(t + 0.02).position(point)) / 0.02)
                .max()
                .orElse(0);
    }

    static DoubleStream times(double from, double to) {
        return DoubleStream.iterate(from, time -> time <= to, time -> time + 0.02);
    }
}
