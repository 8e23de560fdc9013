package mudra.atelier.internal;

import java.awt.Rectangle;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import mudra.io.drawing.Cel;

/** The flattened artwork of each part. A side is {@code -l}, {@code -r} or empty. */
final class Parts {
    record Key(ArtPart part, String side) {
        String label() {
            return part.label() + side;
        }
    }

    private final Map<Key, Cel> cels =
            new TreeMap<>(Comparator.comparing(Key::part).thenComparing(Key::side));

    Cel get(ArtPart part) {
        return get(part, "");
    }

    Cel get(ArtPart part, String side) {
        return cels.getOrDefault(new Key(part, side), Cel.EMPTY);
    }

    boolean has(ArtPart part) {
        return cels.keySet().stream().anyMatch(key -> key.part == part);
    }

    boolean hasArm(String side) {
        return cels.keySet().stream().anyMatch(key -> key.side.equals(side) && key.part != ArtPart.HAND);
    }

    Cel take(ArtPart part, String side) {
        return Objects.requireNonNullElse(cels.remove(new Key(part, side)), Cel.EMPTY);
    }

    /** Lays paint over what the part has already. */
    void add(ArtPart part, String side, Cel cel) {
        if (!cel.isEmpty()) {
            cels.merge(new Key(part, side), cel, Cel::under);
        }
    }

    Map<Key, Cel> all() {
        return cels;
    }

    Rectangle bulk() {
        return cels.values().stream().map(Cel::bulk).reduce(Rectangle::union).orElse(new Rectangle());
    }
}
