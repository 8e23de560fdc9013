package mudra.format.gltf.internal.export;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.Notes;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.format.gltf.internal.export.VrmFace.Bind;
import mudra.format.gltf.internal.export.VrmFace.Expression;
import mudra.format.gltf.internal.model.Humanoid;

/** Drives a model's morph targets: by their own names, or else through its VRM expressions. */
final class MorphTracks {
    private static final Pattern EYEBALL = Pattern.compile("(?i)eye(?!_?(lash|brow|lid))|cornea");

    private final JsonNode gltf;
    private final Map<String, Expression> shapes = new HashMap<>();
    private final MorphMap map;
    private final VrmGaze gaze;
    private final VrmOverrides overrides;

    /** The expressions that carry the gaze, in a VRM that looks about by them. */
    private final List<String> looks = new ArrayList<>();

    private final List<Morphed> nodes = new ArrayList<>();

    private record Morphed(int mesh, List<Double> defaults, AnimationChannel track) {}

    MorphTracks(Humanoid humanoid, JsonNode gltf, VrmFace vrm, Frames frames, Animation animation) {
        this.gltf = gltf;
        List<Collection<String>> groups = new ArrayList<>();
        for (int mesh = 0; mesh < gltf.path("meshes").size(); mesh++) {
            groups.add(addTargets(mesh));
        }
        List<String> known = frames.decoder().newPose().morphNames();
        MorphNames names = MorphMap.names(known);
        // An expression that means the same as a morph target most often binds it, and would move it twice.
        Set<String> taken = shapes.keySet().stream()
                .flatMap(name -> names.find(name).stream())
                .collect(Collectors.toSet());
        groups.add(addExpressions(
                vrm,
                name -> names.find(name).filter(morph -> !taken.contains(morph)).isPresent()));
        List<String> used = frames.usedMorphs();
        gaze = vrm.gaze;
        overrides = new VrmaExpressions(frames, Optional.of(vrm)).overrides;
        if (gaze.isByExpression() && used.stream().anyMatch(MorphMap::isGaze)) {
            looks.addAll(addExpressions(vrm, VrmOverrides.Group.GAZE.presets::contains));
        }
        if (!looks.isEmpty()) {
            used = used.stream().filter(morph -> !MorphMap.isGaze(morph)).toList();
        }
        boolean eyeBones = humanoid.skeleton().has(Bone.LEFT_EYE) && !gaze.isByExpression();
        map = new MorphMap(eyeBones ? withEyeBones(used, names) : used, known, groups);
        Set<Integer> moving = Stream.concat(map.shapes().stream(), looks.stream())
                .flatMap(name -> shape(name).binds().stream())
                .map(Bind::mesh)
                .collect(Collectors.toSet());
        for (int node = 0; node < gltf.path("nodes").size(); node++) {
            JsonNode json = gltf.path("nodes").get(node);
            int mesh = json.path("mesh").asInt(-1);
            if (moving.contains(mesh)) {
                JsonNode weights = (json.has("weights") ? json : mesh(mesh)).path("weights");
                List<Double> defaults = IntStream.range(0, targetCount(mesh))
                        .mapToObj(target -> weights.path(target).asDouble())
                        .toList();
                nodes.add(new Morphed(mesh, defaults, animation.weights(node, defaults.size())));
            }
        }
    }

    private JsonNode mesh(int index) {
        return gltf.path("meshes").path(index);
    }

    private int targetCount(int mesh) {
        return mesh(mesh).at("/primitives/0/targets").size();
    }

    private Expression shape(String name) {
        return Objects.requireNonNull(shapes.get(name));
    }

    /** The format has no field for these names. Exporters put them in the extras of the mesh or of a primitive. */
    private Set<String> addTargets(int mesh) {
        JsonNode names = mesh(mesh).at("/extras/targetNames");
        if (!names.isArray()) {
            names = mesh(mesh).at("/primitives/0/extras/targetNames");
        }
        Set<String> group = new LinkedHashSet<>();
        for (int target = 0; target < Math.min(names.size(), targetCount(mesh)); target++) {
            String name = names.path(target).asText();
            if (group.add(name)) {
                shapes.computeIfAbsent(name, unused -> new Expression(new ArrayList<>(), false))
                        .binds()
                        .add(new Bind(mesh, target, 1));
            }
        }
        return group;
    }

    /** Makes shapes of the wanted expressions that move a morph target, and returns their names. */
    private List<String> addExpressions(VrmFace vrm, Predicate<String> wanted) {
        List<String> added = new ArrayList<>();
        vrm.expressions.forEach((name, expression) -> {
            List<Bind> binds = new ArrayList<>(expression.binds());
            binds.removeIf(bind -> bind.target() < 0 || bind.target() >= targetCount(bind.mesh()));
            if (!binds.isEmpty() && wanted.test(name)) {
                shapes.put(name, new Expression(binds, expression.binary()));
                added.add(name);
            }
        });
        return added;
    }

    /**
     * Where bones turn the eyes, gaze morphs would turn them twice. They are kept for the lids only if the eyeballs
     * are meshes of their own, which can be left out.
     */
    private List<String> withEyeBones(List<String> used, MorphNames names) {
        Set<Integer> eyeballs = new HashSet<>();
        for (JsonNode node : gltf.path("nodes")) {
            int mesh = node.path("mesh").asInt(-1);
            if (mesh >= 0
                    && EYEBALL.matcher(node.path("name").asText() + " "
                                    + mesh(mesh).path("name").asText())
                            .find()) {
                eyeballs.add(mesh);
            }
        }
        Set<String> lids = new HashSet<>();
        shapes.forEach((name, shape) -> names.find(name)
                .filter(MorphMap::isGaze)
                .ifPresent(morph -> {
                    shape.binds().removeIf(bind -> eyeballs.contains(bind.mesh()));
                    if (!eyeballs.isEmpty()) {
                        lids.add(morph);
                    }
                }));
        return used.stream()
                .filter(morph -> !MorphMap.isGaze(morph) || lids.contains(morph))
                .toList();
    }

    void report(String model, Notes notes) {
        map.report(model, "morphs", notes);
        overrides.report(model, map.shapes(), notes);
    }

    /** Targets that the clip does not drive, such as a body's build, keep the model's own weights. */
    void set(int frame, Pose pose) {
        Map<String, Double> weights = map.weights(pose);
        Map<String, Double> looking = gaze.weights(pose);
        looks.forEach(name -> weights.put(name, looking.getOrDefault(name, 0.0)));
        Map<String, Double> shares = overrides.shownShares(frame, pose);
        weights.replaceAll((name, weight) -> weight * shares.getOrDefault(name, 1.0));
        for (Morphed node : nodes) {
            double[] added = new double[node.defaults().size()];
            weights.forEach((name, weight) -> {
                Expression shape = shape(name);
                for (Bind bind : shape.binds()) {
                    if (bind.mesh() == node.mesh()) {
                        added[bind.target()] += bind.weight() * shape.output(weight);
                    }
                }
            });
            for (int target = 0; target < added.length; target++) {
                double own = node.defaults().get(target);
                node.track().set(frame, target, Math.min(Math.max(1, own), own + added[target]));
            }
        }
    }
}
