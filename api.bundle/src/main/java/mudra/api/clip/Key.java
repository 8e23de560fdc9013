package mudra.api.clip;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mudra.api.base.Side;
import mudra.api.paradigm.Gaze;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** What a clip says at one time. It is a key only for the parts that it names something of. Immutable. */
@ProviderType
public final class Key {
    private final double time;
    private final String place;
    private final @Nullable Ease ease;
    private final boolean still;
    private final Map<String, Double> values;
    private final Map<Side, Anchor> anchors;
    private final List<Contact> contacts;
    private final @Nullable Map<String, Double> viseme;
    private final @Nullable Map<String, Double> affect;
    private final @Nullable Gaze gaze;

    private Key(Builder from) {
        time = from.time;
        place = from.place;
        ease = from.ease;
        still = from.still;
        values = new NumberMap(from.values);
        anchors = Map.copyOf(from.anchors);
        contacts = List.copyOf(from.contacts);
        viseme = from.viseme;
        affect = from.affect;
        gaze = from.gaze;
    }

    /** Starts a key at a time in seconds. */
    public static Builder at(double time) {
        return new Builder(time);
    }

    /** Starts a key at another time that has this one's place, ease and standstill, but names nothing yet. */
    public Builder emptyAt(double newTime) {
        Builder empty = new Builder(newTime).place(place).still(still);
        empty.ease = ease;
        return empty;
    }

    /** Starts a copy of this key at another time. */
    public Builder copyAt(double newTime) {
        Builder copy = emptyAt(newTime).values(values);
        copy.anchors.putAll(anchors);
        copy.contacts.addAll(contacts);
        copy.viseme = viseme;
        copy.affect = affect;
        copy.gaze = gaze;
        return copy;
    }

    public double time() {
        return time;
    }

    /** Returns the file and line that it came from, for messages; empty if unknown. */
    public String place() {
        return place;
    }

    /** Returns the ease if the key states one. Without one it is smooth. */
    public Optional<Ease> ease() {
        return Optional.ofNullable(ease);
    }

    /** Tells whether the parts that it names come to a stand here, and set off again from no speed. */
    public boolean still() {
        return still;
    }

    public Map<String, Double> values() {
        return values;
    }

    public Map<Side, Anchor> anchors() {
        return anchors;
    }

    public List<Contact> contacts() {
        return contacts;
    }

    /** Returns the whole viseme map, if the key names one. An empty map is no mouthing. */
    public Optional<Map<String, Double>> viseme() {
        return Optional.ofNullable(viseme);
    }

    /** Returns the weights of all emotions, if the key names them. */
    public Optional<Map<String, Double>> affect() {
        return Optional.ofNullable(affect);
    }

    public Optional<Gaze> gaze() {
        return Optional.ofNullable(gaze);
    }

    /** Gathers a key's contents. */
    @ProviderType
    public static final class Builder {
        private final double time;
        private final Map<String, Double> values = new LinkedHashMap<>();
        private final Map<Side, Anchor> anchors = new EnumMap<>(Side.class);
        private final List<Contact> contacts = new ArrayList<>();
        private String place = "";
        private @Nullable Ease ease;
        private boolean still;
        private @Nullable Map<String, Double> viseme;
        private @Nullable Map<String, Double> affect;
        private @Nullable Gaze gaze;

        private Builder(double time) {
            this.time = time;
        }

        public Builder place(String fileAndLine) {
            place = fileAndLine;
            return this;
        }

        public Builder ease(Ease arrival) {
            ease = arrival;
            return this;
        }

        public Builder still(boolean stands) {
            still = stands;
            return this;
        }

        public Builder value(String dimension, double value) {
            values.put(dimension, value);
            return this;
        }

        public Builder values(Map<String, Double> more) {
            more.forEach(values::put);
            return this;
        }

        public Builder anchor(Side side, Anchor anchor) {
            anchors.put(side, anchor);
            return this;
        }

        public Builder contact(Contact contact) {
            contacts.add(contact);
            return this;
        }

        public Builder viseme(Map<String, Double> weights) {
            viseme = new NumberMap(weights);
            return this;
        }

        public Builder affect(Map<String, Double> weights) {
            affect = new NumberMap(weights);
            return this;
        }

        public Builder gaze(Gaze target) {
            gaze = target;
            return this;
        }

        public Key build() {
            return new Key(this);
        }
    }
}
