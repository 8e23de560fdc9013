package mudra.notation.sign;

/**
 * Where the fingers would point if straight, with any in-between value resolved.
 *
 * @param relative the direction turns with the path of the movement
 */
public record Fingers(Direction direction, boolean relative) {}
