package mudra.api.paradigm;

import mudra.api.rig.RigPoint;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * What one key says of an arm's place, with its points looked up on the rig.
 *
 * @param hand the key's values for the wrist's x, y and z
 * @param anchor null if the arm is measured from the neck
 * @param touch null if the key has no contact
 */
public record ArmKey(
        Vector3dc hand,
        @Nullable RigPoint anchor,
        double anchorWeight,
        @Nullable Touch touch) {
    /**
     * A contact.
     *
     * @param offset from the target, in hand lengths along the body's axes, x outward
     */
    public record Touch(RigPoint mover, RigPoint target, Vector3dc offset) {}
}
