package mudra.notation.sign;

import org.jspecify.annotations.Nullable;

/**
 * A value written once, or once for each hand. Null means unsaid.
 *
 * @param dominant the dominant hand's value or, when not split, the only one
 * @param nonDominant null unless split; then taken as written, with no mirroring
 */
public record Sided<T>(@Nullable T dominant, @Nullable T nonDominant, boolean split) {
    public static <T> Sided<T> none() {
        return new Sided<>(null, null, false);
    }

    public static <T> Sided<T> of(@Nullable T value) {
        return new Sided<>(value, null, false);
    }

    public static <T> Sided<T> each(@Nullable T dominant, @Nullable T nonDominant) {
        return new Sided<>(dominant, nonDominant, true);
    }

    public boolean isEmpty() {
        return dominant == null && nonDominant == null;
    }

    /** What is written for one hand: its own value if split, or else the only one. */
    public @Nullable T forHand(boolean isDominant) {
        return isDominant || !split ? dominant : nonDominant;
    }
}
