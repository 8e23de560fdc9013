package mudra.composer.internal.lookup;

import java.util.List;

/** A word's letters, and the characters that have none. */
public record Fingerspelling(List<Match> letters, String lacking) {
    public boolean isWhole() {
        return lacking.isEmpty();
    }
}
