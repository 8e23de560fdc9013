package mudra.notation.sign;

import org.jspecify.annotations.Nullable;

/** How the two hands stand to each other, and by which part of each (or of its arm), if said. */
public record HandRelation(
        @Nullable BodySite dominant,
        @Nullable BodySite nonDominant,
        @Nullable Proximity contact) {}
