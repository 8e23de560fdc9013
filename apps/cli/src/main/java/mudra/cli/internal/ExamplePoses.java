package mudra.cli.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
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
import mudra.kinematics.ArmDimensions;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The poses that show what each of a paradigm's dimensions and conditions does, by group. */
final class ExamplePoses {
    /** ±1 on a palm's axis are the same half turn, so a quarter turn stands for each pole. */
    private static final double QUARTER_TURN = 0.707;

    /** The right wrist's values before the shoulder. */
    private static final Vector3dc HAND_UP = new Vector3d(0.4, -0.3, 0.5);

    /** Turns the palm a little from the viewer, so that a finger that bends to or from the viewer is seen to. */
    private static final double HAND_TURN = -0.3;

    /** One pose. {@code pose} adds to a key that has everything at rest. */
    record Example(String label, String detail, Consumer<Key.Builder> pose) {}

    record Group(String name, Framing framing, List<Example> examples) {}

    private ExamplePoses() {}

    static List<Group> of(Paradigm paradigm) {
        Map<String, List<Dimension>> groups = paradigm.dimensions().stream()
                .collect(Collectors.groupingBy(Dimension::group, LinkedHashMap::new, Collectors.toList()));
        List<Group> all = new ArrayList<>();
        groups.forEach((group, dimensions) -> all.add(poles(paradigm, group, dimensions)));
        all.add(faces("viseme", paradigm.visemes(), id -> id, (key, id) -> key.viseme(Map.of(id, 1.0))));
        all.add(faces("gaze", List.of(Gaze.values()), Gaze::id, Key.Builder::gaze));
        all.add(faces("affect", paradigm.emotions(), id -> id, (key, id) -> key.affect(Map.of(id, 1.0))));
        return all.stream().filter(each -> !each.examples().isEmpty()).toList();
    }

    private static <T> Group faces(
            String name, List<T> choices, Function<T, String> id, BiConsumer<Key.Builder, T> pose) {
        Stream<Example> examples =
                choices.stream().map(each -> new Example(id.apply(each), "", key -> pose.accept(key, each)));
        return new Group(name, Framing.FACE, examples.toList());
    }

    private static Group poles(Paradigm paradigm, String group, List<Dimension> dimensions) {
        boolean manual = List.of("arm", "palm", "fingers").contains(group);
        Map<String, Double> base = new HashMap<>();
        if (manual) {
            base.putAll(ArmDimensions.wrist(Side.RIGHT, HAND_UP));
            base.putAll(ArmDimensions.palm(Side.RIGHT, new Vector3d(0, group.equals("fingers") ? HAND_TURN : 0, 0)));
        }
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
        return new Group(group, framing, examples);
    }

    private static Example pole(Dimension dimension, double value, String meaning, Map<String, Double> base) {
        return new Example(
                dimension.id() + " = " + Numbers.format(value, 2),
                meaning,
                key -> key.values(base).value(dimension.id(), value));
    }
}
