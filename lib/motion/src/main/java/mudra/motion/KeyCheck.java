package mudra.motion;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mudra.api.base.Limits;
import mudra.api.base.Note;
import mudra.api.base.Notes;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Contact;
import mudra.api.clip.Key;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Part;
import mudra.io.text.Numbers;
import mudra.io.text.Problems;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import mudra.kinematics.ArmDimensions;
import mudra.kinematics.Palms;
import org.joml.Vector3d;

/** Checks keys against a paradigm, and brings their numbers into range. */
final class KeyCheck {
    private final Paradigm paradigm;
    private final List<List<String>> palms;
    private final String clipName;
    private final Problems problems;

    /** The first note of each kind, and how often it came up: a dense clip would repeat it on every key. */
    private final Map<String, Note> firstNotes = new LinkedHashMap<>();

    private final Map<String, Integer> noteCounts = new HashMap<>();

    KeyCheck(Paradigm paradigm, String clipName, Problems problems) {
        this.paradigm = paradigm;
        this.clipName = clipName;
        this.problems = problems;
        palms = PartLayout.of(paradigm).stream()
                .filter(layout -> layout.kind() == PartLayout.Kind.PALM)
                .map(PartLayout::ids)
                .toList();
    }

    /** Returns the key without what is unknown, with every number in range, and with a place. */
    Key clean(Key key) {
        String place = key.place().isEmpty() ? clipName + ", key at " + Numbers.format(key.time()) + " s" : key.place();
        Key.Builder clean = key.emptyAt(time(key.time(), place)).place(place).values(values(key.values(), place));
        key.gaze().ifPresent(clean::gaze);
        key.viseme().ifPresent(weights -> clean.viseme(weights(weights, "viseme", paradigm.visemes(), place)));
        key.affect().ifPresent(weights -> clean.affect(weights(weights, "emotion", paradigm.emotions(), place)));
        key.anchors()
                .forEach((side, anchor) -> clean.anchor(
                        side, new Anchor(anchor.point(), clamp("an anchor's weight", anchor.weight(), 0, place))));
        Set<Side> movers = EnumSet.noneOf(Side.class);
        for (Contact contact : key.contacts()) {
            Optional<Side> side = Side.ofId(contact.mover());
            if (side.isEmpty()) {
                problems.add(
                        place,
                        "the mover " + Text.quote(contact.mover()) + " is not on a hand",
                        "Use a wrist or a point of a hand, such as index_tip_r.");
            } else if (!movers.add(side.get())) {
                problems.add(
                        place,
                        "the mover " + contact.mover() + " is on an arm that already has a contact",
                        "Keep one contact for each arm in a key.");
            } else if (!(Math.abs(contact.offsetX()) + Math.abs(contact.offsetY()) + Math.abs(contact.offsetZ())
                    < 1e6)) {
                problems.add(
                        place,
                        "the offset of " + contact.mover() + " is not a usable number",
                        "Give it in hand lengths, such as [0, 0, 0.5].");
            } else {
                clean.contact(contact);
            }
        }
        return clean.build();
    }

    /** Returns a time that is in range, or 0 after adding a problem. */
    double time(double seconds, String place) {
        if (seconds >= 0 && seconds <= Limits.DEFAULT.seconds()) {
            return seconds;
        }
        problems.add(
                place,
                "the time " + Numbers.format(seconds) + " is not between 0 and "
                        + Numbers.format(Limits.DEFAULT.seconds()),
                "Give times in seconds from the clip's start.");
        return 0;
    }

    void report(Notes notes) {
        firstNotes.forEach((kind, note) -> {
            int more = noteCounts.getOrDefault(kind, 1) - 1;
            notes.add(note.place(), note.text() + (more == 0 ? "" : " (and in " + more + " more keys)"));
        });
    }

    private Map<String, Double> values(Map<String, Double> given, String place) {
        Map<String, Double> values = new LinkedHashMap<>();
        given.forEach((id, value) -> {
            int index = paradigm.find(id);
            if (index < 0
                    && Side.BOTH.stream()
                            .anyMatch(side -> ArmDimensions.shoulder(side).contains(id))) {
                dropShoulder(value);
            } else if (index < 0) {
                unknown(
                        "dimension",
                        id,
                        paradigm.dimensions().stream().map(Dimension::id).toList(),
                        place);
            } else {
                Dimension dimension = paradigm.dimensions().get(index);
                // A palm's components are never clamped singly.
                values.put(
                        id,
                        dimension.part().kind() == Part.Kind.PALM
                                ? finite(id, value, place)
                                : clamp(id, value, dimension.lowest(), place));
            }
        });
        palms.stream().filter(values.keySet()::containsAll).forEach(ids -> shorten(ids, values, place));
        return values;
    }

    /** Any sign that Mudra writes may move its shoulders, and must still play under a paradigm that has none. */
    private void dropShoulder(double value) {
        if (value != 0) {
            firstNotes.putIfAbsent(
                    "shoulders",
                    new Note(
                            clipName,
                            "its shoulder values are dropped, since paradigm " + paradigm.id()
                                    + " lacks the c_raise and c_forward of 2.2"));
        }
    }

    private void shorten(List<String> ids, Map<String, Double> values, String place) {
        Vector3d vector = new Vector3d(
                ids.stream().mapToDouble(id -> values.getOrDefault(id, 0.0)).toArray());
        double length = Math.hypot(vector.x, Math.hypot(vector.y, vector.z));
        if (length > Palms.LONGEST_ROUNDED) {
            note(
                    ids.get(0),
                    place,
                    "the palm " + String.join(", ", ids) + " has length " + Numbers.format(length, 3)
                            + ", and was scaled to " + Palms.REPAIRED_LENGTH);
        }
        if (length > 1) {
            vector.div(length).mul(length > Palms.LONGEST_ROUNDED ? Palms.REPAIRED_LENGTH : 1);
            for (int i = 0; i < ids.size(); i++) {
                values.put(ids.get(i), vector.get(i));
            }
        }
    }

    private Map<String, Double> weights(Map<String, Double> given, String kind, List<String> known, String place) {
        Map<String, Double> weights = new LinkedHashMap<>();
        given.forEach((id, weight) -> {
            if (known.contains(id)) {
                weights.put(id, clamp(id, weight, 0, place));
            } else {
                unknown(kind, id, known, place);
            }
        });
        return weights;
    }

    private void unknown(String kind, String id, List<String> known, String place) {
        // Once for each id: a misspelt column would otherwise be reported on every row.
        if (noteCounts.merge(kind + " " + id, 1, Integer::sum) == 1) {
            String prefixed = kind + "_" + id;
            problems.add(
                    place,
                    "unknown " + kind + " " + Text.quote(id) + " in paradigm " + paradigm.id(),
                    Spelling.suggest(Spelling.match(prefixed, known).orElse(id), known));
        }
    }

    private double clamp(String what, double value, double lowest, String place) {
        double clamped = Math.max(lowest, Math.min(1, finite(what, value, place)));
        if (clamped != value && Double.isFinite(value)) {
            note(
                    what,
                    place,
                    what + " is " + Numbers.format(value) + ", outside its range, and was clamped to "
                            + Numbers.format(clamped));
        }
        return clamped;
    }

    private double finite(String what, double value, String place) {
        if (Double.isFinite(value)) {
            return value;
        }
        problems.add(place, what + " must be a finite number, but is " + value, "Write a number such as 0.5.");
        return 0;
    }

    private void note(String kind, String place, String text) {
        firstNotes.putIfAbsent(kind, new Note(place, text));
        noteCounts.merge(kind, 1, Integer::sum);
    }
}
