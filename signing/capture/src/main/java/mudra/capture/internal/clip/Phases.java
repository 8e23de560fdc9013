package mudra.capture.internal.clip;

import java.util.BitSet;
import java.util.Optional;
import mudra.api.clip.Contact;

/** Divides one arm's frames into touches, free movement, and the keyless blends between them. */
final class Phases {
    private final Nearness nearness;
    private final BitSet touching = new BitSet();
    private final BitSet blending = new BitSet();

    /** {@code shortest} and {@code blend} are in frames. */
    Phases(Nearness nearness, int frames, double shortest, int blend) {
        this.nearness = nearness;
        int start = 0;
        int lastEnd = -frames - blend;
        for (int end = 1; end <= frames; end++) {
            if (end < frames && pair(end).equals(pair(start))) {
                continue;
            }
            int first = Math.max(start, lastEnd + blend);
            if (!pair(start).isEmpty() && end - start >= Math.min(shortest, frames) && first < end) {
                touching.set(first, end);
                blending.set(Math.max(0, first - blend), first);
                blending.set(end, end + blend);
                lastEnd = end;
            }
            start = end;
        }
        // A touch that nearly reaches an end of the recording leaves no room to blend, but the ends need keys.
        blending.clear(0);
        blending.clear(frames - 1);
    }

    boolean hasKey(int frame) {
        return touching.get(frame) || !blending.get(frame);
    }

    Optional<Contact> contact(int frame) {
        return touching.get(frame) ? nearness.contact(frame) : Optional.empty();
    }

    private String pair(int frame) {
        return nearness.contact(frame)
                .map(contact -> contact.mover() + " " + contact.target())
                .orElse("");
    }
}
