package mudra.kinematics;

import java.util.List;
import mudra.api.base.Side;
import mudra.api.draw.Perspective;
import mudra.api.draw.View;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Turns and slides a pose's hands for a view from above, as an illustrator would, so that their shapes and their forearms show.
 * A touch stays closed, and a level view shows the pose as it is. A turn is its axis times its angle, in the avatar's frame.
 */
public final class ShownHands {
    /** Wrists that are this near each other, in lengths of the hand, give no clear line to turn about. */
    private static final double SAME_PLACE = 0.05;

    private record Hand(SeenHand seen, HandRoom besideHand, HandRoom besideBody) {}

    private final List<Hand> hands;

    /** How much of each turn the view has, from 0 for a level one to 1. */
    private final double raised;

    /** The level unit vector towards the viewer. */
    private final Vector3dc ahead;

    /** A turn about the line through both wrists moves the hands as one body. */
    private final Vector3dc line;

    public ShownHands(Pose pose, Perspective perspective) {
        hands = Side.BOTH.stream()
                .map(side -> new Hand(
                        SeenHand.of(pose, side, perspective),
                        HandRoom.besideHand(pose, side),
                        HandRoom.besideBody(pose, side)))
                .toList();
        raised = raised(perspective);
        ahead = new Vector3d(0, 0, 1).rotateY(Math.toRadians(perspective.view().yaw()));
        Vector3d apart = pose.position(Bone.LEFT_HAND).sub(pose.position(Bone.RIGHT_HAND), new Vector3d());
        line = apart.div(
                Math.hypot(apart.length(), SAME_PLACE * pose.rig().calibration().handLength()));
    }

    /** Returns a copy of a pose with its hands turned and slid, or the pose itself for a view that is not from above. */
    public static Pose of(Pose pose, Perspective perspective) {
        Pose shown = turned(pose, perspective);
        if (raised(perspective) > 0) {
            HandSlides.apply(shown, perspective, raised(perspective));
        }
        return shown;
    }

    /** Does the same, and leaves the wrists where they are. */
    public static Pose turned(Pose pose, Perspective perspective) {
        if (raised(perspective) == 0) {
            return pose;
        }
        ShownHands shown = new ShownHands(pose, perspective);
        List<Vector3d> wanted = Side.BOTH.stream().map(shown::wanted).toList();
        Pose copy = pose.copy();
        pose.notes().forEach(copy::addNote);
        for (Side side : Side.BOTH) {
            Quaterniond turn = shown.allowed(
                    side, wanted.get(side.ordinal()), wanted.get(side.other().ordinal()));
            copy.deferRotation(Bone.hand(side), turn.mul(pose.rotation(Bone.hand(side))));
        }
        copy.settle();
        return copy;
    }

    private static double raised(Perspective perspective) {
        return Scalars.clamp(perspective.view().pitch() / View.RAISED.pitch(), 0, 1);
    }

    /** Returns how a hand would be tipped up, if this unit vector led from its wrist to its knuckles. */
    public Quaterniond tilt(Side side, Vector3dc way) {
        Vector3d own = HandTurns.tilt(hands.get(side.ordinal()).seen, way, ahead);
        SeenHand other = hands.get(side.other().ordinal()).seen;
        return own.lengthSquared() == 0
                ? new Quaterniond()
                : allowed(side, own, HandTurns.tilt(other, other.way(), ahead));
    }

    private Vector3d wanted(Side side) {
        SeenHand hand = hands.get(side.ordinal()).seen;
        Quaterniond tilt = tilt(side, hand.way());
        return HandTurns.tilt(hand, hand.way(), ahead)
                .add(HandTurns.opening(hand, tilt))
                .add(HandTurns.slanting(hand, tilt))
                .add(HandTurns.straightening(hand, tilt, ahead));
    }

    /** Turns both hands as far as they agree, and then one further as far as it has room. */
    private Quaterniond allowed(Side side, Vector3dc own, Vector3dc others) {
        Hand hand = hands.get(side.ordinal());
        Hand other = hands.get(side.other().ordinal());
        double agreed = Scalars.clamp(own.dot(line), Math.min(0, others.dot(line)), Math.max(0, others.dot(line)));
        Vector3d shared = line.mul(agreed, new Vector3d());
        shared.div(Math.max(1, Math.max(hand.besideBody.taken(shared), other.besideBody.taken(shared))));
        Vector3d rest = own.sub(shared, new Vector3d());
        double between = hand.besideHand.taken(rest) + other.besideHand.taken(others.sub(shared, new Vector3d()));
        Vector3d turn = shared.fma(1 / Math.max(1, Math.max(between, hand.besideBody.taken(rest))), rest);
        return new Quaterniond().integrate(raised, turn.x, turn.y, turn.z);
    }
}
