package mudra.motion;

import java.util.Objects;
import mudra.api.clip.Anchor;
import mudra.api.clip.Contact;
import mudra.api.clip.Ease;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * All that one part is at one time, with nothing left to inherit.
 *
 * @param ease how the part arrives
 * @param still whether the part comes to a stand here
 * @param values one for each column of the part. Stops share these arrays, so they must never be changed.
 * @param anchor {@link Anchor#NONE} unless the part is an anchored arm
 * @param place the file and line of its key, for messages
 */
@SuppressWarnings("ArrayRecordComponent") // A long recording has millions of values.
public record Stop(
        double time,
        Ease ease,
        boolean still,
        double[] values,
        Anchor anchor,
        @Nullable Contact contact,
        String place) {
    /** Returns the same stop at another time. */
    public Stop at(double newTime) {
        return timed(newTime, ease, still);
    }

    Stop timed(double newTime, Ease arrival, boolean stands) {
        return new Stop(newTime, arrival, stands, values, anchor, contact, place);
    }

    public Stop withValues(double[] newValues) {
        return new Stop(time, ease, still, newValues, anchor, contact, place);
    }

    /** Returns the first three values: the place of an arm's wrist, or the turn of a palm. */
    public Vector3d vector() {
        return new Vector3d(values);
    }

    public Stop withVector(Vector3dc vector) {
        double[] changed = values.clone();
        changed[0] = vector.x();
        changed[1] = vector.y();
        changed[2] = vector.z();
        return withValues(changed);
    }

    /** Returns an arm's stop with another anchor and contact. */
    public Stop withOrigin(Anchor newAnchor, @Nullable Contact newContact) {
        return new Stop(time, ease, still, values, newAnchor, newContact, place);
    }

    public boolean isAnchored() {
        return !anchor.point().isEmpty();
    }

    /** Returns the point of the body that an arm follows; empty if there is none. */
    public String point() {
        return contact == null ? anchor.point() : contact.target();
    }

    /** Tells whether two stops have the same anchor and contact, so that their values can be blended. */
    public boolean sharesOrigin(Stop other) {
        return anchor.equals(other.anchor) && Objects.equals(contact, other.contact);
    }
}
