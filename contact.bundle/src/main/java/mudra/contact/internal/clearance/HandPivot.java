package mudra.contact.internal.clearance;

import mudra.api.base.Side;
import mudra.api.paradigm.Settings;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Tips a hand that is held on the body about its contact, so that the rest of it comes out. This is the only turn that
 * clearance gives a palm, since a held hand has no other way to move.
 */
final class HandPivot {
    /** Under about this many hand lengths from the contact, a ball gains too little from a turn. */
    private static final double SHORT_LEVER = 0.15;

    private final Bone handBone;
    private final Obstacle[] obstacles;
    private final HandBalls hand;
    private final double shortLever;
    private final double tolerance;
    private final double widest;
    private final double gain;
    private final int passes;

    private final Obstacle[] near;
    private int nearCount;
    private final Vector3d centre = new Vector3d();

    /** The axis, times about the angle in radians. */
    private final Vector3d turn = new Vector3d();

    private final Quaterniond rotation = new Quaterniond();
    private final Vector3d torque = new Vector3d();
    private final Vector3d lever = new Vector3d();
    private final Vector3d ball = new Vector3d();
    private final Vector3d step = new Vector3d();

    HandPivot(Settings clearance, Rig rig, Side side, Obstacle[] obstacles, HandBalls hand) {
        handBone = Bone.hand(side);
        this.obstacles = obstacles;
        near = obstacles.clone();
        this.hand = hand;
        shortLever = SHORT_LEVER * rig.calibration().handLength();
        tolerance = clearance.number("contactTolerance") * rig.calibration().handLength();
        widest = Math.toRadians(clearance.number("widestTip"));
        gain = clearance.number("gain");
        passes = (int) clearance.number("passes");
    }

    /**
     * Turns the hand in the pose by a share of what it needs, and tells whether it did.
     *
     * @param shift receives the move that the wrist must then make to keep the contact, which is at most {@code slack}
     */
    boolean apply(Pose pose, ContactWeights contacts, double share, double slack, Vector3d shift) {
        if (hand.deepestCentre() <= tolerance) {
            return false;
        }
        contacts.contactOnBody(pose, centre);
        // A volume wraps the skin loosely, so the contact itself may lie in it. Nothing need be further out than that.
        double sunk = 0;
        for (Obstacle obstacle : obstacles) {
            sunk = Math.max(sunk, obstacle.depth(centre, 0));
        }
        double inset = sunk + tolerance;
        turn.zero();
        double angle = 0;
        double deepest = hand.deepestCentre() - inset;
        if (deepest <= 0) {
            return false;
        }
        findNear();
        for (int pass = 0; pass < passes && tipOut(inset); pass++) {
            angle = turn.length();
        }
        pose.position(handBone).sub(centre, lever);
        double most = Math.min(gain * deepest / shortLever, slack / Math.max(lever.length(), shortLever));
        if (angle == 0) {
            return false;
        }
        turn.mul(share * Math.min(1, most / angle));
        rotation().transformUnit(lever, shift).sub(lever);
        pose.deferRotation(handBone, rotation.mul(pose.rotation(handBone)));
        return true;
    }

    /** A turn keeps each ball as far from the contact as it is, so it cannot reach any other obstacle. */
    private void findNear() {
        double furthest = 0;
        for (int i = 0; i < hand.count(); i++) {
            furthest = Math.max(furthest, hand.centre(i).distanceSquared(centre));
        }
        nearCount = 0;
        for (Obstacle obstacle : obstacles) {
            if (obstacle.isNear(centre, Math.sqrt(furthest))) {
                near[nearCount++] = obstacle;
            }
        }
    }

    /** Adds the mean of the turns that would clear each ball, weighted by depth, and tells whether any ball was inside. */
    private boolean tipOut(double inset) {
        rotation();
        torque.zero();
        double inertia = 0;
        for (int i = 0; i < hand.count(); i++) {
            centre.add(rotation.transformUnit(hand.centre(i).sub(centre, lever)), ball);
            for (int k = 0; k < nearCount; k++) {
                if (near[k].wayOut(ball, -inset, step)) {
                    double weight = step.length();
                    inertia += weight * (lever.lengthSquared() + shortLever * shortLever);
                    torque.fma(weight, lever.cross(step, step));
                }
            }
        }
        if (inertia == 0) {
            return false;
        }
        turn.fma(1 / inertia, torque);
        turn.mul(widest / Math.max(widest, turn.length()));
        return true;
    }

    private Quaterniond rotation() {
        return rotation.set(turn.x / 2, turn.y / 2, turn.z / 2, 1).normalize();
    }
}
