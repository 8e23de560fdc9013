package mudra.notation.sign;

import java.util.List;

/**
 * One notated sign, whichever notation it came in.
 *
 * @param manual the parts that the hands make one after another; empty if they make none
 * @param speed 1 is normal, 2 takes half the time
 */
public record SignDescription(String gloss, List<Manual> manual, List<NonManual> nonManual, double speed) {}
