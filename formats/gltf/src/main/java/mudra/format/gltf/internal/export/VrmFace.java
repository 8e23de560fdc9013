package mudra.format.gltf.internal.export;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import mudra.io.text.Pairs;

/** The expressions and eye ranges of a VRM 0.x or 1.0 model, in the terms of 1.0. Other models have none. */
final class VrmFace {
    /** The presets by their names in VRM 0.x, which has none for surprise. */
    private static final Map<String, String> OLD_PRESETS = Pairs.of("""
            a aa  i ih  u ou  e ee  o oh  blink blink  blink_l blinkLeft  blink_r blinkRight
            joy happy  angry angry  sorrow sad  fun relaxed  surprised surprised  neutral neutral
            lookup lookUp  lookdown lookDown  lookleft lookLeft  lookright lookRight
            """);

    static final List<String> PRESETS = List.copyOf(OLD_PRESETS.values());

    /** A share of one morph target. */
    record Bind(int mesh, int target, double weight) {}

    /** A binary expression is either off or fully on. One with no binds changes materials alone. */
    record Expression(List<Bind> binds, boolean binary, Map<VrmOverrides.Group, Effect> overrides) {
        Expression(List<Bind> binds, boolean binary) {
            this(binds, binary, Map.of());
        }

        /** Returns the weight that shows for one that is given. */
        double output(double weight) {
            return binary ? (weight > 0.5 ? 1 : 0) : weight;
        }
    }

    /** What an expression does to those that it overrides. */
    enum Effect {
        BLOCK,
        BLEND
    }

    /** Those that do something, by name. */
    final Map<String, Expression> expressions = new LinkedHashMap<>();

    final VrmGaze gaze;

    VrmFace(JsonNode gltf) {
        JsonNode current = gltf.at("/extensions/VRMC_vrm");
        JsonNode old = gltf.at("/extensions/VRM");
        boolean isOld = !current.isObject() && old.isObject();
        gaze = new VrmGaze(
                isOld ? old.path("firstPerson") : current.path("lookAt"), isOld || current.isObject(), isOld);
        for (JsonNode group : isOld ? old.at("/blendShapeMaster/blendShapeGroups") : List.<JsonNode>of()) {
            String name = OLD_PRESETS.getOrDefault(
                    group.path("presetName").asText(), group.path("name").asText());
            add(name, group, "binds", 100, bind -> bind);
        }
        for (String kind : List.of("preset", "custom")) {
            current.path("expressions")
                    .path(kind)
                    .forEachEntry((name, json) -> add(
                            name,
                            json,
                            "morphTargetBinds",
                            1,
                            bind -> gltf.path("nodes").path(bind.path("node").asInt(-1))));
        }
    }

    /** {@code full} is the weight of a whole morph, and {@code meshOwner} finds what names a bind's mesh. */
    private void add(String name, JsonNode json, String field, double full, UnaryOperator<JsonNode> meshOwner) {
        List<Bind> binds = new ArrayList<>();
        for (JsonNode bind : json.path(field)) {
            int mesh = meshOwner.apply(bind).path("mesh").asInt(-1);
            binds.add(new Bind(
                    mesh, bind.path("index").asInt(-1), bind.path("weight").asDouble(full) / full));
        }
        if (Stream.of(field, "materialValues", "materialColorBinds", "textureTransformBinds")
                .anyMatch(list -> !json.path(list).isEmpty())) {
            expressions.putIfAbsent(
                    name, new Expression(binds, json.path("isBinary").asBoolean(), overrides(json)));
        }
    }

    private static Map<VrmOverrides.Group, Effect> overrides(JsonNode expression) {
        Map<VrmOverrides.Group, Effect> overrides = new EnumMap<>(VrmOverrides.Group.class);
        for (VrmOverrides.Group group : VrmOverrides.Group.values()) {
            for (Effect effect : Effect.values()) {
                if (effect.name().equalsIgnoreCase(expression.path(group.field).asText())) {
                    overrides.put(group, effect);
                }
            }
        }
        return overrides;
    }
}
