package mudra.contact.internal.clearance;

import java.util.function.Function;
import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Sample;
import mudra.api.paradigm.Settings;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import org.joml.Vector3d;

/**
 * Takes both arms out of the body in one frame. Every step is a continuous function of the pose, and so is the whole.
 *
 * <p>No continuous rule can clear every arm and also leave every clear arm alone: a hand that travels from the front to
 * the back has to cross somewhere. Here an arm moves at most {@code gain} times as far as it was deep, so it crosses when
 * it is about to come out at the back.
 */
final class Clearance implements Stage.Step {
    /** A pass that moves less has settled, in metres. */
    private static final double SETTLED = 1e-9;

    /** A point on a limb travels less than this many times as far as its elbow and wrist together. */
    private static final double LIMB_TRAVEL = 2;

    /** An arm with its contacts, and the shift that its hand is to get. */
    private record Limb(ClearedArm arm, ContactWeights contacts, Vector3d shift) {}

    private final Obstacle[] obstacles;
    private final Limb left;
    private final Limb right;
    private final double gain;
    private final int passes;
    private final Vector3d shared = new Vector3d();
    private final Vector3d first = new Vector3d();
    private final Vector3d second = new Vector3d();

    Clearance(Paradigm paradigm, Rig rig) {
        Settings settings = paradigm.settings().group("clearance");
        gain = settings.number("gain");
        passes = (int) settings.number("passes");
        obstacles = rig.anatomy().volumes().stream()
                .map(volume -> new Obstacle(
                        volume,
                        rig.skeleton(),
                        settings.number("overshoot") * rig.calibration().handLength()))
                .toArray(Obstacle[]::new);
        Function<Side, Limb> limb = side -> new Limb(
                new ClearedArm(paradigm, rig, side, obstacles),
                new ContactWeights(side, settings.number("release")),
                new Vector3d());
        left = limb.apply(Side.LEFT);
        right = limb.apply(Side.RIGHT);
    }

    @Override
    public void apply(Sample sample, Pose pose) {
        for (Obstacle obstacle : obstacles) {
            obstacle.follow(pose);
        }
        left.arm.follow(sample, pose);
        right.arm.follow(sample, pose);
        if (left.arm.depth() == 0 && right.arm.depth() == 0) {
            return;
        }
        left.contacts.follow(sample, pose);
        right.contacts.follow(sample, pose);
        tip(sample, pose, left, right);
        tip(sample, pose, right, left);
        double together = Math.max(left.contacts.onOtherArm(), right.contacts.onOtherArm());
        shiftAlone(left, together);
        shiftAlone(right, together);
        if (together > 0) {
            shiftTogether();
            left.shift.lerp(shared, together);
            right.shift.lerp(shared, together);
        }
        swing(left, together * right.arm.depth());
        swing(right, together * left.arm.depth());

        double share = Math.min(shareThatKeepsContact(left, right), shareThatKeepsContact(right, left));
        scale(left, share);
        scale(right, share);
        left.arm.move(pose, left.shift);
        right.arm.move(pose, right.shift);
        followTargets(pose);
    }

    /** Tips a hand about its contact, unless the other hand touches it: that contact would break. */
    private static void tip(Sample sample, Pose pose, Limb limb, Limb other) {
        limb.arm.tip(sample, pose, limb.contacts, (1 - limb.contacts.freedom()) * (1 - other.contacts.onOtherArm()));
    }

    private void shiftAlone(Limb limb, double together) {
        Vector3d shift = limb.shift.zero();
        if (together == 1 || limb.arm.depth() == 0 || limb.contacts.freedom() == 0) {
            return;
        }
        for (int pass = 0; pass < passes; pass++) {
            first.set(shift);
            limb.arm.pushOut(shift);
            if (first.distance(shift) < SETTLED) {
                break;
            }
        }
        shift.mul(limb.contacts.freedom() * allowed(limb.arm.depth(), shift.length()));
    }

    /** Finds one shift for both hands. Neither goes first, so that a mirrored pose gets the mirrored answer. */
    private void shiftTogether() {
        shared.zero();
        double freedom = Math.min(left.contacts.freedom(), right.contacts.freedom());
        left.arm.resetSwing();
        right.arm.resetSwing();
        for (int pass = 0; pass < passes && freedom > 0; pass++) {
            left.arm.pushOut(first.set(shared));
            right.arm.pushOut(second.set(shared));
            double squares =
                    first.sub(shared).lengthSquared() + second.sub(shared).lengthSquared();
            if (squares < SETTLED * SETTLED) {
                break;
            }
            // The part that the two shifts have in common is added only once.
            double overlap = Math.max(0, first.dot(second)) / squares;
            shared.fma(1 - overlap, first.add(second));
        }
        shared.mul(freedom * allowed(Math.max(left.arm.depth(), right.arm.depth()), shared.length()));
        shared.mul(Math.min(left.arm.shareInReach(shared), right.arm.shareInReach(shared)));
    }

    /** Works out the elbow's swing again, for the hand's final shift. */
    private void swing(Limb limb, double partnersDepth) {
        double depth = Math.max(limb.arm.depth(), partnersDepth);
        limb.arm.resetSwing();
        for (int pass = 0; pass < passes && depth > 0; pass++) {
            if (limb.arm.swingOut(limb.shift, false) < SETTLED) {
                break;
            }
        }
        limb.arm.scaleSwing(allowed(depth, limb.arm.swingLength()));
    }

    private double allowed(double depth, double travel) {
        return travel > gain * depth ? gain * depth / travel : 1;
    }

    /** Returns the share of the change with which a hand can stay on the other limb, whose elbow moves too. */
    private static double shareThatKeepsContact(Limb mover, Limb touched) {
        double held = mover.contacts.onOtherLimb();
        if (held == 0) {
            return 1;
        }
        double travel = LIMB_TRAVEL * (touched.shift.length() + touched.arm.elbowTravel(touched.shift));
        double inReach = travel > mover.arm.slack() ? mover.arm.slack() / travel : 1;
        // If each arm touches the other, neither can follow the other, so the share falls to 0.
        return 1 - held * (1 - inReach * (1 - touched.contacts.onOtherArm()));
    }

    private static void scale(Limb limb, double share) {
        if (share < 1) {
            limb.shift.mul(share);
            limb.arm.scaleSwing(share);
        }
    }

    private void followTargets(Pose pose) {
        left.contacts.followTargets(pose, right.shift, first.set(left.shift));
        right.contacts.followTargets(pose, left.shift, second.set(right.shift));
        if (left.contacts.onOtherLimb() > 0) {
            left.arm.move(pose, first);
        }
        if (right.contacts.onOtherLimb() > 0) {
            right.arm.move(pose, second);
        }
    }
}
