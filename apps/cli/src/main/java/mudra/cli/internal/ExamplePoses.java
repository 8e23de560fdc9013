package mudra.cli.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.clip.Key;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Gaze;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Part;
import mudra.api.puppet.Framing;
import mudra.io.text.Numbers;

/** The poses that show what each of a paradigm's dimensions and conditions does, by group. */
final class ExamplePoses {
    /** ±1 on a palm's axis are the same half turn, so a quarter turn stands for each pole. */
    private static final double QUARTER_TURN = 0.707;

    /** The right hand before the shoulder with its palm to the viewer. */
    private static final Map<String, Double> HAND_UP = Map.of(
            "a_hand_x_r", 0.4, "a_hand_y_r", -0.3, "a_hand_z_r", 0.5, "w_qx_r", 0.0, "w_qy_r", 0.0, "w_qz_r", 0.0);

    /** Turns the hand a little, so that a finger that bends to or from the viewer is seen to. */
    private static final Map<String, Double> HAND_TURNED = Map.of("w_qy_r", -0.3);

    /** One pose. {@code pose} adds to a key that has everything at rest. */
    record Example(String label, String detail, Consumer<Key.Builder> pose) {}

    record Lesson(String group, Framing framing, List<Example> examples) {}

    private ExamplePoses() {}

    static List<Lesson> of(Paradigm paradigm) {
        Map<String, List<Dimension>> groups = paradigm.dimensions().stream()
                .collect(Collectors.groupingBy(Dimension::group, LinkedHashMap::new, Collectors.toList()));
        List<Lesson> lessons = new ArrayList<>();
        groups.forEach((group, dimensions) -> lessons.add(poles(paradigm, group, dimensions)));
        lessons.add(new Lesson(
                "viseme",
                Framing.FACE,
                paradigm.visemes().stream()
                        .map(id -> new Example(id, "", key -> key.viseme(Map.of(id, 1.0))))
                        .toList()));
        lessons.add(new Lesson(
                "gaze",
                Framing.FACE,
                Stream.of(Gaze.values())
                        .map(gaze -> new Example(gaze.id(), "", key -> key.gaze(gaze)))
                        .toList()));
        lessons.add(new Lesson(
                "affect",
                Framing.FACE,
                paradigm.emotions().stream()
                        .map(id -> new Example(id, "", key -> key.affect(Map.of(id, 1.0))))
                        .toList()));
        return lessons.stream().filter(lesson -> !lesson.examples().isEmpty()).toList();
    }

    private static Lesson poles(Paradigm paradigm, String group, List<Dimension> dimensions) {
        boolean manual = List.of("arm", "palm", "fingers").contains(group);
        Map<String, Double> base = new HashMap<>(manual ? HAND_UP : Map.of());
        base.putAll(group.equals("fingers") ? HAND_TURNED : Map.of());
        base.keySet().removeIf(id -> paradigm.find(id) < 0);
        List<Example> examples = new ArrayList<>();
        for (Dimension dimension : dimensions) {
            if (!manual || dimension.side() != Side.LEFT) {
                double reach = dimension.part().kind() == Part.Kind.PALM ? QUARTER_TURN : 1;
                examples.add(pole(dimension, dimension.lowest() * reach, dimension.low(), base));
                examples.add(pole(dimension, reach, dimension.high(), base));
            }
        }
        Framing framing =
                switch (group) {
                    case "face", "mouth", "head" -> Framing.FACE;
                    case "palm", "fingers" -> Framing.HANDS;
                    default -> Framing.SIGNING;
                };
        return new Lesson(group, framing, examples);
    }

    private static Example pole(Dimension dimension, double value, String meaning, Map<String, Double> base) {
        return new Example(
                dimension.id() + " = " + Numbers.format(value, 2),
                meaning,
                key -> key.values(base).value(dimension.id(), value));
    }
}
