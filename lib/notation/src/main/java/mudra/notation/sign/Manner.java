package mudra.notation.sign;

/**
 * How a motion is made.
 *
 * @param speed a further factor, 1 when unsaid
 */
public record Manner(boolean fast, boolean slow, boolean tense, boolean rest, boolean halt, double speed) {
    public static final Manner PLAIN = new Manner(false, false, false, false, false, 1);
}
