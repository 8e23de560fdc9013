package mudra.format.gltf.internal.export;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import mudra.api.base.Notes;
import mudra.api.rig.Pose;
import mudra.format.gltf.internal.export.MorphTable.Term;

/** Says how the morphs that a clip uses are shown by the shapes that a model has: morph targets, or VRM expressions. */
final class MorphMap {
    /** A closed mouth at rest needs no shape. */
    private static final Set<String> AT_REST = Set.of("viseme_sil");

    private static final MorphTable TABLE = new MorphTable();

    private record Link(String morph, String shape, double weight) {}

    private final Map<String, Set<String>> shapesByKnownName = new HashMap<>();
    private final List<Link> links = new ArrayList<>();
    private final List<String> approximated = new ArrayList<>();
    private final List<String> lacking = new ArrayList<>();

    /**
     * @param used the morphs to show
     * @param known all of the paradigm's morphs
     * @param groups the names of the shapes, by mesh. A morph moves its shape in every group, but only one in each.
     */
    MorphMap(List<String> used, List<String> known, Collection<? extends Collection<String>> groups) {
        MorphNames names = names(known);
        for (Collection<String> group : groups) {
            Set<String> taken = new HashSet<>();
            group.stream()
                    .sorted(Comparator.comparingInt(String::length))
                    .forEach(shape -> names.find(shape)
                            .filter(taken::add)
                            .ifPresent(name -> shapesByKnownName
                                    .computeIfAbsent(name, unused -> new LinkedHashSet<>())
                                    .add(shape)));
        }
        used.forEach(this::link);
    }

    /** Returns a finder of the paradigm's morphs and of all their other names. */
    static MorphNames names(List<String> known) {
        return new MorphNames(
                Stream.concat(known.stream(), TABLE.names.stream()).toList());
    }

    static boolean isGaze(String morph) {
        return morph.startsWith("eyeLook");
    }

    private void link(String morph) {
        List<Term> shapes = exactly(morph);
        if (shapes.isEmpty() && !AT_REST.contains(morph)) {
            shapes = firstOf(TABLE.standIns(morph), this::exactly);
            (shapes.isEmpty() ? lacking : approximated).add(morph);
        }
        shapes.forEach(shape -> links.add(new Link(morph, shape.name(), shape.weight())));
    }

    private List<Term> exactly(String morph) {
        return firstOf(
                TABLE.synonyms(morph),
                name -> shapesByKnownName.getOrDefault(name, Set.of()).stream()
                        .map(shape -> new Term(shape, 1))
                        .toList());
    }

    /** Resolves the first choice whose leading term can be shown. Its other terms are taken where they can be. */
    private static List<Term> firstOf(List<List<Term>> choices, Function<String, List<Term>> resolve) {
        return choices.stream()
                .filter(choice -> !resolve.apply(choice.get(0).name()).isEmpty())
                .limit(1)
                .flatMap(List::stream)
                .flatMap(term -> resolve.apply(term.name()).stream()
                        .map(shape -> new Term(shape.name(), shape.weight() * term.weight())))
                .toList();
    }

    /** Returns the shapes that move. */
    List<String> shapes() {
        return links.stream().map(Link::shape).distinct().toList();
    }

    /** Returns the morphs that nothing shows. */
    List<String> lacking() {
        return lacking;
    }

    /** Returns the weight of each shape that moves, from 0 to 1. */
    Map<String, Double> weights(Pose pose) {
        Map<String, Double> weights = new LinkedHashMap<>();
        links.forEach(link -> weights.merge(link.shape(), link.weight() * pose.morph(link.morph()), Double::sum));
        weights.replaceAll((shape, weight) -> Math.min(1, weight));
        return weights;
    }

    /** Notes what the clip uses and the model lacks; {@code kind} is what the format calls a shape. */
    void report(String model, String kind, Notes notes) {
        if (!approximated.isEmpty()) {
            notes.add(model, "lacks these " + kind + ", so others stand in: " + String.join(", ", approximated));
        }
        if (!lacking.isEmpty()) {
            notes.add(model, "lacks these " + kind + ", which are left out: " + String.join(", ", lacking));
        }
    }
}
