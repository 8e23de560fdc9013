package mudra.notation.sign;

import java.util.List;
import java.util.Map;
import mudra.api.paradigm.Gaze;
import org.jspecify.annotations.Nullable;

/**
 * What one channel of the face or body does during a sign.
 *
 * @param steps one after another; the actions of a step are made together
 * @param fitted the tier takes just as long as the manual part
 */
public record NonManual(List<List<Action>> steps, boolean fitted) {
    /** What an action moves. */
    public enum Kind {
        SHOULDER,
        BODY,
        HEAD,
        GAZE,
        BROWS,
        LIDS,
        NOSE,
        MOUTH_GESTURE,
        MOUTH_PICTURE,
        EXTRA
    }

    /** One thing that the face or body does. */
    public sealed interface Action {
        Kind kind();

        /** Returns its size, where 1 is the usual. */
        double amount();

        /** Returns its speed, where 1 is the usual. */
        double speed();
    }

    /**
     * A movement through some frames, evenly spaced. A single frame is a posture that is held.
     *
     * @param seconds at the usual speed
     */
    public record Gesture(Kind kind, List<Frame> frames, double seconds, double amount, double speed)
            implements Action {}

    /** Values of dimensions, a mix of visemes, and perhaps a gaze. */
    public record Frame(
            Map<String, Double> values,
            Map<String, Double> visemes,
            @Nullable Gaze gaze) {}

    /** A text that is mouthed, in a language or a phonetic alphabet that can be pronounced. */
    public record Mouthing(String text, String language, double amount, double speed) implements Action {
        @Override
        public Kind kind() {
            return Kind.MOUTH_PICTURE;
        }
    }
}
