package mudra.puppet.internal.hands;

import java.util.Arrays;
import mudra.api.draw.Perspective;
import mudra.api.draw.Solids;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import mudra.kinematics.HandGeometry;
import mudra.kinematics.Scalars;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where one hand's joints are in a frame, and how its parts are numbered. */
final class PosedHand {
    /** The joint after a digit's last: the ball whose far side is the tip. */
    static final int TIP = 3;

    /**
     * What is added to the radius at each joint, in mm, for a softer hand whose closed fingers leave no slits. It is added
     * at the back and the sides, so pads and tips stay where the rig has them.
     */
    private static final double[] PLUMPNESS = {0.4, 1, 1.05, 0.9};

    private static final double THUMB_PLUMPNESS = 1.4;
    /** A fingertip that points at the viewer is drawn larger by this share, as illustrators show that it comes near. */
    private static final double NEARING = 0.5;

    private final HandGeometry geometry;
    private final Pose pose;
    private final Perspective perspective;
    private final Quaterniond palm;
    private final HandBall[][] joints = new HandBall[Finger.ALL.size()][TIP + 1];

    private final double[] towardsViewer = new double[Finger.ALL.size()];

    PosedHand(HandGeometry geometry, Pose pose, Perspective perspective) {
        this.geometry = geometry;
        this.pose = pose;
        this.perspective = perspective;
        this.palm = geometry.palm(pose, new Quaterniond());
        Arrays.setAll(towardsViewer, finger -> finger == Finger.THUMB.ordinal() ? 0 : aim(Finger.ALL.get(finger)));
        // Fingers that point there together have no room to grow.
        double alone = Scalars.smoothstep(4.5, 1, Arrays.stream(towardsViewer).sum());
        Arrays.setAll(towardsViewer, finger -> alone * towardsViewer[finger]);
        for (Finger finger : Finger.ALL) {
            Arrays.setAll(joints[finger.ordinal()], joint -> place(finger, joint));
        }
    }

    boolean has(Finger finger) {
        return geometry.hasDigit(pose.rig().skeleton(), finger);
    }

    /** Returns in metres what is so many millimetres on the reference hand. */
    double mm(double length) {
        return length * geometry.scale() / 1000;
    }

    /** Returns a ball that is fixed to the palm, from millimetres on the reference hand. */
    HandBall onPalm(double thumbward, double fingerward, double outOfPalm, double radius) {
        Bone hand = Bone.hand(geometry.side());
        return new HandBall(
                pose.rotation(hand)
                        .transform(geometry.offset(thumbward, fingerward, outOfPalm))
                        .add(pose.position(hand)),
                mm(radius));
    }

    Vector3dc palmNormal() {
        return palm.transform(new Vector3d(0, 0, 1));
    }

    Vector3dc fingerward() {
        return palm.transform(new Vector3d(0, 1, 0));
    }

    Vector3dc thumbward() {
        return palm.transform(new Vector3d(-geometry.side().sign(), 0, 0));
    }

    /** Returns joint 0, 1 or 2 of a digit, or its {@link #TIP}. */
    HandBall joint(Finger finger, int joint) {
        return joints[finger.ordinal()][joint];
    }

    private HandBall place(Finger finger, int joint) {
        int segment = Math.min(joint, 2);
        double radius = geometry.radius(finger, joint);
        double extra = mm(PLUMPNESS[joint] + (finger == Finger.THUMB ? THUMB_PLUMPNESS : 0))
                + NEARING * radius * joint / TIP * towardsViewer(finger);
        HandBall knot = new HandBall(pose.position(Bone.finger(geometry.side(), finger, segment)), radius + extra)
                .moved(pad(finger, segment), -extra);
        return joint < TIP
                ? knot
                : knot.moved(direction(finger, 2, 0, 1, 0), geometry.length(finger, 2) - knot.radius())
                        .sized(Math.hypot(knot.radius(), extra));
    }

    /** Returns how far a finger stands out alone and points at the viewer, from 0 to 1. */
    double towardsViewer(Finger finger) {
        return towardsViewer[finger.ordinal()];
    }

    private double aim(Finger finger) {
        Vector3d drawn = drawnToTip(finger, 0);
        double length = geometry.length(finger, 0) + geometry.length(finger, 1) + geometry.length(finger, 2);
        return Scalars.smoothstep(0.45, 0.68, drawn.z / length)
                * Scalars.smoothstep(0.9, 0.6, Math.hypot(drawn.x, drawn.y) / length);
    }

    /** Returns the cosine between a digit's last bone and the way to the viewer, as it is drawn. */
    double tipToViewer(Finger finger) {
        return drawnToTip(finger, 2).normalize().z;
    }

    private Vector3d drawnToTip(Finger finger, int joint) {
        Vector3d tip = pose.position(Bone.finger(geometry.side(), finger, 2))
                .fma(geometry.length(finger, 2), direction(finger, 2, 0, 1, 0), new Vector3d());
        Vector3d from = new Vector3d(pose.position(Bone.finger(geometry.side(), finger, joint)));
        return perspective.project(tip).sub(perspective.project(from));
    }

    /** Returns the way that the pad of a digit's bone faces. */
    Vector3dc pad(Finger finger, int segment) {
        return direction(finger, segment, 0, 0, 1);
    }

    /** Turns a direction from a bone's axes (y along it, z out of the pad) into the avatar's frame. */
    Vector3dc direction(Finger finger, int segment, double x, double y, double z) {
        return pose.rotation(Bone.finger(geometry.side(), finger, segment))
                .transform(geometry.frame(finger, segment).transform(new Vector3d(x, y, z)));
    }

    /** Returns the part that the palm, the ball of the thumb and the forearm make up. */
    int palmPart() {
        return geometry.side().ordinal() * Solids.PARTS_PER_HAND;
    }

    int part(Finger finger, int segment) {
        return finger == Finger.THUMB && segment == 0 ? palmPart() : palmPart() + 1 + 3 * finger.ordinal() + segment;
    }
}
