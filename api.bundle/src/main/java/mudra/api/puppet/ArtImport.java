package mudra.api.puppet;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import mudra.api.base.Source;

/**
 * What to make of an artist's file.
 *
 * @param slot the one that the item fills, or {@code body} for a body
 * @param options those of the importer, such as {@code layer}; it refuses one that it lacks
 * @param mapping a file that says which layers are which parts
 */
public record ArtImport(Source art, String slot, Map<String, String> options, Optional<Source> mapping) {
    public ArtImport {
        options = Map.copyOf(options);
    }

    public static ArtImport of(Source art, String slot) {
        return new ArtImport(art, slot, Map.of(), Optional.empty());
    }

    public ArtImport withMapping(Source file) {
        return new ArtImport(art, slot, options, Optional.of(file));
    }

    public ArtImport withOption(String name, String value) {
        Map<String, String> more = new HashMap<>(options);
        more.put(name, value);
        return new ArtImport(art, slot, more, mapping);
    }
}
