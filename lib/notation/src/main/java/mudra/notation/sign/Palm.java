package mudra.notation.sign;

import org.jspecify.annotations.Nullable;

/**
 * The palm's turn about the finger direction, with any in-between value resolved.
 *
 * @param degrees as written for fingers that point out: 0 is up, 90 right and 180 down
 * @param relative the palm turns with the path of the movement
 * @param facing set when the notation gives a direction in space and no turn: the palm then
 *     faces as near to it as it can, and {@code degrees} means nothing
 */
public record Palm(
        double degrees, boolean relative, @Nullable Direction facing) {}
