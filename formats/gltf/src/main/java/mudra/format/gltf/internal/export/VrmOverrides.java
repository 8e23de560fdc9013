package mudra.format.gltf.internal.export;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import mudra.api.base.Notes;
import mudra.api.rig.Pose;
import mudra.format.gltf.internal.export.VrmFace.Expression;

/**
 * In VRM 1.0 an expression may block or weaken the mouth, the blink or the gaze. Those carry meaning in signing, so here
 * the expression gives way to them instead. Among themselves, the mouth comes first and the gaze last.
 */
final class VrmOverrides {
    /** A set of presets that can be overridden, with the field that does it. */
    enum Group {
        MOUTH("overrideMouth", "aa ih ou ee oh"),
        BLINK("overrideBlink", "blink blinkLeft blinkRight"),
        GAZE("overrideLookAt", "lookUp lookDown lookLeft lookRight");

        final String field;

        @SuppressWarnings("ImmutableEnumChecker")
        final List<String> presets;

        Group(String field, String presets) {
            this.field = field;
            this.presets = List.of(presets.split(" ", -1));
        }

        /** Tells whether an expression is neither in this group nor in an earlier one. */
        boolean outranks(String expression) {
            return List.of(values()).subList(0, ordinal() + 1).stream()
                    .noneMatch(group -> group.presets.contains(expression));
        }
    }

    /** The seconds over which an expression leaves before it would block, and returns afterwards. */
    private static final double FADE = 0.1;

    /** A smaller weight cannot be seen. */
    private static final double FAINT = 0.005;

    private final Map<String, Expression> expressions;
    private final Frames frames;
    private final Function<Pose, Map<String, Double>> wanted;
    private final Map<Group, BitSet> activeFrames = new EnumMap<>(Group.class);
    private final Set<String> weakened = new TreeSet<>();

    /** {@code wanted} gives the weights that a pose should show. */
    VrmOverrides(Map<String, Expression> expressions, Frames frames, Function<Pose, Map<String, Double>> wanted) {
        this.expressions = expressions;
        this.frames = frames;
        this.wanted = wanted;
        expressions.values().stream()
                .flatMap(expression -> expression.overrides().keySet().stream())
                .forEach(group -> activeFrames.put(group, new BitSet()));
        if (!activeFrames.isEmpty()) {
            frames.forEach((pose, frame) -> {
                Map<String, Double> weights = wanted.apply(pose);
                activeFrames.forEach((group, active) -> active.set(frame, strongest(group, weights) > FAINT));
            });
        }
    }

    /** Returns the weights to give a VRM player, which applies the overrides to them. */
    Map<String, Double> written(int frame, Pose pose) {
        Map<String, Double> weights = new HashMap<>(wanted.apply(pose));
        activeFrames.keySet().forEach(group -> giveWay(group, frame, weights));
        for (Group group : activeFrames.keySet()) {
            double left = left(group, weights);
            if (left > 0 && group != Group.GAZE) {
                group.presets.forEach(name -> weights.computeIfPresent(name, (key, own) -> Math.min(1, own / left)));
            }
        }
        return weights;
    }

    /** Returns the share of each expression's wanted weight that such a player shows. One that is absent shows whole. */
    Map<String, Double> shownShares(int frame, Pose pose) {
        Map<String, Double> shares = new HashMap<>();
        if (activeFrames.isEmpty()) {
            return shares;
        }
        Map<String, Double> written = written(frame, pose);
        Map<String, Double> shown = new HashMap<>(written);
        for (Group group : activeFrames.keySet()) {
            double left = left(group, written);
            group.presets.forEach(
                    name -> shown.computeIfPresent(name, (key, own) -> isBinary(name) && left < 1 ? 0 : own * left));
        }
        wanted.apply(pose).forEach((name, weight) -> {
            if (weight > 0) {
                shares.put(name, shown.getOrDefault(name, 0.0) / weight);
            }
        });
        return shares;
    }

    /** Notes which of the shapes that a file drives had to give way. */
    void report(String model, List<String> driven, Notes notes) {
        List<String> names = weakened.stream().filter(driven::contains).toList();
        if (!names.isEmpty()) {
            notes.add(
                    model,
                    "these expressions would hide the mouth, the blink or the gaze, so they give way while those move: "
                            + String.join(", ", names));
        }
    }

    /** One that blends keeps as much as leaves room for the group. A player makes the gaze's weights, so there is none. */
    private void giveWay(Group group, int frame, Map<String, Double> weights) {
        boolean noRoom = group == Group.GAZE || group.presets.stream().anyMatch(this::isBinary);
        Map<String, Double> blending = new HashMap<>();
        expressions.forEach((name, expression) -> {
            VrmFace.Effect effect = expression.overrides().get(group);
            if (effect == null || !group.outranks(name)) {
                return;
            }
            if (effect == VrmFace.Effect.BLOCK || expression.binary() || noRoom) {
                weaken(name, clearance(group, frame), weights);
            } else {
                blending.put(name, output(name, weights));
            }
        });
        double total = blending.values().stream().mapToDouble(weight -> weight).sum();
        double room = 1 - strongest(group, weights);
        if (total > room && room < 1) {
            blending.keySet().forEach(name -> weaken(name, room / total, weights));
        }
    }

    private void weaken(String name, double share, Map<String, Double> weights) {
        if (share < 1 && output(name, weights) > FAINT) {
            weakened.add(name);
        }
        weights.computeIfPresent(name, (key, weight) -> weight * share);
    }

    /** Rises from 0 to 1 away from a group's frames. It is still 0 in the next frame, since players blend between keys. */
    private double clearance(Group group, int frame) {
        BitSet active = Objects.requireNonNull(activeFrames.get(group));
        double clearance = 1;
        for (int other : new int[] {active.previousSetBit(frame), active.nextSetBit(frame)}) {
            if (other >= 0) {
                clearance = Math.min(clearance, frames.rate().timeOf(Math.max(0, Math.abs(frame - other) - 1)) / FADE);
            }
        }
        return clearance;
    }

    /** Returns the share of a group that a player leaves, by the specification. */
    private double left(Group group, Map<String, Double> weights) {
        double left = 1;
        for (Map.Entry<String, Expression> entry : expressions.entrySet()) {
            VrmFace.Effect effect = entry.getValue().overrides().get(group);
            if (effect != null && !group.presets.contains(entry.getKey())) {
                double weight = output(entry.getKey(), weights);
                left -= effect == VrmFace.Effect.BLOCK ? Math.signum(weight) : weight;
            }
        }
        return Math.max(0, left);
    }

    private double strongest(Group group, Map<String, Double> weights) {
        return group.presets.stream()
                .mapToDouble(name -> output(name, weights))
                .max()
                .orElseThrow();
    }

    private double output(String name, Map<String, Double> weights) {
        Expression expression = expressions.get(name);
        return expression == null ? 0 : expression.output(weights.getOrDefault(name, 0.0));
    }

    private boolean isBinary(String name) {
        Expression expression = expressions.get(name);
        return expression != null && expression.binary();
    }
}
