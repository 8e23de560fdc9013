package mudra.notation.sign;

import java.util.List;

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

    /**
     * A coded movement, or a mouth picture in SAMPA.
     *
     * @param amount 1 is the usual size
     * @param speed 1 is the usual speed
     */
    public record Action(Kind kind, String code, double amount, double speed) {}
}
