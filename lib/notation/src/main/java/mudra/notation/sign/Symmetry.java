package mudra.notation.sign;

/**
 * Which hands sign, and how the non-dominant one follows what is written once for both.
 *
 * @param bothHands a symmetry is stated. Without one, a split posture or motion still uses both.
 * @param leftRight motion is mirrored left to right; with no flag it is parallel
 * @param nonDominant the non-dominant hand signs alone
 */
public record Symmetry(
        boolean bothHands, boolean leftRight, boolean upDown, boolean outIn, boolean outOfPhase, boolean nonDominant) {
    public static final Symmetry NONE = new Symmetry(false, false, false, false, false, false);
}
