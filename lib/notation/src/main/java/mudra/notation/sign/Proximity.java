package mudra.notation.sign;

/** How near a hand is to a site or to the other hand. */
public enum Proximity {
    TOUCH,
    CLOSE,
    MEDIUM,
    ARMEXTENDED,
    INTERLOCK,
    CROSS,
    BRUSHING
}
