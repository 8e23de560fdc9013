package mudra.engine.internal.clip;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import mudra.api.clip.Clip;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.clip.Mark;
import mudra.api.paradigm.Gaze;
import mudra.api.paradigm.Part;

/** Makes one clip of several, so that each plays exactly as it does alone. */
public final class Joiner {
    /** From one clip's end to the next one's start, in seconds. */
    private static final double GAP = 0.3;

    /** A hold this short, in seconds, is never seen, but gives the key beside it the zero slope of a first or last key. */
    private static final double INSTANT = 1e-6;

    private final List<Timeline> timelines;
    private final double[] starts;

    /** Each writes one track of a clip, given the clip's number. */
    private final List<IntConsumer> writers = new ArrayList<>();

    /** Of one clip. A builder takes several times the memory of its key. */
    private final Map<Slot, Key.Builder> drafts = new LinkedHashMap<>();

    /** Parts that arrive at one time with one ease share a key. */
    private record Slot(double time, Ease ease) {}

    private Joiner(List<Timeline> timelines) {
        this.timelines = timelines;
        starts = new double[timelines.size()];
        for (int i = 1; i < starts.length; i++) {
            starts[i] = starts[i - 1] + timelines.get(i - 1).clip().duration() + GAP;
        }
    }

    /** Joins timelines of one paradigm. */
    public static Clip join(List<Timeline> timelines) {
        return new Joiner(timelines).join();
    }

    private Clip join() {
        Timeline first = timelines.get(0);
        for (int i = 0; i < first.parts().size(); i++) {
            joinPart(i);
        }
        joinWeights(Timeline::visemes, first.paradigm().visemes(), Key.Builder::viseme);
        joinWeights(Timeline::emotions, first.paradigm().emotions(), Key.Builder::affect);
        if (timelines.stream()
                .anyMatch(timeline ->
                        timeline.gaze().stops().stream().anyMatch(stop -> stop.condition() != Gaze.FRONT))) {
            joinTracks(Timeline::gaze, (key, stop) -> key.gaze(stop.condition()));
        }
        List<Key> keys = new ArrayList<>();
        List<Mark> marks = new ArrayList<>();
        for (int i = 0; i < starts.length; i++) {
            double start = starts[i];
            Clip clip = timelines.get(i).clip();
            for (IntConsumer writer : writers) {
                writer.accept(i);
            }
            if (i + 1 == starts.length) {
                key(start + clip.duration(), Ease.SMOOTH);
            }
            for (Key.Builder draft : drafts.values()) {
                keys.add(draft.build());
            }
            drafts.clear();
            clip.marks().forEach(mark -> marks.add(new Mark(mark.label(), start + mark.start(), start + mark.end())));
        }
        List<String> names = timelines.stream()
                .map(timeline -> timeline.clip().name())
                .distinct()
                .toList();
        String name = names.get(0) + (names.size() == 1 ? "" : " and " + (names.size() - 1) + " more");
        return new Clip(name, first.paradigm().id(), keys, marks);
    }

    private void joinPart(int index) {
        PartLayout layout = timelines.get(0).parts().get(index).layout();
        Function<Timeline, Track<ArmConditions>> trackOf =
                timeline -> timeline.parts().get(index).track();
        if (timelines.stream()
                .allMatch(timeline -> trackOf.apply(timeline).last().condition().equals(ArmConditions.NONE))) {
            return;
        }
        // A dimension that no clip names stays unnamed, so that blinks and breathing may still use it.
        int[] columns = IntStream.range(0, layout.indices().length)
                .filter(column -> layout.part().kind() != Part.Kind.VALUES
                        || timelines.stream().anyMatch(timeline -> timeline.names(layout.indices()[column])))
                .toArray();
        joinTracks(trackOf, (key, stop) -> {
            IntStream.of(columns)
                    .forEach(column -> key.value(layout.dimensions().get(column).id(), stop.values()[column]));
            ArmConditions conditions = stop.condition();
            if (conditions.isAnchored()) {
                key.anchor(layout.side(), conditions.anchor()).place(conditions.place());
            }
            Optional.ofNullable(conditions.contact())
                    .ifPresent(contact -> key.contact(contact).place(conditions.place()));
        });
    }

    private void joinWeights(
            Function<Timeline, Track<Boolean>> trackOf,
            List<String> ids,
            BiConsumer<Key.Builder, Map<String, Double>> setter) {
        if (timelines.stream()
                .anyMatch(timeline -> trackOf.apply(timeline).last().condition())) {
            joinTracks(trackOf, (key, stop) -> setter.accept(key, stop.weights(ids)));
        }
    }

    private <T> void joinTracks(Function<Timeline, Track<T>> trackOf, BiConsumer<Key.Builder, Track.Stop<T>> writer) {
        writers.add(i -> {
            Track<T> track = trackOf.apply(timelines.get(i));
            if (i > 0) {
                writer.accept(
                        key(starts[i] - INSTANT, Ease.SMOOTH), track.stops().get(0));
            }
            for (Track.Stop<T> stop : track.stops()) {
                writer.accept(key(starts[i] + stop.time(), stop.ease()), stop);
            }
            if (i + 1 < starts.length) {
                writer.accept(key(starts[i] + timelines.get(i).clip().duration() + INSTANT, Ease.SMOOTH), track.last());
            }
        });
    }

    private Key.Builder key(double time, Ease ease) {
        return drafts.computeIfAbsent(
                new Slot(time, ease),
                slot -> ease == Ease.SMOOTH ? Key.at(time) : Key.at(time).ease(ease));
    }
}
