package mudra.api.lexicon;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Signs by gloss. A plugin offers one as a service, or as a folder of files with {@code Mudra-Content: lexicon}. It may be
 * used from several threads.
 */
@ConsumerType
public interface Lexicon {
    /** Returns the name by which a user chooses it: a path, or an id. */
    String name();

    /** Returns the sign language's ISO 639-3 code, such as {@code ase}; empty if it is not known. */
    default String language() {
        return "";
    }

    /** Returns the glosses that make a question a wh question, beside those that Mudra knows for the language. */
    default List<String> whWords() {
        return List.of();
    }

    /** Returns all entries, the preferred of two for one gloss first. */
    List<Entry> entries();

    /** Returns the entries with a name that is the query, then those that start with it, then those that hold it. */
    default List<Entry> search(String query) {
        String wanted = Gloss.key(query);
        int unlike = 3;
        TreeMap<Integer, List<Entry>> byLikeness = entries().stream()
                .collect(Collectors.groupingBy(
                        entry -> entry.names().stream()
                                .flatMap(name -> Stream.of(name, Gloss.plain(name)))
                                .map(Gloss::key)
                                .mapToInt(key -> key.equals(wanted)
                                        ? 0
                                        : key.startsWith(wanted) ? 1 : key.contains(wanted) ? 2 : unlike)
                                .min()
                                .orElse(unlike),
                        TreeMap::new,
                        Collectors.toList()));
        Map<Integer, List<Entry>> found = byLikeness.headMap(unlike);
        return found.values().stream().flatMap(List::stream).toList();
    }
}
