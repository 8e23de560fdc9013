package mudra.puppet.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import mudra.api.base.Content;
import mudra.api.base.Notes;
import mudra.api.puppet.WardrobeEntry;
import mudra.io.file.FolderContent;

/** The built-in wardrobe, as the build has baked it. */
final class BuiltIn {
    static final Path ROOT = Path.of(System.getProperty("mudra.root"));
    static final List<Content> WARDROBES = List.of(at(ROOT.resolve("content/wardrobe/target/classes/wardrobe")));
    private static final List<WardrobeEntry> ENTRIES = new PuppetDresser().entries(WARDROBES);

    private BuiltIn() {}

    static FolderContent at(Path folder) {
        return FolderContent.listed("wardrobe", folder, Notes.IGNORED);
    }

    /** Returns the ids of all that fills a slot, or that is a {@code body} or a {@code look}. */
    static List<String> filling(String slot) {
        return ids(slots -> slots.contains(slot));
    }

    static List<String> items() {
        return ids(slots -> !slots.contains("body") && !slots.contains("look"));
    }

    private static List<String> ids(Predicate<List<String>> slots) {
        List<String> ids = ENTRIES.stream()
                .filter(entry -> slots.test(entry.slots()))
                .map(WardrobeEntry::id)
                .toList();
        assertThat(ids).isNotEmpty();
        return ids;
    }
}
