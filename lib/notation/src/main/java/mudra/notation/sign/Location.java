package mudra.notation.sign;

import org.jspecify.annotations.Nullable;

/**
 * Where a hand is. A site on an arm or a hand is on the other one.
 *
 * @param contact null is the usual distance in front of the site
 * @param by the part of the located hand that is there, if said
 * @param behind the hand is behind the site
 */
public record Location(
        BodySite site,
        @Nullable Proximity contact,
        @Nullable BodySite by,
        boolean behind) {}
