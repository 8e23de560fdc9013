package mudra.composer.internal.motion;

import java.util.Set;
import mudra.api.base.Side;
import mudra.api.clip.Key;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Part;
import org.jspecify.annotations.Nullable;

/**
 * A part of a pose, which moves from sign to sign by itself.
 *
 * @param hand the side of an arm, a palm or fingers; null for any other part
 */
record Lane(String id, Part.Kind kind, @Nullable Side hand) {
    static final Lane VISEME = new Lane("viseme", Part.Kind.VALUES, null);
    static final Lane AFFECT = new Lane("affect", Part.Kind.VALUES, null);
    static final Lane GAZE = new Lane("gaze", Part.Kind.VALUES, null);
    private static final Set<String> HAND_GROUPS = Set.of("arm", "palm", "fingers");

    static Lane of(Dimension dimension) {
        return new Lane(
                dimension.part().id(),
                dimension.part().kind(),
                HAND_GROUPS.contains(dimension.group()) ? dimension.side() : null);
    }

    /** Returns the lane of a key that names one part. */
    static Lane of(Key key, Paradigm paradigm) {
        if (key.values().isEmpty()) {
            return key.viseme().isPresent() ? VISEME : key.affect().isPresent() ? AFFECT : GAZE;
        }
        return of(paradigm.dimensions()
                .get(paradigm.indexOf(key.values().keySet().iterator().next())));
    }

    boolean isArm(Side side) {
        return kind == Part.Kind.ARM && hand == side;
    }
}
