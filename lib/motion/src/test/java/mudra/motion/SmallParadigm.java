package mudra.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.clip.Clip;
import mudra.api.clip.Key;
import mudra.api.paradigm.Condition;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Part;
import mudra.api.paradigm.Settings;
import mudra.api.paradigm.Tunable;
import mudra.kinematics.ArmDimensions;
import org.joml.Vector3d;

/** A paradigm of two arms, a left palm and a head, and short ways to write and sample its clips. */
final class SmallParadigm implements Paradigm {
    static final Paradigm PARADIGM = new SmallParadigm();

    private final List<Dimension> dimensions = new ArrayList<>();

    private SmallParadigm() {
        for (Side side : Side.BOTH) {
            Part arm = new Part(side.id("arm"), Part.Kind.ARM);
            ArmDimensions.wrist(side, new Vector3d(0.3, -0.9, 0.2)).forEach((id, rest) -> add(id, "arm", arm, rest));
            add(ArmDimensions.spread(side), "arm", arm, 0.1);
        }
        ArmDimensions.palm(Side.LEFT).forEach(id -> add(id, "palm", new Part("palm_l", Part.Kind.PALM), 0));
        Stream.of("h_yaw", "h_pitch", "h_roll").forEach(id -> add(id, "head", new Part("head", Part.Kind.VALUES), 0));
    }

    private void add(String id, String group, Part part, double rest) {
        Side side = Side.ofId(id).orElse(null);
        dimensions.add(new Dimension(id, group, part, side, "", "", "", -1, 1, side == null, rest, id.equals("h_yaw")));
    }

    static Key.Builder key(double time, String id, double value) {
        return Key.at(time).value(id, value);
    }

    static Clip clip(Key.Builder... keys) {
        return new Clip("test", "small", Stream.of(keys).map(Key.Builder::build).toList(), List.of());
    }

    static Timeline timeline(Key.Builder... keys) {
        return timeline(clip(keys));
    }

    static Timeline timeline(Clip clip) {
        return Timeline.of(clip, PARADIGM, note -> {});
    }

    /** Returns the track that has a column. */
    static Track track(Timeline timeline, String id) {
        return timeline.tracks().all().stream()
                .filter(track -> track.part().ids().contains(id))
                .findFirst()
                .orElseThrow();
    }

    static double value(Timeline timeline, double time, String id) {
        Track track = track(timeline, id);
        Cursor cursor = new Cursor(track);
        cursor.moveTo(time);
        return cursor.value(track.part().ids().indexOf(id));
    }

    @Override
    public String id() {
        return "small";
    }

    @Override
    public List<Dimension> dimensions() {
        return dimensions;
    }

    @Override
    public int find(String dimensionId) {
        return dimensions.stream().map(Dimension::id).toList().indexOf(dimensionId);
    }

    @Override
    public int indexOf(String dimensionId) {
        return find(dimensionId);
    }

    @Override
    public List<Condition> conditions() {
        return List.of();
    }

    @Override
    public List<String> visemes() {
        return List.of("viseme_PP", "viseme_aa");
    }

    @Override
    public List<String> emotions() {
        return List.of("joy", "anger");
    }

    @Override
    public List<String> morphs() {
        return List.of();
    }

    @Override
    public Settings settings() {
        return new ShorterArc();
    }

    @Override
    public List<Tunable> tunables() {
        return List.of();
    }

    /** The settings of a palm that always turns the shorter way. */
    private static final class ShorterArc implements Settings {
        @Override
        public List<String> names() {
            return List.of();
        }

        @Override
        public Settings group(String name) {
            return this;
        }

        @Override
        public double number(String name) {
            return 180;
        }

        @Override
        public double[] numbers(String name) {
            return new double[] {0, 0, 0, 1};
        }

        @Override
        public String word(String name) {
            return "";
        }

        @Override
        public List<String> words(String name) {
            return List.of();
        }
    }
}
