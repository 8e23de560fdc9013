package mudra.composer.internal.text;

import java.util.List;
import mudra.composer.internal.lookup.Fingerspelling;
import mudra.composer.internal.lookup.Match;

/** A word, phrase or punctuation mark of a text, and how it is shown. */
public sealed interface Unit {
    /** {@code rivals} are all the signs that the words fit, if the text does not say which it means. */
    record Signed(String typed, Match match, List<Match> rivals) implements Unit {}

    /** {@code asked} says that the text asks for spelling. */
    record Spelled(String typed, Fingerspelling spelling, boolean asked) implements Unit {}

    record Missing(String typed, String lacking) implements Unit {}

    record Punctuation(String key) implements Unit {}
}
