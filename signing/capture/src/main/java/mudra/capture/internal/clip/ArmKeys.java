package mudra.capture.internal.clip;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.paradigm.Decoder;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Bone;
import mudra.api.rig.Rig;
import mudra.api.rig.Skeleton;
import mudra.capture.internal.body.ArmMotion;
import mudra.capture.internal.body.Signer;
import mudra.capture.internal.signal.Maths;
import mudra.io.text.Numbers;
import mudra.kinematics.BodyFrame;
import mudra.motion.KeyValues;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Writes where the wrists go, with the anchors and contacts that make those places hold on any body. */
final class ArmKeys {
    /** A touch that is briefer is a hand passing by, in seconds. */
    private static final double SHORTEST_TOUCH = 0.07;

    /**
     * A contact has no weight. So the arm has no keys for this long before and after one, and the difference that it makes on
     * another body is spread over that time, in seconds.
     */
    private static final double BLEND = 0.09;

    /** The share of the arm's length, and of a value's range, that is used. */
    private static final double WITHIN = 0.985;

    /** Depth is given up, down to the second share of it, to keep the wrist within the first share of its reach. */
    private static final double EASY_REACH = 0.9;

    private static final double LEAST_DEPTH = 0.55;

    private final Signer signer;
    private final Paradigm paradigm;
    private final Rig rig;
    private final MatchedPoints spots;
    private final List<Nearness> nearness;

    ArmKeys(Signer signer, Decoder postures) {
        this.signer = signer;
        paradigm = postures.paradigm();
        rig = postures.rig();
        spots = new MatchedPoints(signer, postures);
        nearness = Side.BOTH.stream()
                .map(side -> new Nearness(signer, side, rig.calibration().handLength()))
                .toList();
    }

    List<Key> keys() {
        survey();
        List<Phases> phases = nearness.stream()
                .map(near -> new Phases(
                        near,
                        signer.upright().frames(),
                        SHORTEST_TOUCH * signer.upright().fps(),
                        (int) Math.round(BLEND * signer.upright().fps())))
                .toList();
        List<Key> keys = new ArrayList<>();
        for (int frame = 0; frame < signer.upright().frames(); frame++) {
            spots.goTo(frame);
            KeyValues values =
                    new KeyValues(paradigm, Key.at(signer.time(frame)).ease(Ease.LINEAR));
            boolean any = false;
            for (Side side : Side.BOTH) {
                Phases phase = phases.get(side.ordinal());
                if (phase.hasKey(frame)) {
                    place(values, frame, side);
                    phase.contact(frame).ifPresent(values.key()::contact);
                    any = true;
                }
            }
            if (any) {
                keys.add(values.key().build());
            }
        }
        return keys;
    }

    /** Of two hands that meet, the one that moves less in the whole recording is the target. */
    private void survey() {
        Side leader = travel(Side.LEFT) > travel(Side.RIGHT) ? Side.LEFT : Side.RIGHT;
        Side base = leader.other();
        for (int frame = 0; frame < signer.upright().frames(); frame++) {
            spots.goTo(frame);
            List<MatchedPoint> target = spots.hand(base);
            near(leader).add(frame, spots, signer.arm(leader).wrist(frame), spots.hand(leader), target);
            near(base).add(frame, spots, signer.arm(base).wrist(frame), target, List.of());
        }
        nearness.forEach(Nearness::finish);
    }

    private Nearness near(Side side) {
        return nearness.get(side.ordinal());
    }

    private double travel(Side side) {
        ArmMotion arm = signer.arm(side);
        return IntStream.range(1, signer.upright().frames())
                .mapToDouble(f -> arm.wrist(f).distance(arm.wrist(f - 1)))
                .sum();
    }

    private void place(KeyValues values, int frame, Side side) {
        ArmMotion arm = signer.arm(side);
        Vector3d neck = spots.avatar("neck");
        Vector3d shoulder = spots.avatar(side.id("shoulder"));
        Vector3d wrist = arm.wrist(frame).add(near(side).shift(frame));
        Vector3d goal = spots.toBody(
                withinReach(wrist.sub(shoulder), side).add(shoulder).sub(neck));
        Vector3d range = BodyFrame.reach(paradigm, rig, side);
        Optional<Anchor> anchor =
                near(side).anchor(frame).or(() -> shoulderAnchor(side, goal, spots.toBody(shoulder.sub(neck)), range));
        anchor.ifPresent(to -> {
            goal.fma(-to.weight(), spots.toBody(spots.avatar(to.point()).sub(neck)));
            values.key().anchor(side, to);
        });
        values.putWrist(side, goal.div(range));
        values.putSpread(side, arm.spread(frame));
    }

    /** Gives up depth first, since the picture is what the tracker knows best. */
    private Vector3d withinReach(Vector3d fromShoulder, Side side) {
        Skeleton skeleton = rig.skeleton();
        double length = WITHIN
                * (skeleton.offset(Bone.lowerArm(side)).length()
                        + skeleton.offset(Bone.hand(side)).length());
        double shown = fromShoulder.x * fromShoulder.x + fromShoulder.y * fromShoulder.y;
        double deepest = Math.max(
                fromShoulder.z * LEAST_DEPTH, Math.sqrt(Math.max(0, Math.pow(EASY_REACH * length, 2) - shown)));
        fromShoulder.z = Math.min(fromShoulder.z, deepest);
        return fromShoulder.length() > length ? fromShoulder.normalize(length) : fromShoulder;
    }

    /** Returns the lightest anchor on the shoulder that brings a goal into the values' range. */
    private static Optional<Anchor> shoulderAnchor(Side side, Vector3dc goal, Vector3dc shoulder, Vector3dc range) {
        double weight = 0;
        for (int axis = 0; axis < 2; axis++) {
            weight = Math.max(
                    weight, Maths.beyond(goal.get(axis), WITHIN * Math.abs(range.get(axis))) / shoulder.get(axis));
        }
        weight = Numbers.round(Math.min(1, weight));
        return weight > 0 ? Optional.of(new Anchor(side.id("shoulder"), weight)) : Optional.empty();
    }
}
