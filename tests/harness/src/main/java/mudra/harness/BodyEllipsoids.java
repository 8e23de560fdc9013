package mudra.harness;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Skeleton;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Two ellipsoids that fit inside a body's skin points. They judge clearance independently of the rig's volumes. */
public final class BodyEllipsoids {
    /** The points that must stay outside the body. */
    public static final List<String> ARM_POINTS = Stream.of(
                    "wrist", "elbow", "thumb_tip", "index_tip", "middle_tip", "ring_tip", "pinky_tip")
            .flatMap(stem -> Side.BOTH.stream().map(side -> side.id(stem)))
            .toList();

    private BodyEllipsoids() {}

    public static boolean contain(Pose pose, Vector3dc point) {
        Function<String, Vector3dc> skin = name -> pose.rig().point(name).offset();
        Skeleton skeleton = pose.rig().skeleton();
        double ear = skin.apply("ear_l").y();
        Vector3d inHead = local(pose, Bone.HEAD, point)
                .sub(0, ear, 0)
                .div(
                        skin.apply("temple_l").x(),
                        ear - skin.apply("chin").y(),
                        skin.apply("eye_l").z());
        Vector3d inTrunk = local(pose, Bone.CHEST, point)
                .div(
                        0.8 * skin.apply("hip_l").x(),
                        skeleton.position(Bone.NECK).distance(skeleton.position(Bone.CHEST)),
                        0.9 * skin.apply("navel").z());
        return inHead.length() < 1 || inTrunk.length() < 1;
    }

    private static Vector3d local(Pose pose, Bone bone, Vector3dc point) {
        return pose.rotation(bone).transformInverse(point.sub(pose.position(bone), new Vector3d()));
    }
}
