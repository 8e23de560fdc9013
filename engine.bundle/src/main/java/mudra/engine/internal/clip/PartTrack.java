package mudra.engine.internal.clip;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;
import mudra.api.base.Notes;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Contact;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.paradigm.Part;
import mudra.io.text.Problems;
import org.jspecify.annotations.Nullable;

/** Gathers one part's track from a clip's keys, by the rules for what a key leaves unnamed. */
final class PartTrack {
    private static final int HAND_AXES = 3;

    private final PartLayout layout;
    private final Track<ArmConditions> track;

    /** What the keys at the current time have named so far; NaN where nothing. */
    private final double[] named;

    private boolean touched;
    private @Nullable Ease ease;
    private ArmConditions conditions = ArmConditions.NONE;

    PartTrack(PartLayout layout) {
        this(layout, Track.startingWith(layout.defaults(), ArmConditions.NONE));
    }

    PartTrack(PartLayout layout, Track<ArmConditions> track) {
        this.layout = layout;
        this.track = track;
        named = new double[layout.indices().length];
        Arrays.fill(named, Double.NaN);
    }

    PartLayout layout() {
        return layout;
    }

    Track<ArmConditions> track() {
        return track;
    }

    /** Merges in one of the keys at the current time. {@code values} has all its dimensions, NaN where not named. */
    void take(Key key, double[] values) {
        boolean names = false;
        for (int i = 0; i < named.length; i++) {
            if (!Double.isNaN(values[layout.indices()[i]])) {
                named[i] = values[layout.indices()[i]];
                names = true;
            }
        }
        Anchor anchor = conditions.anchor();
        Contact contact = conditions.contact();
        if (layout.part().kind() == Part.Kind.ARM) {
            Optional<Contact> own = key.contacts().stream()
                    .filter(each -> Side.ofId(each.mover()).equals(Optional.of(layout.side())))
                    .findFirst();
            names |= own.isPresent() || key.anchors().containsKey(layout.side());
            anchor = key.anchors().getOrDefault(layout.side(), anchor);
            contact = own.orElse(contact);
        }
        if (names) {
            touched = true;
            ease = key.ease().orElse(ease);
            conditions = new ArmConditions(anchor, contact, key.place());
        }
    }

    /** Ends the current time, with a stop if any key there named the part. */
    void endTime(double time, Notes notes, Problems problems) {
        if (!touched) {
            return;
        }
        double[] values = track.last().values().clone();
        if (layout.part().kind() == Part.Kind.ARM) {
            changeOrigin(values, notes);
        } else if (layout.part().kind() == Part.Kind.PALM && countNamed() < named.length) {
            problems.add(
                    conditions.place(),
                    "the key names only part of a palm",
                    "Give " + String.join(", ", layout.ids()) + " together.");
        }
        for (int i = 0; i < named.length; i++) {
            values[i] = Double.isNaN(named[i]) ? values[i] : named[i];
        }
        track.put(new Track.Stop<>(time, ease == null ? Ease.SMOOTH : ease, values, conditions));
        Arrays.fill(named, Double.NaN);
        touched = false;
        ease = null;
        conditions = ArmConditions.NONE;
    }

    private void changeOrigin(double[] values, Notes notes) {
        ArmConditions before = track.last().condition();
        if (!before.anchor().point().equals(conditions.anchor().point())) {
            System.arraycopy(
                    conditions.isAnchored() ? new double[HAND_AXES] : layout.defaults(), 0, values, 0, HAND_AXES);
        }
        boolean leavesContact = before.contact() != null && conditions.contact() == null;
        if (leavesContact && countNamed() > 0 && countNamed() < HAND_AXES) {
            notes.add(
                    conditions.place(),
                    "the key leaves a contact but names only some of "
                            + String.join(", ", layout.ids().subList(0, HAND_AXES))
                            + "; the others do not start from where the contact was");
        }
    }

    /** Counts among the first three dimensions: the axes of an arm or a palm. */
    private long countNamed() {
        return DoubleStream.of(named)
                .limit(HAND_AXES)
                .filter(value -> !Double.isNaN(value))
                .count();
    }
}
