package mudra.engine.internal.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import mudra.api.base.Content;
import mudra.api.base.MudraException;
import mudra.engine.internal.paradigm.DefinitionFile;
import mudra.io.json.JsonValue;

/** Assembles all of a plan's paradigms, each after the one that it extends, whichever bundle came first. */
final class Assembler {
    private static final String ENDING = ".paradigm.json";

    private final Plan plan;
    private final Consumer<Assembly> seen;

    /** Each file's claim to an id. It takes the ids that are being assembled, this one last. */
    private final Map<String, List<Function<List<String>, Assembly>>> candidates = new HashMap<>();

    private final Map<String, Assembly> assembled = new TreeMap<>();

    private Assembler(Plan plan, Consumer<Assembly> seen) {
        this.seen = seen;
        this.plan = plan;
    }

    /** Returns the paradigms in the order of their ids. {@code seen} hears of every file, also of one that does not serve. */
    static Map<String, Assembly> paradigms(Plan plan, Consumer<Assembly> seen) {
        Assembler assembler = new Assembler(plan, seen);
        for (Supplied<Content> source : plan.supplied(Content.class)) {
            if (source.part().kind().equals("paradigms")) {
                Map<String, JsonValue> included = new HashMap<>();
                source.part().files().stream()
                        .filter(path -> path.endsWith(ENDING))
                        .forEach(path -> assembler.read(source, path, included));
            }
        }
        assembler.candidates.keySet().stream().sorted().forEach(id -> assembler.find(id, List.of()));
        return assembler.assembled;
    }

    private void read(Supplied<Content> source, String path, Map<String, JsonValue> included) {
        try {
            DefinitionFile file = DefinitionFile.read(source.part(), path, included);
            claim(file.id(), chain -> assemble(source, file, chain));
        } catch (MudraException broken) {
            String id = path.substring(path.lastIndexOf('/') + 1, path.length() - ENDING.length());
            claim(id, chain -> Assembly.broken(source, id, broken));
        }
    }

    private void claim(String id, Function<List<String>, Assembly> candidate) {
        candidates.computeIfAbsent(id, absent -> new ArrayList<>()).add(candidate);
    }

    private Optional<Assembly> find(String id, List<String> heirs) {
        if (!assembled.containsKey(id)) {
            List<String> chain = new ArrayList<>(heirs);
            chain.add(id);
            for (Function<List<String>, Assembly> candidate : candidates.getOrDefault(id, List.of())) {
                Assembly assembly = candidate.apply(chain);
                seen.accept(assembly);
                assembled.merge(id, assembly, Assembly::orSuccessor);
            }
        }
        return Optional.ofNullable(assembled.get(id));
    }

    private Assembly assemble(Supplied<Content> source, DefinitionFile file, List<String> chain) {
        try {
            if (file.parent().isEmpty()) {
                return Assembly.of(source, file, List.of(), plan);
            }
            String parentId = file.parent().get();
            if (chain.contains(parentId)) {
                throw file.root()
                        .get("extends")
                        .error(
                                "it extends itself: " + String.join(" extends ", chain) + " extends " + parentId,
                                "Extend a paradigm that does not build on this one.");
            }
            Optional<Assembly> parent = find(parentId, chain);
            Optional<DefinitionFile> inherited = parent.flatMap(Assembly::file);
            return inherited.isPresent()
                    ? Assembly.of(
                            source, file.over(inherited.get()), parent.get().definers(), plan)
                    : Assembly.waiting(source, file.id(), "the paradigm " + parentId + ", which it extends");
        } catch (MudraException broken) {
            return Assembly.broken(source, file.id(), broken);
        }
    }
}
