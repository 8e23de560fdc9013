package mudra.composer.internal.lookup;

import java.util.List;
import java.util.Optional;
import mudra.io.text.Bundled;

/**
 * A written language in which signs are glossed.
 *
 * @param code its ISO 639-1 code
 * @param signLanguages the ISO 639-3 codes of the sign languages that are glossed in it
 * @param sides the words for left, right, east and west
 */
public record GlossLanguage(String code, List<String> signLanguages, List<String> whWords, List<String> sides) {
    static final List<GlossLanguage> ALL = Bundled.text(GlossLanguage.class, "gloss-languages.tsv")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.split("\t"))
            .map(cells -> new GlossLanguage(cells[0], words(cells[1]), words(cells[2]), words(cells[3])))
            .toList();

    static Optional<GlossLanguage> of(String signLanguage) {
        return ALL.stream()
                .filter(written -> written.signLanguages.contains(signLanguage))
                .findFirst();
    }

    /** Tells whether a word names a side in any language. Mirrored, its sign would name the other side. */
    public static boolean namesSide(String word) {
        return ALL.stream().flatMap(written -> written.sides.stream()).anyMatch(word::equalsIgnoreCase);
    }

    private static List<String> words(String cell) {
        return List.of(cell.split(" "));
    }
}
