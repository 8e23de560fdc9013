package mudra.engine.internal.paradigm;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.paradigm.Condition;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Tunable;
import mudra.io.text.Spelling;

/** A paradigm as its definition gives it. It equals only itself, so that caches tell one plan's from the next one's. */
record DataParadigm(
        String id,
        List<Dimension> dimensions,
        Map<String, Integer> indices,
        List<Condition> conditions,
        List<String> visemes,
        List<String> emotions,
        List<String> morphs,
        JsonSettings settings)
        implements Paradigm {
    static DataParadigm of(
            String id,
            List<Dimension> dimensions,
            List<Condition> conditions,
            List<String> morphs,
            JsonSettings settings) {
        Map<String, Integer> indices = new HashMap<>();
        dimensions.forEach(dimension -> indices.put(dimension.id(), indices.size()));
        List<String> visemes = conditions.stream()
                .filter(condition -> condition.id().equals("viseme"))
                .flatMap(condition -> condition.choices().stream())
                .toList();
        List<String> emotions = settings.names().contains("emotions")
                ? settings.group("emotions").names()
                : List.of();
        List<String> driven =
                Stream.concat(morphs.stream(), visemes.stream()).distinct().toList();
        return new DataParadigm(id, dimensions, indices, conditions, visemes, emotions, driven, settings);
    }

    DataParadigm tuned(Map<String, Double> numbers) {
        return of(id, dimensions, conditions, morphs, settings.tuned("", numbers));
    }

    @Override
    public int find(String dimensionId) {
        return indices.getOrDefault(dimensionId, -1);
    }

    @Override
    public int indexOf(String dimensionId) {
        int index = find(dimensionId);
        if (index < 0) {
            throw new MudraException(
                    "paradigm " + id,
                    "it has no dimension " + dimensionId,
                    Spelling.suggest(dimensionId, indices.keySet()));
        }
        return index;
    }

    @Override
    public List<Tunable> tunables() {
        return Tunables.in(settings);
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
