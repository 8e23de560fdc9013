package mudra.api.puppet;

/** How much of the puppet a film shows. */
public enum Framing {
    /** From the waist to above the head. A resting hand may lie outside it. */
    SIGNING,
    /** From head to foot. */
    FULL,
    /** The head alone. */
    FACE,
    /** The space that the hands use while they sign. */
    HANDS
}
