package mudra.engine.internal.paradigm;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.paradigm.Condition;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Settings;
import mudra.api.paradigm.Tunable;
import mudra.io.text.Spelling;

/** A paradigm as its definition gives it. */
final class DataParadigm implements Paradigm {
    private final String id;
    private final List<Dimension> dimensions;
    private final Map<String, Integer> indices = new HashMap<>();
    private final List<Condition> conditions;
    private final List<String> visemes;
    private final List<String> emotions;
    private final List<String> morphs;
    private final Settings settings;

    DataParadigm(
            String id, List<Dimension> dimensions, List<Condition> conditions, List<String> morphs, Settings settings) {
        this.id = id;
        this.dimensions = dimensions;
        this.conditions = conditions;
        this.settings = settings;
        dimensions.forEach(dimension -> indices.put(dimension.id(), indices.size()));
        visemes = conditions.stream()
                .filter(condition -> condition.id().equals("viseme"))
                .flatMap(condition -> condition.choices().stream())
                .toList();
        emotions = settings.names().contains("emotions")
                ? settings.group("emotions").names()
                : List.of();
        this.morphs =
                Stream.concat(morphs.stream(), visemes.stream()).distinct().toList();
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public List<Dimension> dimensions() {
        return dimensions;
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
    public List<Condition> conditions() {
        return conditions;
    }

    @Override
    public List<String> visemes() {
        return visemes;
    }

    @Override
    public List<String> emotions() {
        return emotions;
    }

    @Override
    public List<String> morphs() {
        return morphs;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public List<Tunable> tunables() {
        return Tunables.in(settings);
    }
}
