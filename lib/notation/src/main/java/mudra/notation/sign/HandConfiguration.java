package mudra.notation.sign;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A handshape. Digits are numbered from 1, the thumb, to 5, the little finger.
 *
 * @param bend the bending of the selected fingers
 * @param digits the fingers named in place of the base's own; may be empty
 * @param bends the bendings of single digits
 * @param exempted digits that the base's rule leaves out
 * @param opposedFinger the finger that the thumb opposes or touches, or 0
 * @param thumbBetween empty, or the two fingers that the thumb lies between
 * @param thumbEnclosed the fingers close over the thumb
 * @param crossings digits that touch or cross another
 * @param second the shape is halfway to this one
 */
public record HandConfiguration(
        Base base,
        @Nullable Thumb thumb,
        @Nullable Bend bend,
        @Nullable Opening opening,
        List<Integer> digits,
        Map<Integer, Bend> bends,
        List<Integer> exempted,
        int opposedFinger,
        List<Integer> thumbBetween,
        boolean thumbEnclosed,
        List<Crossing> crossings,
        @Nullable HandConfiguration second) {

    /** The shapes that all others start from. In a pinch the thumb touches the fingers, and in a cee it faces them. */
    public enum Base {
        FIST("fist"),
        FLAT("flat"),
        INDEX("finger2"),
        TWO_FINGERS("finger23"),
        TWO_SPREAD("finger23spread"),
        FOUR_SPREAD("finger2345"),
        PINCH("pinch12"),
        PINCH_ALL("pinchall"),
        PINCH_OPEN("pinch12open"),
        CEE("cee12"),
        CEE_ALL("ceeall"),
        CEE_OPEN("cee12open");

        private final String tableName;

        Base(String tableName) {
            this.tableName = tableName;
        }

        /** Returns its name in the table of handshapes. */
        public String tableName() {
            return tableName;
        }
    }

    /** Where the thumb is, when not where the base has it. */
    public enum Thumb {
        OUT,
        ACROSS,
        OPPOSED
    }

    /** The gap between thumb and fingers in a cee or a pinch. */
    public enum Opening {
        TIGHT,
        SLACK
    }

    /** The flexion of a digit's joints from the knuckle out, each from 0 (straight) to 4 (full). */
    public record Bend(double base, double middle, double end) {
        public static final Bend STRAIGHT = new Bend(0, 0, 0);
        public static final Bend HALF_BENT = new Bend(2, 0, 0);
        public static final Bend BENT = new Bend(4, 0, 0);
        public static final Bend ROUND = new Bend(2, 2, 2);
        public static final Bend HOOKED = new Bend(0, 4, 4);
        public static final Bend DOUBLE_BENT = new Bend(4, 4, 0);
        public static final Bend DOUBLE_HOOKED = new Bend(4, 4, 4);
    }

    /** A digit that lies on a part (tip, nail, pad, midjoint, base, side) of another. */
    public record Crossing(int digit, int other, BodySite.Part part) {}

    /** A basic shape with nothing added. */
    public static HandConfiguration of(Base base) {
        return new HandConfiguration(
                base, null, null, null, List.of(), Map.of(), List.of(), 0, List.of(), false, List.of(), null);
    }
}
