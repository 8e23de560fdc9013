package mudra.kinematics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import mudra.api.rig.Volume;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How far a hand may turn or slide without making or opening a touch. Distances are in lengths of the hand. */
final class HandRoom {
    /** A joint may move this far even where it touches, and by this share of its gap besides. */
    private static final double SLACK = 0.008;

    private static final double GAP_USED = 0.8;

    /** A joint this near the skin, or twice as near a joint of the other hand, may be touching. */
    private static final double FLESH = 0.08;

    private static final double ARM_RADIUS = 0.22;

    /** Each bone of the other arm is tried at so many places. */
    private static final int ARM_PLACES = 5;

    /** From the wrist to each joint, and how far that may move. */
    private final List<Vector3d> levers;

    private final double[] room;

    private HandRoom(Pose pose, Side side, ToDoubleFunction<Vector3dc> gap) {
        double length = pose.rig().calibration().handLength();
        List<Vector3dc> joints = joints(pose, side);
        levers = joints.stream()
                .map(joint -> joint.sub(pose.position(Bone.hand(side)), new Vector3d())
                        .div(length))
                .toList();
        room = joints.stream()
                .mapToDouble(joint -> SLACK + GAP_USED * Math.max(0, gap.applyAsDouble(joint) / length - FLESH))
                .toArray();
    }

    /** Returns the room that the other hand leaves. */
    static HandRoom besideHand(Pose pose, Side side) {
        List<Vector3dc> other = joints(pose, side.other());
        double flesh = FLESH * pose.rig().calibration().handLength();
        return new HandRoom(pose, side, joint -> nearest(joint, other) - flesh);
    }

    /** Returns the room that the head, the trunk and the other arm leave. */
    static HandRoom besideBody(Pose pose, Side side) {
        ToDoubleFunction<Vector3dc> toArm = toOtherArm(pose, side);
        return new HandRoom(pose, side, joint -> Math.min(toArm.applyAsDouble(joint), toSkin(pose, joint)));
    }

    /** Returns the room that the other arm alone leaves. */
    static HandRoom besideArm(Pose pose, Side side) {
        return new HandRoom(pose, side, toOtherArm(pose, side));
    }

    private static ToDoubleFunction<Vector3dc> toOtherArm(Pose pose, Side side) {
        Vector3dc elbow = pose.position(Bone.lowerArm(side.other()));
        List<Vector3dc> arm = new ArrayList<>();
        for (double place = 0; place < ARM_PLACES; place++) {
            arm.add(pose.position(Bone.upperArm(side.other())).lerp(elbow, place / ARM_PLACES, new Vector3d()));
            // The wrist itself counts with the other hand.
            arm.add(elbow.lerp(pose.position(Bone.hand(side.other())), place / (ARM_PLACES + 1), new Vector3d()));
        }
        double radius = ARM_RADIUS * pose.rig().calibration().handLength();
        return joint -> nearest(joint, arm) - radius;
    }

    /** Returns how much of the room a turn takes, which is over 1 if it does not fit. A turn is its axis times its angle. */
    double taken(Vector3dc turn) {
        double most = 0;
        Vector3d move = new Vector3d();
        for (int i = 0; i < room.length; i++) {
            most = Math.max(most, turn.cross(levers.get(i), move).lengthSquared() / (room[i] * room[i]));
        }
        return Math.sqrt(most);
    }

    /** Returns how far the whole hand may slide. */
    double least() {
        return Arrays.stream(room).min().orElseThrow();
    }

    private static List<Vector3dc> joints(Pose pose, Side side) {
        List<Vector3dc> joints = new ArrayList<>(List.of(pose.position(Bone.hand(side))));
        List.of("palm", "hand_ulnar", "hand_radial").forEach(point -> joints.add(pose.position(side.id(point))));
        for (Finger finger : Finger.ALL) {
            joints.add(pose.position(Bone.finger(side, finger, 0)));
            joints.add(pose.position(Bone.finger(side, finger, 1)));
            joints.add(pose.position(side.id(finger.id() + "_tip")));
        }
        return joints;
    }

    private static double nearest(Vector3dc place, List<Vector3dc> others) {
        double least = Double.POSITIVE_INFINITY;
        for (Vector3dc other : others) {
            least = Math.min(least, place.distanceSquared(other));
        }
        return Math.sqrt(least);
    }

    private static double toSkin(Pose pose, Vector3dc place) {
        double least = Double.POSITIVE_INFINITY;
        Vector3d atRest = new Vector3d();
        Vector3d ray = new Vector3d();
        for (Volume volume : pose.rig().anatomy().volumes()) {
            pose.rotation(volume.bone())
                    .transformInverseUnit(place.sub(pose.position(volume.bone()), atRest))
                    .add(pose.rig().skeleton().position(volume.bone()));
            double skin = volume.radius(atRest, ray);
            least = Math.min(least, ray.length() - skin);
        }
        return least;
    }
}
