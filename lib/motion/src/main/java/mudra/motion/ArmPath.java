package mudra.motion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Contact;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.kinematics.ArmPlace;
import mudra.kinematics.BodyFrame;
import mudra.kinematics.Curve;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Lays a curve over two keys of an arm, as ordinary keys between them. Each is measured from the anchor or contact of
 * the nearer end, so the way follows the same points on every body. One thread uses it at a time.
 */
public final class ArmPath {
    /** A smooth way gathers speed over this many steps, and loses it over as many. */
    private static final double RAMP_STEPS = 4;

    private final Track arm;
    private final Decoder straight;
    private final Rig rig;
    private final Pose pose;
    private final ArmPlace place;
    private final Vector3dc reach;
    private final Vector3dc handLengths;

    /** {@code straight} plays the clip without its curves on the reference rig. It tells where the body's points are. */
    public ArmPath(Decoder straight, Track arm) {
        this.arm = arm;
        Side side = arm.part().side();
        this.straight = straight;
        rig = straight.rig();
        pose = straight.newPose();
        place = new ArmPlace(straight.paradigm(), rig, side);
        reach = BodyFrame.reach(straight.paradigm(), rig, side);
        handLengths = new Vector3d(side.sign(), 1, 1).mul(rig.calibration().handLength());
    }

    /**
     * Returns the keys strictly between two stops. They name all of the arm's values, so the key of {@code to} must too.
     *
     * @param ease {@code LINEAR} for an even pace; otherwise the hand gathers speed and loses it
     */
    public List<Key> keys(Stop from, Stop to, Curve curve, Ease ease) {
        List<Key> keys = new ArrayList<>();
        double ramp = ease == Ease.LINEAR ? 0 : Math.min(0.5, RAMP_STEPS / curve.steps());
        for (int step = 1; step < curve.steps(); step++) {
            double share = (double) step / curve.steps();
            double time = from.time() + (to.time() - from.time()) * timeShare(share, ramp);
            Key.Builder key = arm.write(stop(from, to, curve, share, time), Key.at(time));
            keys.add((curve.isSharp() ? key.ease(Ease.LINEAR) : key).build());
        }
        return keys;
    }

    private Stop stop(Stop from, Stop to, Curve curve, double share, double time) {
        straight.decode(time, pose);
        Vector3d start = goal(from);
        Vector3d chord = goal(to).sub(start);
        Vector3d wanted = start.fma(share, chord).add(curve.offset(share, chord));

        Stop near = share < 0.5 ? from : to;
        double[] values = new double[from.values().length];
        Arrays.setAll(values, i -> from.values()[i] + share * (to.values()[i] - from.values()[i]));
        Stop between = near.withValues(values);
        Contact touch = near.contact();
        if (touch != null) {
            Vector3d more = wanted.sub(goal(near)).div(handLengths);
            Contact moved = new Contact(
                    touch.mover(),
                    touch.target(),
                    touch.offsetX() + more.x,
                    touch.offsetY() + more.y,
                    touch.offsetZ() + more.z);
            return between.withVector(near.vector()).withOrigin(Anchor.NONE, moved);
        }
        Stop anchored = between.withOrigin(anchorBetween(from, to, share), null);
        Vector3d origin = goal(anchored.withVector(new Vector3d()));
        return anchored.withVector(wanted.sub(origin).div(reach));
    }

    /** Where only one point is in play its weight fades, which is exact on every body. */
    private static Anchor anchorBetween(Stop from, Stop to, double share) {
        if (!from.point().isEmpty() && !to.point().isEmpty() && !from.point().equals(to.point())) {
            return (share < 0.5 ? from : to).anchor();
        }
        String point = from.point().isEmpty() ? to.point() : from.point();
        return point.isEmpty() ? Anchor.NONE : new Anchor(point, weight(from) + share * (weight(to) - weight(from)));
    }

    private static double weight(Stop stop) {
        return stop.contact() != null
                ? 1
                : stop.point().isEmpty() ? 0 : stop.anchor().weight();
    }

    /** Returns where a stop wants the hand's joint on the current pose, in the body frame. */
    private Vector3d goal(Stop stop) {
        Contact touch = stop.contact();
        Vector3d goal = new Vector3d();
        if (touch == null) {
            Anchor anchor = stop.anchor();
            place.goal(
                    pose,
                    stop.vector(),
                    anchor.point().isEmpty() ? null : rig.point(anchor.point()),
                    anchor.weight(),
                    goal);
            return BodyFrame.toBody(pose, goal);
        }
        place.jointFor(pose, rig.point(touch.mover()), pose.position(rig.point(touch.target()), goal));
        return BodyFrame.toBody(pose, goal)
                .add(new Vector3d(touch.offsetX(), touch.offsetY(), touch.offsetZ()).mul(handLengths));
    }

    /** Returns when a share of the way is reached, if the speed rises evenly for a share of the time, and falls so. */
    private static double timeShare(double share, double ramp) {
        if (share > 0.5) {
            return 1 - timeShare(1 - share, ramp);
        }
        double atFullSpeed = share * (1 - ramp);
        return atFullSpeed < ramp / 2 ? Math.sqrt(2 * ramp * atFullSpeed) : atFullSpeed + ramp / 2;
    }
}
