package mudra.capture.internal.clip;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mudra.api.base.Side;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import mudra.capture.internal.body.ArmMotion;
import mudra.capture.internal.body.Head;
import mudra.capture.internal.body.Signer;
import mudra.capture.internal.hand.HandShapes;
import mudra.capture.internal.signal.Series;
import mudra.kinematics.BodyFrame;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the points that may touch, on the signer and on the reference rig, for one frame at a time. */
final class MatchedPoints {
    /** Points of the left half of a head in {@link Head}'s axes, measured on face meshes. */
    private static final Map<String, Vector3dc> ON_HEAD = new TreeMap<>(Map.of(
            "head_top", new Vector3d(0, 1.15, -0.6),
            "forehead", new Vector3d(0, 0.5, 0.2),
            "nose", new Vector3d(0, -0.42, 0.45),
            "brow_l", new Vector3d(0.35, 0.26, 0.15),
            "eye_l", new Vector3d(0.34, 0, 0.08),
            "cheek_l", new Vector3d(0.5, -0.52, 0.05),
            "temple_l", new Vector3d(0.7, 0.28, -0.2),
            "ear_l", new Vector3d(0.85, -0.18, -0.6)));

    private static final double MOUTH_DEPTH = 0.28;
    private static final double CHIN_DEPTH = 0.2;

    /** The front of the chin lies this far above its lower edge. */
    private static final double CHIN_RISE = 0.1;

    /** Trackers see no skin on the trunk, so the signer's is taken to be the reference rig's. */
    private static final List<String> ON_TRUNK =
            List.of("throat", "sternum", "stomach", "chest_l", "chest_r", "shoulder_top_l", "shoulder_top_r");

    private static final List<String> ON_PALM = List.of("palm", "hand_back", "hand_radial", "hand_ulnar");

    private final Signer signer;
    private final Decoder decoder;
    private final Pose pose;
    private final Vector3d origin = new Vector3d();
    private int frame;

    /** {@code decoder} plays the signer's head, trunk, palms and fingers on the reference rig. */
    MatchedPoints(Signer signer, Decoder decoder) {
        this.signer = signer;
        this.decoder = decoder;
        pose = decoder.newPose();
    }

    void goTo(int newFrame) {
        frame = newFrame;
        decoder.decode(signer.time(frame), pose);
        pose.position(Bone.upperArm(Side.LEFT)).lerp(pose.position(Bone.upperArm(Side.RIGHT)), 0.5, origin);
    }

    /** Returns a point of the reference rig, from between its shoulders. */
    Vector3d avatar(String point) {
        return pose.position(point).sub(origin);
    }

    /** Turns a direction of the upright recording into the body's axes, in place. */
    Vector3d toBody(Vector3d direction) {
        return BodyFrame.rotation(pose).transformInverseUnit(direction);
    }

    List<MatchedPoint> head() {
        Head head = signer.head();
        if (!head.isSeen()) {
            return List.of();
        }
        List<MatchedPoint> spots = new ArrayList<>();
        spots.add(onHead("chin", 0, head.chin(frame) + CHIN_RISE, CHIN_DEPTH));
        spots.add(onHead("mouth", 0, head.mouth(frame), MOUTH_DEPTH));
        ON_HEAD.forEach((name, at) -> {
            spots.add(onHead(name, at.x(), at.y(), at.z()));
            if (at.x() != 0) {
                spots.add(onHead(Side.mirrorId(name), -at.x(), at.y(), at.z()));
            }
        });
        return spots;
    }

    List<MatchedPoint> trunk() {
        return ON_TRUNK.stream()
                .map(name -> new MatchedPoint(name, avatar(name), avatar(name)))
                .toList();
    }

    /** Returns a hand's skin points, or none if it is away or was never seen. */
    List<MatchedPoint> hand(Side side) {
        ArmMotion arm = signer.arm(side);
        Series outline = arm.outline();
        if (!arm.isPresent(frame) || !outline.has(frame) || !signer.upright().hasBody()) {
            return List.of();
        }
        double size = outline.get(frame, HandShapes.SIZE);
        List<MatchedPoint> spots = new ArrayList<>();
        ON_PALM.forEach(name -> spots.add(onHand(arm, name, size, new Vector3d())));
        for (Finger finger : Finger.ALL) {
            // The tracked tip is known exactly, so the points near it move by the model's error there.
            Vector3d error = new Vector3d(
                            outline.get(frame, 2 * finger.ordinal()), outline.get(frame, 2 * finger.ordinal() + 1), 0)
                    .fma(-size, fromWrist(side, finger.id() + "_tip"))
                    .mul(1, 1, 0);
            spots.add(onHand(arm, finger.id() + "_tip", size, error));
            spots.add(onHand(arm, finger.id() + "_pad", size, error));
            spots.add(onHand(arm, finger.id() + "_mid", size, error.mul(0.5, new Vector3d())));
        }
        return spots;
    }

    private MatchedPoint onHead(String name, double x, double y, double z) {
        return new MatchedPoint(name, signer.head().place(frame, x, y, z), avatar(name));
    }

    private MatchedPoint onHand(ArmMotion arm, String stem, double size, Vector3dc error) {
        Vector3d offset = fromWrist(arm.side(), stem);
        return new MatchedPoint(
                arm.side().id(stem), arm.wrist(frame).fma(size, offset).add(error), offset);
    }

    private Vector3d fromWrist(Side side, String stem) {
        return pose.position(side.id(stem)).sub(pose.position(Bone.hand(side)));
    }
}
