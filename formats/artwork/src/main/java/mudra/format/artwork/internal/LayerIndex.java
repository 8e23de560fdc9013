package mudra.format.artwork.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.format.artwork.internal.read.Drawing;
import mudra.format.artwork.internal.read.Stratum;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/** A drawing's layers and groups, found by name or by a path such as {@code Group/Layer}. */
final class LayerIndex {
    private final Drawing drawing;
    private final Map<Stratum, String> paths = new LinkedHashMap<>();

    LayerIndex(Drawing drawing) {
        this.drawing = drawing;
        index(drawing.root(), "");
    }

    /** Returns them from the bottom up, each group before its layers. */
    Stream<Stratum> all() {
        return paths.keySet().stream();
    }

    private void index(Stratum group, String above) {
        for (Stratum layer : group.children()) {
            paths.put(layer, above + "/" + Text.fold(layer.name()));
            index(layer, above + "/" + Text.fold(layer.name()));
        }
    }

    /** Returns all that a name or a path means, or refuses it. */
    List<Stratum> find(String name) {
        List<Stratum> found = all().filter(layer -> isNamed(layer, name)).toList();
        if (found.isEmpty()) {
            throw new MudraException(
                    drawing.file(),
                    "there is no layer or group " + Text.quote(name),
                    Spelling.suggest(
                            name,
                            all().map(Stratum::name)
                                    .filter(known -> !known.isEmpty())
                                    .distinct()
                                    .toList()));
        }
        return found;
    }

    boolean isNamed(Stratum layer, String name) {
        return paths.getOrDefault(layer, "").endsWith("/" + Text.fold(name));
    }

    Stratum picked(String name, Notes notes) {
        List<Stratum> found = find(name);
        if (!found.stream().allMatch(layer -> holds(found.get(0), layer))) {
            notes.add(
                    drawing.file(),
                    found.size() + " layers are named " + Text.quote(name)
                            + ", and the lowest is taken; write Group/Layer for another");
        }
        return found.get(0);
    }

    static boolean holds(Stratum group, Stratum layer) {
        return group.equals(layer) || group.children().stream().anyMatch(child -> holds(child, layer));
    }
}
