package mudra.motion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import mudra.api.base.Notes;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Contact;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.io.text.Problems;
import mudra.kinematics.VisemeMix;
import org.jspecify.annotations.Nullable;

/** Gathers one part's track from a clip's keys. It holds the rule for what a key inherits. */
final class TrackReader {
    private static final int AXES = 3;

    private final PartLayout part;
    private final int[] indices;
    private final List<Stop> stops = new ArrayList<>();
    private final BitSet everNamed = new BitSet();

    /** What the keys at the current time have named so far; NaN where nothing. */
    private final double[] named;

    /** The rest of what those keys have said; null if none of them names the part. */
    private @Nullable Stop draft;

    TrackReader(PartLayout part, Stop start) {
        this.part = part;
        indices = part.indices();
        stops.add(start);
        named = new double[part.ids().size()];
        Arrays.fill(named, Double.NaN);
    }

    /** Merges in one of the keys at the current time. {@code values} has all its dimensions, NaN where not named. */
    void take(Key key, double[] values) {
        boolean arm = part.kind() == PartLayout.Kind.ARM;
        Anchor anchor = arm ? key.anchors().get(part.side()) : null;
        Contact contact = arm ? ownContact(key) : null;
        if (takeNumbers(key, values) || anchor != null || contact != null) {
            Stop before = draft == null ? new Stop(0, Ease.SMOOTH, false, named, Anchor.NONE, null, "") : draft;
            draft = new Stop(
                    key.time(),
                    key.ease().orElse(before.ease()),
                    key.still() || before.still(),
                    named,
                    anchor == null ? before.anchor() : anchor,
                    contact == null ? before.contact() : contact,
                    key.place());
        }
    }

    private @Nullable Contact ownContact(Key key) {
        return key.contacts().stream()
                .filter(contact -> Side.ofId(contact.mover()).equals(Optional.of(part.side())))
                .findFirst()
                .orElse(null);
    }

    /** Returns whether the key names any of the part's columns. */
    private boolean takeNumbers(Key key, double[] values) {
        return switch (part.kind()) {
            case VISEME -> takeWeights(key.viseme());
            case AFFECT -> takeWeights(key.affect());
            case GAZE -> {
                key.gaze().ifPresent(target -> named[0] = Track.GAZES.indexOf(target));
                yield key.gaze().isPresent();
            }
            default -> takeValues(values);
        };
    }

    private boolean takeWeights(Optional<Map<String, Double>> given) {
        given.ifPresent(weights -> {
            Arrays.fill(named, 0);
            weights.forEach((id, weight) -> named[part.ids().indexOf(id)] = weight);
        });
        return given.isPresent();
    }

    private boolean takeValues(double[] values) {
        boolean any = false;
        for (int i = 0; i < named.length; i++) {
            if (!Double.isNaN(values[indices[i]])) {
                named[i] = values[indices[i]];
                everNamed.set(i);
                any = true;
            }
        }
        return any;
    }

    /** Ends the current time, with a stop if any key there named the part. */
    void endTime(double time, Notes notes, Problems problems) {
        Stop stop = draft;
        if (stop == null) {
            return;
        }
        Stop before = stops.get(stops.size() - 1);
        double[] values = before.values().clone();
        if (part.kind() == PartLayout.Kind.ARM) {
            changeOrigin(before, stop, values, notes);
        } else if (part.kind() == PartLayout.Kind.PALM && namedAxes() < AXES) {
            problems.add(
                    stop.place(),
                    "the key names only part of a palm",
                    "Give " + String.join(", ", part.ids()) + " together.");
        }
        for (int i = 0; i < named.length; i++) {
            values[i] = Double.isNaN(named[i]) ? values[i] : named[i];
        }
        if (part.kind() == PartLayout.Kind.VISEME) {
            VisemeMix.normalise(values);
        }
        if (!part.isSparse()) {
            everNamed.set(0, named.length);
        }
        Track.put(stops, stop.withValues(values).at(time));
        Arrays.fill(named, Double.NaN);
        draft = null;
    }

    Track track() {
        return new Track(part, stops, everNamed);
    }

    private void changeOrigin(Stop before, Stop stop, double[] values, Notes notes) {
        if (!before.anchor().point().equals(stop.anchor().point())) {
            System.arraycopy(stop.isAnchored() ? new double[AXES] : part.rest().values(), 0, values, 0, AXES);
        }
        boolean leavesContact = before.contact() != null && stop.contact() == null;
        if (leavesContact && namedAxes() > 0 && namedAxes() < AXES) {
            notes.add(
                    stop.place(),
                    "the key leaves a contact but names only some of "
                            + String.join(", ", part.ids().subList(0, AXES))
                            + "; the others do not start from where the contact was");
        }
    }

    /** Counts the named columns among the three axes of an arm or a palm. */
    private long namedAxes() {
        return DoubleStream.of(named)
                .limit(AXES)
                .filter(value -> !Double.isNaN(value))
                .count();
    }
}
