package mudra.contact.internal.clearance;

import mudra.api.base.Side;
import mudra.api.paradigm.ArmKey;
import mudra.api.paradigm.ArmSpan;
import mudra.api.paradigm.Sample;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.RigPoint;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The weights of one arm's contacts in a frame: 1 on a contact, and falling to 0 on the way to or from it. */
final class ContactWeights {
    private final Side side;
    private final double release;

    /** For the two keys beside the frame: the target if it is on the other arm above the wrist, its weight and place. */
    private final @Nullable RigPoint[] limbTargets = new RigPoint[2];

    private final @Nullable RigPoint[] bodyMovers = new RigPoint[2];
    private final double[] bodyWeights = new double[2];
    private final double[] limbWeights = new double[2];
    private final Vector3d[] limbPlaces = {new Vector3d(), new Vector3d()};
    private final Vector3d scratch = new Vector3d();
    private double onBody;
    private double onOtherArm;

    /** {@code release} is the share of the way to the next key over which a contact's weight falls to 0. */
    ContactWeights(Side side, double release) {
        this.side = side;
        this.release = release;
    }

    void follow(Sample sample, Pose pose) {
        ArmSpan span = sample.arm(side);
        ArmKey.Touch from = span.key(1).touch();
        ArmKey.Touch to = span.key(2).touch();
        double progress = Math.max(0, Math.min(1, span.blend(0, 0, 1, 1)));
        // Between two targets on the other arm, the contact keeps its weight. Between two on the body it does not,
        // since the straight path may pass through the body.
        boolean unbroken = from != null
                && to != null
                && (from.target().name().equals(to.target().name()) || (isOnOtherArm(from) && isOnOtherArm(to)));
        onBody = 0;
        onOtherArm = 0;
        add(0, from, unbroken ? 1 - progress : Math.max(0, 1 - progress / release), pose);
        add(1, to, unbroken ? progress : Math.max(0, 1 - (1 - progress) / release), pose);
    }

    /** Returns the share of a shift that the wrist may take. */
    double freedom() {
        return Math.max(0, 1 - onBody);
    }

    /** Puts into {@code dest} the point of the hand that is held on the body. There is one unless {@link #freedom} is 1. */
    void contactOnBody(Pose pose, Vector3d dest) {
        dest.zero();
        for (int i = 0; i < bodyMovers.length; i++) {
            RigPoint mover = bodyMovers[i];
            if (mover != null) {
                dest.fma(bodyWeights[i] / onBody, pose.position(mover, scratch));
            }
        }
    }

    double onOtherArm() {
        return Math.min(1, onOtherArm);
    }

    /** Returns the part of {@link #onOtherArm} that is on the forearm or the upper arm. */
    double onOtherLimb() {
        return Math.min(1, limbWeights[0] + limbWeights[1]);
    }

    /** Adds to a shift how far its targets on the other limb have moved, beyond the shift of that limb's hand. */
    void followTargets(Pose pose, Vector3dc otherShift, Vector3d shift) {
        for (int i = 0; i < limbTargets.length; i++) {
            RigPoint target = limbTargets[i];
            if (target != null) {
                shift.fma(
                        limbWeights[i],
                        pose.position(target, scratch).sub(limbPlaces[i]).sub(otherShift));
            }
        }
    }

    private void add(int key, ArmKey.@Nullable Touch touch, double weight, Pose pose) {
        bodyMovers[key] = null;
        limbTargets[key] = null;
        limbWeights[key] = 0;
        if (touch == null) {
            return;
        }
        if (!isOnOtherArm(touch)) {
            onBody += weight;
            bodyMovers[key] = touch.mover();
            bodyWeights[key] = weight;
            return;
        }
        onOtherArm += weight;
        if (!Bone.hand(side.other()).carries(touch.target().bone())) {
            limbTargets[key] = touch.target();
            limbWeights[key] = weight;
            pose.position(touch.target(), limbPlaces[key]);
        }
    }

    private boolean isOnOtherArm(ArmKey.Touch touch) {
        return Bone.upperArm(side.other()).carries(touch.target().bone());
    }
}
