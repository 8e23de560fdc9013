package mudra.engine.internal.file;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mudra.api.base.Content;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.clip.Handshape;
import mudra.api.rig.Finger;
import mudra.engine.internal.plan.Plan;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Problems;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import org.jspecify.annotations.Nullable;

/** Gathers the handshape table from {@code mudra-handshapes/1} files. A later file's shape replaces an earlier one's. */
public final class HandshapeFiles {
    static final String KIND = "mudra-handshapes";

    static final String BESIDE_CLIPS = "handshapes.json";
    private static final List<String> FINGER_JOINTS = List.of("fold", "side", "curl");
    private static final List<String> THUMB_JOINTS = List.of("fold", "side", "curl", "roll");

    /** A shape as written, and the one of the same name that it replaces. */
    private record Entry(
            String name, JsonValue json, @Nullable Entry replaced) {}

    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Notes notes;

    public HandshapeFiles(Notes notes) {
        this.notes = notes;
    }

    /** Adds the shapes of all bundles. */
    public HandshapeFiles add(Plan plan) {
        for (Content folder : plan.content("handshapes")) {
            folder.files().stream().filter(file -> file.endsWith(".json")).forEach(file -> add(folder.file(file)));
        }
        return this;
    }

    public HandshapeFiles add(Source file) {
        JsonValue root = Json.read(file, Limits.DEFAULT, notes);
        Json.requireFormat(root, KIND + "/1");
        Set<String> names = new HashSet<>();
        root.allowOnly("format", "shapes").get("shapes").fields().forEach((written, shape) -> {
            String name = Text.fold(written);
            if (!names.add(name)) {
                throw shape.error(Text.quote(written) + " is given twice", "Names ignore case. Rename one of them.");
            }
            entries.put(name, new Entry(name, shape, entries.get(name)));
        });
        return this;
    }

    public Map<String, Handshape> table() {
        Map<String, Handshape> table = new LinkedHashMap<>();
        Problems problems = new Problems();
        entries.forEach((name, entry) -> problems.attempt(() -> {
            String description =
                    entry.json().find("description").map(JsonValue::text).orElse("");
            table.put(name, new Handshape(name, description, values(entry, 0)));
        }));
        problems.throwIfAny();
        return Collections.unmodifiableMap(table);
    }

    private Map<String, Double> values(Entry entry, int depth) {
        JsonValue shape =
                entry.json().allowOnly("description", "like", "fingers", "thumb", "index", "middle", "ring", "pinky");
        Map<String, Double> values =
                shape.find("like").map(like -> inherited(entry, like, depth)).orElseGet(LinkedHashMap::new);
        for (Finger finger : Finger.ALL) {
            List<String> joints = finger == Finger.THUMB ? THUMB_JOINTS : FINGER_JOINTS;
            joints.forEach(joint -> values.putIfAbsent(id(finger, joint), 0.0));
            for (String field : finger == Finger.THUMB ? List.of("thumb") : List.of("fingers", finger.id())) {
                shape.find(field).ifPresent(digit -> {
                    digit.allowOnly(joints.toArray(String[]::new));
                    joints.forEach(joint ->
                            digit.find(joint).ifPresent(value -> values.put(id(finger, joint), inRange(value))));
                });
            }
        }
        return values;
    }

    private Map<String, Double> inherited(Entry entry, JsonValue like, int depth) {
        String name = Text.fold(like.text());
        if (depth > Limits.DEFAULT.nesting()) {
            throw like.error(
                    "the handshapes are like each other in a circle, or in too long a chain",
                    "Give one of them its own values.");
        }
        Entry model = Optional.ofNullable(name.equals(entry.name()) ? entry.replaced() : entries.get(name))
                .orElseThrow(() -> like.error(
                        "there is no other handshape " + Text.quote(name),
                        Spelling.suggest(
                                name,
                                entries.keySet().stream()
                                        .filter(other -> !other.equals(entry.name()))
                                        .toList())));
        return values(model, depth + 1);
    }

    private double inRange(JsonValue value) {
        if (Math.abs(value.number()) > 1) {
            notes.add(value.place(), "a handshape's value is outside −1 to 1, and was clamped");
        }
        return Math.max(-1, Math.min(1, value.number()));
    }

    private static String id(Finger finger, String joint) {
        return "g_" + finger.id() + "_" + joint;
    }
}
