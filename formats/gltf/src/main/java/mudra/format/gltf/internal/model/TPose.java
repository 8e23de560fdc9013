package mudra.format.gltf.internal.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.kinematics.HandGeometry;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Straightens a figure's arms and hands in the avatar's frame. Only joints' places count, so bone roll does not. */
record TPose(PosedNodes figure, Side side, Vector3dc outward) {
    /** A VRM's arms are in the T-pose that its format demands, if they are this near to it. */
    private static final double NEAR_ENOUGH = Math.toRadians(20);

    /** An elbow that is bent further shows which way it hinges. */
    private static final double CLEAR_BEND = Math.toRadians(20);

    /** An end node this many middle bones away is a fingertip; any other is something held. */
    private static final double NEAREST_TIP = 0.2;

    private static final double FARTHEST_TIP = 2.5;
    private static final double SAME_AXIS = Math.toRadians(3);
    private static final Vector3dc FORWARD = new Vector3d(0, 0, 1);

    TPose(PosedNodes figure, Side side) {
        this(figure, side, new Vector3d(side.sign(), 0, 0));
    }

    boolean isHeld() {
        return upperArm().angle(outward) < NEAR_ENOUGH && forearm().angle(outward) < NEAR_ENOUGH;
    }

    void straighten() {
        figure.aim(Bone.upperArm(side), upperArm(), outward);
        if (forearm().angle(outward) > CLEAR_BEND) {
            rollForward(Bone.upperArm(side), forearm());
        }
        figure.aim(Bone.lowerArm(side), forearm(), outward);
        List<Bone> knuckles = Finger.ALL.stream()
                .skip(1)
                .map(finger -> Bone.finger(side, finger, 0))
                .filter(figure::has)
                .toList();
        if (!knuckles.isEmpty()) {
            Bone middle = Bone.finger(side, Finger.MIDDLE, 0);
            Bone hand = Bone.hand(side);
            figure.aim(hand, figure.between(hand, figure.has(middle) ? middle : knuckles.get(0)), outward);
            // The forearm turns the palm down, so that the wrist stays as it was modelled.
            rollForward(Bone.lowerArm(side), figure.between(knuckles.get(knuckles.size() - 1), knuckles.get(0)));
        }
        Finger.ALL.forEach(this::straighten);
    }

    /** Returns a digit's end node, if it has one. */
    Optional<Integer> endNode(Finger finger) {
        List<Bone> digit = digit(finger);
        if (digit.size() < 2) {
            return Optional.empty();
        }
        Bone last = digit.get(digit.size() - 1);
        double before = figure.between(digit.get(digit.size() - 2), last).length();
        return figure.nodes().children(figure.node(last)).stream()
                .filter(child -> {
                    double share = figure.at(child).distance(figure.at(last)) / before;
                    return share > NEAREST_TIP && share < FARTHEST_TIP;
                })
                .findFirst();
    }

    /** Returns where a digit of two or three bones ends, by the skeleton alone. */
    Vector3d tip(Finger finger) {
        Optional<Integer> end = endNode(finger);
        if (end.isPresent()) {
            return figure.at(end.get());
        }
        List<Bone> digit = digit(finger);
        Bone last = digit.get(digit.size() - 1);
        Bone before = digit.get(digit.size() - 2);
        Vector3d bone = figure.between(before, last);
        double length = HandGeometry.TIP_SHARE * bone.length();
        // Where each bone runs along the same axis of its node, the last one does too.
        Vector3d axis = localAxis(before, last);
        if (digit.size() == 3 && axis.angle(localAxis(digit.get(0), before)) < SAME_AXIS) {
            Vector3d own = figure.world(figure.node(last)).transformDirection(axis);
            bone = own.dot(bone) > 0 ? own : bone;
        }
        return length > 0 ? figure.at(last).add(bone.normalize(length)) : figure.at(last);
    }

    /** Returns the bones of a digit, from the palm up to the first that is missing. */
    List<Bone> digit(Finger finger) {
        return IntStream.range(0, 3)
                .mapToObj(segment -> Bone.finger(side, finger, segment))
                .takeWhile(figure::has)
                .toList();
    }

    private void straighten(Finger finger) {
        Vector3dc wanted = finger == Finger.THUMB ? outward.add(FORWARD, new Vector3d()) : outward;
        List<Bone> digit = digit(finger);
        for (int segment = 0; segment < digit.size() && digit.size() > 1; segment++) {
            Vector3d end = segment + 1 < digit.size() ? figure.at(digit.get(segment + 1)) : tip(finger);
            figure.aim(digit.get(segment), end.sub(figure.at(digit.get(segment))), wanted);
        }
    }

    private Vector3d localAxis(Bone bone, Bone next) {
        return figure.world(figure.node(bone)).invert(new Matrix4d()).transformDirection(figure.between(bone, next));
    }

    /** Turns a bone about the arm's line until a direction leans straight forward. */
    private void rollForward(Bone bone, Vector3dc direction) {
        if (direction.lengthSquared() > 0) {
            figure.turn(figure.node(bone), new Quaterniond().rotateX(Math.atan2(direction.y(), direction.z())));
        }
    }

    private Vector3d upperArm() {
        return figure.between(Bone.upperArm(side), Bone.lowerArm(side));
    }

    private Vector3d forearm() {
        return figure.between(Bone.lowerArm(side), Bone.hand(side));
    }
}
