package mudra.composer.internal.motion;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mudra.api.clip.Clip;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.clip.Mark;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Gaze;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Part;

/** Writes a schedule as one clip. */
public final class Score {
    /** A key of one lane, and the dimensions that the lane writes. */
    private record Arrival(Lane lane, List<Dimension> dimensions, Key key) {}

    private Score() {}

    public static Clip of(String name, Schedule schedule, Paradigm paradigm) {
        Set<Lane> lanes = new LinkedHashSet<>();
        schedule.slots().forEach(slot -> lanes.addAll(slot.step().take().lanes.keySet()));
        lanes.add(Lane.AFFECT);
        List<Arrival> arrivals = new ArrayList<>();
        for (Lane lane : lanes) {
            List<Key> run = LaneRun.keys(lane, schedule.slots());
            List<Dimension> dimensions = dimensions(paradigm, lane, run);
            run.forEach(key -> arrivals.add(new Arrival(lane, dimensions, key)));
        }
        List<Key> keys = merge(arrivals);
        double least = schedule.leastLength();
        if (least > 0
                && keys.stream()
                        .noneMatch(key -> key.time() == least && key.ease().isEmpty())) {
            keys.add(Key.at(least).build());
        }
        return new Clip(name, paradigm.id(), keys, marks(schedule.slots()));
    }

    private static List<Mark> marks(List<Schedule.Slot> slots) {
        Map<Integer, Mark> byWord = new LinkedHashMap<>();
        for (Schedule.Slot slot : slots) {
            if (!slot.step().isBounce()) {
                byWord.merge(
                        slot.step().word(),
                        new Mark(slot.step().label(), slot.start(), slot.end()),
                        (first, next) -> new Mark(first.label(), first.start(), next.end()));
            }
        }
        return List.copyOf(byWord.values());
    }

    private static List<Dimension> dimensions(Paradigm paradigm, Lane lane, List<Key> run) {
        Set<String> named = new HashSet<>();
        run.forEach(key -> named.addAll(key.values().keySet()));
        // A dimension that no sign names stays unnamed, so that blinks and breathing may still use it.
        return paradigm.dimensions().stream()
                .filter(dimension -> Lane.of(dimension).equals(lane))
                .filter(dimension -> lane.kind() != Part.Kind.VALUES || named.contains(dimension.id()))
                .toList();
    }

    /** Lanes that arrive at one time with one ease share a key. This empties the list as it goes, to spare the heap. */
    private static List<Key> merge(List<Arrival> arrivals) {
        arrivals.sort(Comparator.comparingDouble(arrival -> arrival.key().time()));
        Deque<Arrival> waiting = new ArrayDeque<>(arrivals);
        arrivals.clear();
        List<Key> keys = new ArrayList<>();
        while (!waiting.isEmpty()) {
            double time = waiting.getFirst().key().time();
            Map<Ease, Key.Builder> drafts = new LinkedHashMap<>();
            do {
                Arrival arrival = waiting.removeFirst();
                write(
                        arrival,
                        drafts.computeIfAbsent(
                                arrival.key().ease().orElse(Ease.SMOOTH),
                                ease -> ease == Ease.SMOOTH
                                        ? Key.at(time)
                                        : Key.at(time).ease(ease)));
            } while (!waiting.isEmpty() && waiting.getFirst().key().time() == time);
            drafts.values().forEach(draft -> keys.add(draft.build()));
        }
        return keys;
    }

    private static void write(Arrival arrival, Key.Builder key) {
        Key from = arrival.key();
        arrival.dimensions()
                .forEach(dimension -> key.value(
                        dimension.id(), from.values().getOrDefault(dimension.id(), dimension.defaultValue())));
        from.anchors().forEach(key::anchor);
        from.contacts().forEach(key::contact);
        if (!from.anchors().isEmpty() || !from.contacts().isEmpty()) {
            key.place(from.place());
        }
        if (arrival.lane().equals(Lane.VISEME)) {
            key.viseme(from.viseme().orElse(Map.of()));
        } else if (arrival.lane().equals(Lane.AFFECT)) {
            key.affect(from.affect().orElse(Map.of()));
        } else if (arrival.lane().equals(Lane.GAZE)) {
            key.gaze(from.gaze().orElse(Gaze.FRONT));
        }
    }
}
