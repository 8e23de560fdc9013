package mudra.composer.internal.lookup;

import mudra.api.lexicon.Entry;
import mudra.api.lexicon.Lexicon;

/** An entry, and the lexicon that holds it. */
public record Match(Entry entry, Lexicon lexicon) {
    /** Returns the entry's sign language; empty if it is not known. */
    public String language() {
        return entry.language().isEmpty() ? lexicon.language() : entry.language();
    }
}
