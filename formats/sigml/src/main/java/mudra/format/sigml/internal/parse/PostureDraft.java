package mudra.format.sigml.internal.parse;

import java.util.function.Consumer;
import java.util.stream.Stream;
import mudra.notation.sign.Fingers;
import mudra.notation.sign.HandConfiguration;
import mudra.notation.sign.HandRelation;
import mudra.notation.sign.Location;
import mudra.notation.sign.Palm;
import mudra.notation.sign.Posture;
import mudra.notation.sign.Sided;
import org.jspecify.annotations.Nullable;

/** A posture that is being gathered. */
final class PostureDraft {
    Sided<HandConfiguration> shape = Sided.none();
    Sided<Fingers> fingers = Sided.none();
    Sided<Palm> palm = Sided.none();
    Sided<Location> location = Sided.none();

    @Nullable
    HandRelation constellation;

    /** Puts two hands' postures together. */
    static Posture split(Posture dominant, Posture other) {
        return new Posture(
                each(dominant.shape(), other.shape()),
                each(dominant.fingers(), other.fingers()),
                each(dominant.palm(), other.palm()),
                each(dominant.location(), other.location()),
                dominant.relation() != null ? dominant.relation() : other.relation());
    }

    private boolean clashes(Posture more) {
        return clash(shape, more.shape())
                || clash(fingers, more.fingers())
                || clash(palm, more.palm())
                || clash(location, more.location())
                || (constellation != null && more.relation() != null);
    }

    /** Adds a posture, with a note if it says something that is said already. */
    void add(Posture more, Consumer<String> notes) {
        if (clashes(more)) {
            notes.accept("the posture is given twice here, and the later was used");
        }
        add(more);
    }

    /** Adds what a posture says. Where both say something, the new one wins. */
    void add(Posture more) {
        shape = merge(shape, more.shape());
        fingers = merge(fingers, more.fingers());
        palm = merge(palm, more.palm());
        location = merge(location, more.location());
        if (more.relation() != null) {
            constellation = more.relation();
        }
    }

    Posture build() {
        return new Posture(shape, fingers, palm, location, constellation);
    }

    private static <T> Sided<T> each(Sided<T> dominant, Sided<T> other) {
        return dominant.isEmpty() && other.isEmpty()
                ? Sided.none()
                : Sided.each(dominant.forHand(true), other.forHand(false));
    }

    private static <T> boolean clash(Sided<T> old, Sided<T> more) {
        return Stream.of(true, false).anyMatch(hand -> old.forHand(hand) != null && more.forHand(hand) != null);
    }

    private static <T> Sided<T> merge(Sided<T> old, Sided<T> more) {
        if (more.isEmpty()) {
            return old;
        }
        if (old.isEmpty() || !more.split()) {
            return more;
        }
        return Sided.each(
                more.dominant() != null ? more.dominant() : old.dominant(),
                more.nonDominant() != null ? more.nonDominant() : old.forHand(false));
    }
}
