package mudra.motion;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Ease;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Gaze;
import mudra.api.paradigm.Paradigm;

/**
 * A part of a pose, which has keys of its own, and the columns of its track.
 *
 * @param dimensions empty for the visemes, the affect and the gaze
 * @param ids the name of each column
 */
public record PartLayout(Paradigm paradigm, Kind kind, List<Dimension> dimensions, List<String> ids) {
    private static final Set<String> HAND_GROUPS = Set.of("arm", "palm", "fingers");

    /** What a part's columns hold. */
    public enum Kind {
        /** The wrist's x, y and z, and then the arm's other values. Only an arm has anchors and contacts. */
        ARM,
        /** The vector part of a rotation. */
        PALM,
        /** The other values of one hand. */
        FINGERS,
        /** The values of any other part, such as the head. */
        VALUES,
        /** A weight for each viseme. */
        VISEME,
        /** A weight for each emotion. */
        AFFECT,
        /** The ordinal of a {@link Gaze}. */
        GAZE
    }

    /** Returns the parts of a paradigm, always in the same order. */
    public static List<PartLayout> of(Paradigm paradigm) {
        List<PartLayout> parts = new ArrayList<>();
        paradigm.dimensions().stream()
                .collect(Collectors.groupingBy(Dimension::part, LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(own -> parts.add(new PartLayout(
                        paradigm,
                        kindOf(own.get(0)),
                        own,
                        own.stream().map(Dimension::id).toList())));
        parts.add(new PartLayout(paradigm, Kind.VISEME, List.of(), paradigm.visemes()));
        parts.add(new PartLayout(paradigm, Kind.AFFECT, List.of(), paradigm.emotions()));
        parts.add(new PartLayout(paradigm, Kind.GAZE, List.of(), List.of("eye_lookat")));
        return parts;
    }

    private static Kind kindOf(Dimension first) {
        return switch (first.part().kind()) {
            case ARM -> Kind.ARM;
            case PALM -> Kind.PALM;
            case VALUES -> first.side() != null && HAND_GROUPS.contains(first.group()) ? Kind.FINGERS : Kind.VALUES;
        };
    }

    /** Tells whether this is an arm, a palm or fingers. */
    public boolean isManual() {
        return kind == Kind.ARM || kind == Kind.PALM || kind == Kind.FINGERS;
    }

    /** Returns the side of a manual part. */
    public Side side() {
        return Objects.requireNonNull(dimensions.get(0).side());
    }

    /** Returns the part at its defaults, at the time 0. */
    public Stop rest() {
        double[] values = new double[ids.size()];
        for (int i = 0; i < dimensions.size(); i++) {
            values[i] = dimensions.get(i).defaultValue();
        }
        return new Stop(0, Ease.SMOOTH, false, values, Anchor.NONE, null, "");
    }

    /** Tells whether keys leave out the columns that nothing has named, so that blinks and breathing may use them. */
    public boolean isSparse() {
        return kind == Kind.FINGERS || kind == Kind.VALUES;
    }

    /** Returns the index in the paradigm of each dimension. */
    int[] indices() {
        return dimensions.stream()
                .mapToInt(dimension -> paradigm.indexOf(dimension.id()))
                .toArray();
    }
}
