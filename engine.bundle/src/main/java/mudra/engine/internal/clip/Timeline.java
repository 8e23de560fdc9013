package mudra.engine.internal.clip;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.clip.Mark;
import mudra.api.paradigm.Gaze;
import mudra.api.paradigm.Paradigm;
import mudra.io.text.Problems;
import mudra.io.text.Text;
import mudra.kinematics.VisemeMix;

/** A clip checked against its paradigm, as one track for each part. Not changed once it is made. */
public final class Timeline {
    private final Clip clip;
    private final Paradigm paradigm;
    private final List<PartTrack> parts;
    private final Track<Boolean> visemes;
    private final Track<Boolean> emotions;
    private final Track<Gaze> gaze;
    private final BitSet named = new BitSet();

    /** What is wrong goes to {@code problems}, and is left out. */
    public Timeline(Clip given, Paradigm paradigm, Notes notes, Problems problems) {
        this.paradigm = paradigm;
        KeyCheck check = new KeyCheck(paradigm, given.name(), problems);
        List<Key> cleaned = new ArrayList<>(given.keys().size());
        for (Key key : given.keys()) {
            cleaned.add(check.clean(key));
        }
        clip = new Clip(given.name(), paradigm.id(), cleaned, given.marks());
        for (Mark mark : given.marks()) {
            String place = given.name() + ", mark " + Text.quote(mark.label());
            if (check.time(mark.start(), place) > check.time(mark.end(), place)) {
                problems.add(place, "it ends before it starts", "Swap its start and end.");
            }
        }
        check.report(notes);
        parts = PartLayout.of(paradigm).stream().map(PartTrack::new).toList();
        visemes = Track.startingWith(new double[paradigm.visemes().size()], false);
        emotions = Track.startingWith(new double[paradigm.emotions().size()], false);
        gaze = Track.startingWith(new double[0], Gaze.FRONT);
        List<Key> keys = clip.keys();
        for (int i = 0; i < keys.size(); i++) {
            take(keys.get(i));
            double time = keys.get(i).time();
            if (i + 1 == keys.size() || keys.get(i + 1).time() - time > Track.SAME_TIME) {
                parts.forEach(part -> part.endTime(time, notes, problems));
            }
        }
    }

    private Timeline(Timeline before, Key key, Notes notes, Problems problems) {
        paradigm = before.paradigm;
        KeyCheck check = new KeyCheck(paradigm, before.clip.name(), problems);
        clip = new Clip(before.clip.name(), paradigm.id(), List.of(check.clean(key)), List.of());
        check.report(notes);
        parts = before.parts.stream()
                .map(part -> new PartTrack(part.layout(), part.track().held()))
                .toList();
        visemes = before.visemes.held();
        emotions = before.emotions.held();
        gaze = before.gaze.held();
        named.or(before.named);
        take(clip.keys().get(0));
        parts.forEach(part -> part.endTime(0, notes, problems));
    }

    /** Returns a timeline of one instant: where this one ends, changed by a key at 0 as by a later key of its clip. */
    public Timeline then(Key key, Notes notes, Problems problems) {
        return new Timeline(this, key, notes, problems);
    }

    /** Returns the clip with its numbers in range. */
    public Clip clip() {
        return clip;
    }

    public Paradigm paradigm() {
        return paradigm;
    }

    /** Tells whether any key names a dimension. */
    public boolean names(int dimension) {
        return named.get(dimension);
    }

    List<PartTrack> parts() {
        return parts;
    }

    /** Returns the viseme weights. The condition says whether a key gave them. */
    Track<Boolean> visemes() {
        return visemes;
    }

    Track<Boolean> emotions() {
        return emotions;
    }

    Track<Gaze> gaze() {
        return gaze;
    }

    private void take(Key key) {
        double[] values = new double[paradigm.dimensions().size()];
        Arrays.fill(values, Double.NaN);
        key.values().forEach((id, value) -> {
            values[paradigm.indexOf(id)] = value;
            named.set(paradigm.indexOf(id));
        });
        parts.forEach(part -> part.take(key, values));
        key.viseme().ifPresent(weights -> VisemeMix.normalise(putWeights(visemes, key, weights, paradigm.visemes())));
        key.affect().ifPresent(weights -> putWeights(emotions, key, weights, paradigm.emotions()));
        key.gaze().ifPresent(target -> gaze.put(new Track.Stop<>(key.time(), Ease.STEP, new double[0], target)));
    }

    private static double[] putWeights(Track<Boolean> track, Key key, Map<String, Double> weights, List<String> ids) {
        double[] values = new double[ids.size()];
        weights.forEach((id, weight) -> values[ids.indexOf(id)] = weight);
        boolean merges = key.time() - track.last().time() <= Track.SAME_TIME;
        track.put(new Track.Stop<>(
                key.time(), key.ease().orElse(merges ? track.last().ease() : Ease.SMOOTH), values, true));
        return values;
    }
}
