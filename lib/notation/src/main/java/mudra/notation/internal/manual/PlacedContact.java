package mudra.notation.internal.manual;

import org.joml.Vector3dc;

/**
 * A point of a hand that was placed by a point of the body or of the other arm.
 *
 * @param offset of the mover from the target, in metres; the skin that touches is seldom just where a point is
 * @param closed the two touch, and are not merely near
 */
record PlacedContact(String mover, String target, Vector3dc offset, boolean closed) {}
