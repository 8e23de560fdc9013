package mudra.format.gltf.internal.export;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mudra.api.rig.Pose;
import org.joml.Vector3d;

/** The expressions of a VRM animation. Each is a node whose x translation is the weight. */
final class VrmaExpressions {
    private static final String BLINK = "blink";
    private static final List<String> WINKS = List.of("blinkLeft", "blinkRight");

    final MorphMap map;
    final VrmOverrides overrides;
    private final List<String> custom;
    private final boolean joinsBlinks;
    private final Optional<VrmFace> vrm;
    private final Map<String, AnimationChannel> tracks = new LinkedHashMap<>();

    /** With no VRM to fit, it counts on the presets, and offers every other morph under its own name. */
    VrmaExpressions(Frames frames, Optional<VrmFace> vrm) {
        List<String> used = frames.usedMorphs().stream()
                .filter(morph -> !MorphMap.isGaze(morph))
                .toList();
        Collection<String> has = vrm.isPresent() ? vrm.get().expressions.keySet() : VrmFace.PRESETS;
        map = new MorphMap(used, frames.decoder().newPose().morphNames(), List.of(has));
        custom = vrm.isPresent() ? List.of() : map.lacking();
        joinsBlinks = has.contains(BLINK) && map.shapes().containsAll(WINKS);
        this.vrm = vrm;
        overrides = new VrmOverrides(vrm.map(face -> face.expressions).orElse(Map.of()), frames, this::wanted);
    }

    void addTo(Glb glb, ObjectNode extension, Animation animation) {
        List<String> names = new ArrayList<>(map.shapes());
        names.addAll(custom);
        if (joinsBlinks) {
            names.add(BLINK);
        }
        for (String name : names) {
            int node = glb.addNode("expression_" + name, -1, new Vector3d());
            extension
                    .withObjectProperty("expressions")
                    .withObjectProperty(VrmFace.PRESETS.contains(name) ? "preset" : "custom")
                    .putObject(name)
                    .put("node", node);
            tracks.put(name, animation.translation(node));
        }
    }

    void set(int frame, Pose pose) {
        Map<String, Double> weights = overrides.written(frame, pose);
        tracks.forEach((name, track) -> track.set(frame, 0, weights.getOrDefault(name, 0.0)));
    }

    /** The gaze's weights get no track, since a player makes them from the look-at. */
    private Map<String, Double> wanted(Pose pose) {
        Map<String, Double> weights = map.weights(pose);
        custom.forEach(morph -> weights.put(morph, pose.morph(morph)));
        if (joinsBlinks) {
            // Many models have the blink of both eyes and no wink, so what both eyes share goes to that.
            double both = WINKS.stream()
                    .mapToDouble(wink -> weights.getOrDefault(wink, 0.0))
                    .min()
                    .orElseThrow();
            WINKS.forEach(wink -> weights.merge(wink, -both, Double::sum));
            weights.put(BLINK, both);
        }
        vrm.ifPresent(face -> weights.putAll(face.gaze.weights(pose)));
        return weights;
    }
}
