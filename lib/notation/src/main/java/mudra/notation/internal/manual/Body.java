package mudra.notation.internal.manual;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mudra.api.base.Side;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.kinematics.BodyFrame;
import mudra.kinematics.PalmArc;
import mudra.kinematics.Palms;
import mudra.kinematics.ShownHands;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The reference body, on which a sign is worked out. Positions are from the neck. One thread uses it at a time. */
final class Body {
    /** A touch that is this near to closed is closed, in metres. */
    private static final double SNAP = 0.005;

    private final Paradigm paradigm;
    private final Rig rig;
    private final Pose pose;
    private final PalmArc arc;
    private final Map<Side, Arm> arms = new EnumMap<>(Side.class);
    private final Map<Map<String, Double>, HandForm> forms = new HashMap<>();

    Body(Paradigm paradigm, Rig rig) {
        this.paradigm = paradigm;
        this.rig = rig;
        pose = new Pose(rig, 0, List.of());
        pose.reset(0);
        arc = new PalmArc(paradigm.settings().group("palm"));
        Side.BOTH.forEach(side -> arms.put(side, new Arm(paradigm, rig, side)));
    }

    Paradigm paradigm() {
        return paradigm;
    }

    PalmArc arc() {
        return arc;
    }

    Arm arm(Side side) {
        return Objects.requireNonNull(arms.get(side));
    }

    double handLength() {
        return rig.calibration().handLength();
    }

    /** Returns the hand that a clip's defaults give. */
    Hand resting(Side side) {
        Map<String, Double> shape = new LinkedHashMap<>();
        for (Dimension dimension : paradigm.dimensions()) {
            if (dimension.id().startsWith("g_") && dimension.id().endsWith(side.id(""))) {
                shape.put(dimension.id(), dimension.defaultValue());
            }
        }
        Quaterniond turn = Palms.mirror(side, Palms.resting(paradigm, side));
        Vector3d wrist = BodyFrame.restingWrist(paradigm, rig, side);
        return new Hand(side, StatedHand.unsaid(side), shape, turn, wrist, "", null);
    }

    /** Returns a point of the head or the trunk. */
    Vector3d point(String name) {
        return rig.anatomy().restPosition(rig.point(name)).sub(rig.skeleton().position(Bone.NECK));
    }

    /** Returns a point of this hand or of its arm. */
    Vector3d point(String name, Hand hand) {
        if (isOnHand(name, hand.side())) {
            return hand.turn().transform(form(hand).point(name), new Vector3d()).add(hand.wrist());
        }
        arm(hand.side()).pose(pose, hand);
        return BodyFrame.toBody(pose, pose.position(name));
    }

    /** Returns any point. */
    Vector3d point(String name, Hands hands) {
        return Side.BOTH.stream()
                .filter(side -> isOnArm(name, side))
                .findFirst()
                .map(side -> point(name, hands.of(side)))
                .orElseGet(() -> point(name));
    }

    boolean isOnArm(String point, Side side) {
        return Bone.upperArm(side).carries(rig.point(point).bone());
    }

    boolean isOnHand(String point, Side side) {
        return Bone.hand(side).carries(rig.point(point).bone());
    }

    boolean isOnHead(String point) {
        return Bone.HEAD.carries(rig.point(point).bone());
    }

    HandForm form(Hand hand) {
        return forms.computeIfAbsent(hand.shape(), shape -> arm(hand.side()).form(pose, hand));
    }

    /** Returns how the default view tips the hands up. */
    ShownHands tilts(Hands hands) {
        for (Side side : Side.BOTH) {
            arm(side).pose(pose, hands.of(side));
            arm(side).shape(pose, hands.of(side));
        }
        return new ShownHands(pose, Sight.perspective(pose.position(Bone.NECK)));
    }

    /** Returns how far a hand reaches past the midline. */
    double reachInward(Hand hand) {
        return new HandPoints(this, hand).extent(Axes.outward(hand.side().other()));
    }

    /** Returns the room between the hands from side to side, which is negative where they overlap. */
    double between(Hands hands) {
        return -reachInward(hands.left()) - reachInward(hands.right());
    }

    /** Returns the move that would close a touch. */
    Vector3d gap(PlacedContact touch, Hands hands) {
        return point(touch.target(), hands).add(touch.offset()).sub(point(touch.mover(), hands));
    }

    boolean closes(PlacedContact touch, Hands hands) {
        return touch.closed() && gap(touch, hands).length() < SNAP;
    }
}
