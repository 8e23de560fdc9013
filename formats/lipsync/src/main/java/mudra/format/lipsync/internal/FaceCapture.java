package mudra.format.lipsync.internal;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.clip.ReadContext;
import mudra.api.paradigm.Gaze;
import mudra.io.text.Numbers;
import mudra.kinematics.MorphDrive;
import mudra.kinematics.Scalars;
import org.jspecify.annotations.Nullable;

/** Turns frames of ARKit weights, in order, into keys for the face, the mouth and the gaze. */
final class FaceCapture {
    /** The weight at which a glance starts. Someone who looks at a phone's screen stays below it. */
    private static final double GLANCE_STARTS = 0.5;

    private static final double GLANCE_ENDS = 0.4;

    /** A weight this far outside 0 to 1 is in some other unit. */
    private static final double MOST_OVERSHOOT = 1;

    private static final Map<Gaze, List<String>> GLANCES = new EnumMap<>(Map.of(
            Gaze.LEFT, List.of("eyeLookOutLeft", "eyeLookInRight"),
            Gaze.RIGHT, List.of("eyeLookInLeft", "eyeLookOutRight"),
            Gaze.UP, List.of("eyeLookUpLeft", "eyeLookUpRight"),
            Gaze.DOWN, List.of("eyeLookDownLeft", "eyeLookDownRight")));

    private final ReadContext context;
    private final List<String> columns;
    private final List<String> morphs;
    private final int[] morphOfColumn;
    private final MorphInverse inverse;
    private final boolean tracksEyes;
    private @Nullable Gaze gaze;
    private int clamped;

    /** {@code columns} names the weights of a frame, as the paradigm spells them. */
    FaceCapture(List<String> columns, ReadContext context) {
        this.context = context;
        this.columns = columns;
        morphs = context.paradigm().morphs();
        morphOfColumn = columns.stream().mapToInt(this::indexOf).toArray();
        inverse = new MorphInverse(context.paradigm(), morph -> columns.contains(morphs.get(morph)));
        tracksEyes = GLANCES.values().stream().anyMatch(columns::containsAll);
    }

    Key.Builder key(double time, String place, double[] frame) {
        double[] weights = new double[morphs.size()];
        for (int i = 0; i < frame.length; i++) {
            double weight = Scalars.clamp(frame[i], 0, 1);
            if (Math.abs(weight - frame[i]) > MOST_OVERSHOOT) {
                throw new MudraException(
                        place, columns.get(i) + " is " + Numbers.format(frame[i]), "Give weights from 0 to 1.");
            }
            clamped += weight == frame[i] ? 0 : 1;
            weights[morphOfColumn[i]] = weight;
        }
        closeLips(weights);
        Key.Builder key = Key.at(time).place(place).ease(Ease.LINEAR).values(inverse.values(weights));
        Gaze next = gazeOf(weights);
        if (tracksEyes && next != gaze) {
            gaze = next;
            key.gaze(next);
        }
        return key;
    }

    Clip clip(Source source, List<Key> keys) {
        if (clamped > 0) {
            context.notes().add(source.name(), "weights outside 0 to 1 were clamped: " + clamped);
        }
        return new Clip(source.name(), context.paradigm().id(), keys, List.of());
    }

    /** ARKit shuts the lips over an open jaw when mouthClose reaches jawOpen. Here only the jaw can shut them. */
    private void closeLips(double[] weights) {
        int jaw = indexOf("jawOpen");
        double close = weights[indexOf("mouthClose")];
        weights[jaw] = weights[jaw] > close ? weights[jaw] - close * close / weights[jaw] : 0;
    }

    private Gaze gazeOf(double[] weights) {
        Gaze best = Gaze.FRONT;
        double most = 0;
        for (Map.Entry<Gaze, List<String>> glance : GLANCES.entrySet()) {
            double weight = glance.getValue().stream()
                    .mapToDouble(morph -> weights[indexOf(morph)])
                    .average()
                    .orElseThrow();
            double excess = weight - (glance.getKey() == gaze ? GLANCE_ENDS : GLANCE_STARTS);
            if (excess > most) {
                most = excess;
                best = glance.getKey();
            }
        }
        return best;
    }

    private int indexOf(String morph) {
        return MorphDrive.indexOf(context.paradigm(), morph);
    }
}
