package mudra.notation.internal.manual;

import mudra.api.base.Side;
import mudra.kinematics.Palms;
import mudra.notation.sign.HandConfiguration;
import mudra.notation.sign.Location;
import org.joml.Quaterniond;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * What the notation last said of a hand, which a change that names only a part builds on.
 *
 * @param palm degrees about the fingers, as for {@link Axes#around}
 */
record StatedHand(
        HandConfiguration shape,
        Vector3dc fingers,
        double palm,
        @Nullable Location location) {
    /** A flat hand that points out, with its palm to the midline. */
    static StatedHand unsaid(Side side) {
        return new StatedHand(HandConfiguration.of(HandConfiguration.Base.FLAT), Axes.OUT, 90 * side.sign(), null);
    }

    Quaterniond turn() {
        return Palms.facing(fingers, Axes.around(fingers, palm));
    }

    StatedHand at(Location place) {
        return new StatedHand(shape, fingers, palm, place);
    }
}
