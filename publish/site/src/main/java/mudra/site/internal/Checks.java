package mudra.site.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import mudra.api.lexicon.Lexicon;
import mudra.io.text.Gloss;

/** Gives each line of a {@code checked.txt} to one sign. Those that share a gloss are numbered as in a text. */
final class Checks {
    private final Map<String, String> lines = new HashMap<>();
    private final Map<String, Integer> twins = new HashMap<>();

    Checks(Lexicon lexicon) {
        lexicon.checkers().forEach((gloss, who) -> lines.put(Gloss.key(gloss), who));
    }

    /** Returns who has checked the next sign with this gloss. */
    Optional<String> next(String gloss) {
        String key = Gloss.key(gloss);
        int twin = twins.merge(key, 1, Integer::sum);
        return Optional.ofNullable(
                lines.getOrDefault(Gloss.key(gloss + "~" + twin), twin == 1 ? lines.get(key) : null));
    }
}
