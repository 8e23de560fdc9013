package mudra.composer.internal.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mudra.api.base.Side;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.paradigm.Part;
import mudra.kinematics.Palms;
import org.joml.Vector3d;

/** One lane's way through a schedule: its keys in each sign that uses it, and what it does in between. */
final class LaneRun {
    /** From a sign to rest, and the same for a face and for lips. In seconds at a speed of 1. */
    private static final double FALL = 0.6;

    private static final double FADE = 0.25;
    private static final double CLOSE = 0.1;

    /** In a gap of more seconds than this, the signer rests. */
    private static final double LONGEST_HOLD = 1.2;

    /** A hand that is needed again within so many seconds waits before the body. */
    private static final double LONGEST_WAIT = 2;

    /** A hold this short is never seen, but gives a sign the standing start that it has alone. */
    private static final double INSTANT = 1e-4;

    /** Keys closer than this, in seconds, are samples of a movement, which a transition may run into. */
    private static final double DENSE = 0.07;

    private static final Key REST = Key.at(0).build();

    private final Lane lane;
    private final List<Key> keys = new ArrayList<>();

    private LaneRun(Lane lane) {
        this.lane = lane;
    }

    static List<Key> keys(Lane lane, List<Schedule.Slot> slots) {
        LaneRun run = new LaneRun(lane);
        int used = -1;
        for (int i = 0; i < slots.size(); i++) {
            Schedule.Slot slot = slots.get(i);
            List<Key> own = lane.equals(Lane.AFFECT)
                    ? Moods.keys(slot.step())
                    : slot.step().take().lanes.getOrDefault(lane, List.of());
            if (!own.isEmpty()) {
                if (used < 0) {
                    run.rise(slot);
                } else {
                    run.bridge(slots.get(used), slot, used == i - 1);
                }
                run.play(own, slot);
                used = i;
            }
        }
        if (used >= 0) {
            Schedule.Slot last = slots.get(used);
            run.arrive(REST, last.end() + run.fall(last, used == slots.size() - 1));
        }
        return run.keys;
    }

    private void rise(Schedule.Slot first) {
        double from = first.start() - riseTime(first);
        if (from > 0) {
            arrive(REST, from);
        }
    }

    private void bridge(Schedule.Slot from, Schedule.Slot to, boolean adjacent) {
        double gap = to.start() - from.end();
        double idle = gap - to.approach();
        // Lips that stood still in a pause would seem to be saying something.
        if (adjacent && idle <= (lane.equals(Lane.VISEME) ? INSTANT : LONGEST_HOLD / Math.min(1, from.speed()))) {
            arrive(keys.get(keys.size() - 1), to.start() - to.approach());
            return;
        }
        Key between = !adjacent && gap < LONGEST_WAIT / Math.min(1, from.speed()) ? waiting() : REST;
        arrive(between, from.end() + Math.min(fall(from, adjacent), gap / 2));
        arrive(between, to.start() - Math.min(riseTime(to), gap / 2));
    }

    private void play(List<Key> own, Schedule.Slot slot) {
        arrive(own.get(0), slot.start());
        if (own.size() > 1 && own.get(1).time() > DENSE) {
            arrive(own.get(0), slot.start() + INSTANT);
        }
        own.stream()
                .skip(1)
                .forEach(key -> keys.add(
                        key.copyAt(slot.start() + key.time() / slot.speed()).build()));
        arrive(own.get(own.size() - 1), slot.end());
    }

    /** Reaches a key's pose smoothly at a time, unless the lane has a key there already. */
    private void arrive(Key pose, double time) {
        if (keys.isEmpty() || time > keys.get(keys.size() - 1).time() + INSTANT / 2) {
            keys.add(pose.copyAt(time).ease(Ease.SMOOTH).build());
        }
    }

    private double riseTime(Schedule.Slot slot) {
        return (lane.hand() != null ? Schedule.RISE : lane.equals(Lane.VISEME) ? CLOSE : FADE) / slot.speed();
    }

    /** A face has to be out of the next sign's way, unless the signer is going to rest. */
    private double fall(Schedule.Slot slot, boolean toRest) {
        return (lane.equals(Lane.VISEME) ? CLOSE : lane.hand() != null || toRest ? FALL : FADE) / slot.speed();
    }

    /** Returns a loose hand before the lower ribs, clear of the other. */
    private Key waiting() {
        Side side = lane.hand();
        if (side == null || lane.kind() == Part.Kind.VALUES) {
            return REST;
        }
        Vector3d palm = Palms.valuesFor(
                Side.LEFT, new Vector3d(-0.35, -0.15, 0.92).normalize(), new Vector3d(-0.85, -0.35, -0.38).normalize());
        return Key.at(0)
                .values(
                        lane.kind() == Part.Kind.ARM
                                ? Map.of(side.id("a_hand_y"), -0.72, side.id("a_hand_z"), 0.42)
                                : Map.of(side.id("w_qx"), palm.x, side.id("w_qy"), palm.y, side.id("w_qz"), palm.z))
                .build();
    }
}
