package mudra.notation.sign;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named spot on the head, the trunk, an arm or a hand.
 *
 * @param digits for a part of a digit, which ones (1 is the thumb); empty leaves it to the shape
 * @param second the spot is halfway to this one
 */
public record BodySite(
        Part part,
        @Nullable Side side,
        List<Integer> digits,
        @Nullable BodySite second) {
    /** The parts. DIGIT is a finger named with no part of it. */
    public enum Part {
        NEUTRALSPACE,
        HEAD,
        HEADTOP,
        FOREHEAD,
        EYEBROWS,
        EYES,
        NOSE,
        NOSTRILS,
        EAR,
        EARLOBE,
        CHEEK,
        LIPS,
        UPPERLIP,
        LOWERLIP,
        TONGUE,
        TEETH,
        UPPERTEETH,
        LOWERTEETH,
        CHIN,
        UNDERCHIN,
        NECK,
        SHOULDERTOP,
        SHOULDERS,
        CHEST,
        STOMACH,
        BELOWSTOMACH,
        UPPERARM,
        ELBOW,
        ELBOWINSIDE,
        LOWERARM,
        WRISTBACK,
        WRISTPULSE,
        THUMBBALL,
        PALM,
        HANDBACK,
        THUMBSIDE,
        PINKYSIDE,
        DIGIT,
        TIP,
        NAIL,
        PAD,
        MIDJOINT,
        BASE,
        SIDE;

        public boolean onArm() {
            return compareTo(UPPERARM) >= 0 && compareTo(LOWERARM) <= 0;
        }

        public boolean onHand() {
            return compareTo(WRISTBACK) >= 0;
        }

        public boolean onDigit() {
            return compareTo(DIGIT) >= 0;
        }
    }

    /** A side of a part. Left and right are a right-handed signer's. */
    public enum Side {
        LEFT_BESIDE,
        LEFT_AT,
        RIGHT_AT,
        RIGHT_BESIDE,
        FRONT,
        BACK,
        DORSAL,
        PALMAR,
        RADIAL,
        ULNAR
    }

    public static BodySite of(Part part) {
        return new BodySite(part, null, List.of(), null);
    }
}
