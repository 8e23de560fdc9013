package mudra.format.gltf.internal.export;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The expressions and eye ranges of a VRM 0.x or 1.0 model, in the terms of 1.0. Other models have none. */
final class VrmFace {
    static final List<String> PRESETS = List.of(
            "aa",
            "ih",
            "ou",
            "ee",
            "oh",
            "blink",
            "blinkLeft",
            "blinkRight",
            "happy",
            "angry",
            "sad",
            "relaxed",
            "surprised",
            "neutral",
            "lookUp",
            "lookDown",
            "lookLeft",
            "lookRight");

    /** The same presets, in the same order, as VRM 0.x names them. It has none for surprise. */
    private static final List<String> OLD_PRESETS = List.of(
            "a",
            "i",
            "u",
            "e",
            "o",
            "blink",
            "blink_l",
            "blink_r",
            "joy",
            "angry",
            "sorrow",
            "fun",
            "surprised",
            "neutral",
            "lookup",
            "lookdown",
            "lookleft",
            "lookright");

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

    private final Map<String, Expression> expressions = new LinkedHashMap<>();
    private final JsonNode old;
    private final JsonNode current;
    private final VrmGaze gaze;

    VrmFace(JsonNode gltf) {
        current = gltf.at("/extensions/VRMC_vrm");
        old = gltf.at("/extensions/VRM");
        gaze = new VrmGaze(gltf, isVrm(), isOld());
        if (isOld()) {
            old.at("/blendShapeMaster/blendShapeGroups").forEach(this::addOld);
        }
        for (String kind : List.of("preset", "custom")) {
            current.path("expressions")
                    .path(kind)
                    .properties()
                    .forEach(entry -> add(gltf, entry.getKey(), entry.getValue()));
        }
    }

    private void addOld(JsonNode group) {
        List<Bind> binds = new ArrayList<>();
        group.path("binds")
                .forEach(bind -> binds.add(new Bind(
                        bind.path("mesh").asInt(-1),
                        bind.path("index").asInt(-1),
                        bind.path("weight").asDouble(100) / 100)));
        int preset = OLD_PRESETS.indexOf(group.path("presetName").asText());
        if (!binds.isEmpty() || !group.path("materialValues").isEmpty()) {
            expressions.putIfAbsent(
                    preset < 0 ? group.path("name").asText() : PRESETS.get(preset),
                    new Expression(binds, group.path("isBinary").asBoolean()));
        }
    }

    private void add(JsonNode gltf, String name, JsonNode json) {
        List<Bind> binds = new ArrayList<>();
        json.path("morphTargetBinds")
                .forEach(bind -> binds.add(new Bind(
                        gltf.path("nodes")
                                .path(bind.path("node").asInt(-1))
                                .path("mesh")
                                .asInt(-1),
                        bind.path("index").asInt(-1),
                        bind.path("weight").asDouble(1))));
        if (!binds.isEmpty()
                || !json.path("materialColorBinds").isEmpty()
                || !json.path("textureTransformBinds").isEmpty()) {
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

    boolean isVrm() {
        return current.isObject() || old.isObject();
    }

    /** Tells whether it is VRM 0.x, which faces −z. */
    boolean isOld() {
        return !current.isObject() && old.isObject();
    }

    /** Returns the expressions that do something, by name. */
    Map<String, Expression> expressions() {
        return expressions;
    }

    VrmGaze gaze() {
        return gaze;
    }
}
