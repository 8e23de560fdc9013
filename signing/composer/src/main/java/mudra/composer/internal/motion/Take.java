package mudra.composer.internal.motion;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mudra.api.base.Side;
import mudra.api.clip.Contact;
import mudra.api.clip.Key;
import mudra.kinematics.ArmStop;
import mudra.kinematics.ReferenceHand;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A sign cut free of its lead-in and its way back to rest. A key's unnamed values are at their defaults. */
public final class Take {
    /** How far a double letter slides, as a value of {@code a_hand_x}: 6 cm on the reference rig. */
    private static final double SLIDE = 0.11;

    /** How far a hand lifts off to show a posture again, in metres. */
    private static final double LIFT = 0.05;

    /** The metres in a value of {@code a_hand_*} on the reference rig. */
    private static final double ARM_VALUE = 0.54;

    /** A hand that travels less than this, in metres, is holding a posture. */
    private static final double STILL = 0.04;

    final Map<Lane, List<Key>> lanes;

    /** Only the hands that take part. */
    final Map<Side, HandPath> hands;

    /** With the hold at its end. */
    final double seconds;

    private final boolean touches;

    /** Made on first use, and then shared by all the double letters of a text. */
    private @Nullable Take slid;

    private @Nullable Take lifted;

    Take(Map<Lane, List<Key>> lanes, Map<Side, HandPath> hands, double seconds) {
        this.lanes = lanes;
        this.hands = hands;
        this.seconds = seconds;
        touches = lanes.values().stream()
                .flatMap(List::stream)
                .anyMatch(key -> !key.contacts().isEmpty());
    }

    public boolean isStill() {
        return hands.values().stream().allMatch(hand -> hand.length() < STILL);
    }

    public boolean touches() {
        return touches;
    }

    /** Returns the same, further out to the side. */
    public Take slid() {
        if (slid == null) {
            slid = moved(new Vector3d(SLIDE, 0, 0));
        }
        return slid;
    }

    /** Returns the same, starting where another starts. Takes that are two-handed or bound to the body stay put. */
    public Take placedAs(Take other) {
        if (!isFree() || !other.isFree() || leading() != other.leading()) {
            return this;
        }
        return moved(other.wrist().sub(wrist()));
    }

    private boolean isFree() {
        return hands.size() == 1
                && arm().stream()
                        .allMatch(
                                key -> key.contacts().isEmpty() && key.anchors().isEmpty())
                && !arm().get(0).values().isEmpty();
    }

    private List<Key> arm() {
        return lanes.entrySet().stream()
                .filter(lane -> lane.getKey().isArm(leading()))
                .flatMap(lane -> lane.getValue().stream())
                .toList();
    }

    private Vector3d wrist() {
        Map<String, Double> first = arm().get(0).values();
        return new Vector3d(ArmStop.AXES.stream()
                .mapToDouble(axis -> first.getOrDefault(leading().id(axis), 0.0))
                .toArray());
    }

    private Take moved(Vector3dc values) {
        Side side = leading();
        Map<Lane, List<Key>> moved = new LinkedHashMap<>(lanes);
        moved.replaceAll((lane, keys) -> lane.isArm(side)
                ? keys.stream().map(key -> shifted(key, side, values)).toList()
                : keys);
        Vector3d metres = new Vector3d(values).mul(side.sign(), 1, 1).mul(ARM_VALUE);
        Map<Side, HandPath> paths = new LinkedHashMap<>(hands);
        paths.computeIfPresent(side, (own, path) -> path.shifted(metres));
        return new Take(moved, paths, seconds);
    }

    /** Returns an instant of the first posture, with the leading hand lifted off. */
    Take lifted() {
        if (lifted != null) {
            return lifted;
        }
        Side side = leading();
        Map<Lane, List<Key>> first = new LinkedHashMap<>(lanes);
        first.replaceAll((lane, keys) -> List.of(lane.isArm(side) ? lift(keys.get(0), side) : keys.get(0)));
        lifted = new Take(first, Map.of(), 0);
        return lifted;
    }

    private Side leading() {
        return hands.containsKey(Side.RIGHT) ? Side.RIGHT : Side.LEFT;
    }

    private static Key lift(Key key, Side side) {
        if (key.contacts().isEmpty()) {
            return shifted(key, side, new Vector3d(0, LIFT / ARM_VALUE, 0));
        }
        Contact touch = key.contacts().get(0);
        return Key.at(key.time())
                .values(key.values())
                .contact(new Contact(
                        touch.mover(),
                        touch.target(),
                        touch.offsetX(),
                        touch.offsetY() + LIFT / ReferenceHand.LENGTH,
                        touch.offsetZ() + LIFT / ReferenceHand.LENGTH))
                .build();
    }

    private static Key shifted(Key key, Side side, Vector3dc by) {
        Key.Builder copy = key.copyAt(key.time());
        for (int axis = 0; axis < ArmStop.AXES.size(); axis++) {
            String id = side.id(ArmStop.AXES.get(axis));
            Double value = key.values().get(id);
            if (value != null) {
                copy.value(id, Scalars.clamp(value + by.get(axis), -1, 1));
            }
        }
        return copy.build();
    }
}
