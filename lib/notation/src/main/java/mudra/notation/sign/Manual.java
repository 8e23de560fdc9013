package mudra.notation.sign;

import java.util.List;

/**
 * A starting posture and the motions that follow it in sequence.
 *
 * @param holdover what the posture leaves unsaid stays as the part before left it
 */
public record Manual(Symmetry symmetry, Posture posture, List<Movement> motions, boolean holdover) {}
