package mudra.engine.internal.paradigm;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mudra.api.base.Note;
import mudra.api.paradigm.Paradigm;
import mudra.io.json.JsonValue;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/** Finds new settings that look like misspellings of inherited ones. They are no faults, since a plugin's stage may read any name. */
final class MisspeltSettings {
    /** These ids are the keys of tables, and many differ by only a letter or two. */
    private final Set<String> ids;

    private final List<Note> notes = new ArrayList<>();

    private MisspeltSettings(Paradigm paradigm) {
        ids = Stream.of(
                        paradigm.dimensions().stream()
                                .map(dimension -> dimension.id().replaceFirst("_[lr]$", "")),
                        paradigm.morphs().stream().map(morph -> morph.replaceFirst("(Left|Right)$", "*")),
                        paradigm.morphs().stream())
                .flatMap(names -> names)
                .collect(Collectors.toSet());
    }

    static List<Note> in(List<JsonValue> layers, Paradigm paradigm) {
        MisspeltSettings slips = new MisspeltSettings(paradigm);
        for (int i = 1; i < layers.size(); i++) {
            slips.compare(layers.get(i), JsonSettings.of("", layers.subList(0, i)));
        }
        return List.copyOf(slips.notes);
    }

    private void compare(JsonValue group, JsonSettings inherited) {
        List<String> known = inherited.names();
        group.fields().forEach((name, value) -> {
            List<JsonValue> below =
                    inherited.entries().getOrDefault(Spelling.match(name, known).orElse(name), List.of());
            if (below.isEmpty() && !ids.contains(name) && !name.contains("/")) {
                Spelling.correct(name, known)
                        .ifPresent(meant -> notes.add(new Note(
                                value.place(),
                                "the setting " + Text.quote(name) + " replaces no inherited one. Did you mean " + meant
                                        + "?")));
            } else if (!below.isEmpty() && value.isObject() && below.get(0).isObject()) {
                compare(value, JsonSettings.of("", below));
            }
        });
    }
}
