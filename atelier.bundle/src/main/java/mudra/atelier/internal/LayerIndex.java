package mudra.atelier.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.io.drawing.Drawing;
import mudra.io.drawing.DrawingLayer;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/** A drawing's layers and groups, found by name or by a path such as {@code Group/Layer}. */
final class LayerIndex {
    private final Drawing drawing;
    private final Map<DrawingLayer, String> paths = new LinkedHashMap<>();

    LayerIndex(Drawing drawing) {
        this.drawing = drawing;
        index(drawing.root(), "");
    }

    /** Returns them from the bottom up, each group before its layers. */
    Stream<DrawingLayer> all() {
        return paths.keySet().stream();
    }

    private void index(DrawingLayer group, String above) {
        for (DrawingLayer layer : group.children()) {
            paths.put(layer, above + "/" + Text.fold(layer.name()));
            index(layer, above + "/" + Text.fold(layer.name()));
        }
    }

    /** Returns all that a name or a path means, or refuses it. */
    List<DrawingLayer> find(String name) {
        List<DrawingLayer> found = all().filter(layer -> isNamed(layer, name)).toList();
        if (found.isEmpty()) {
            throw new MudraException(
                    drawing.file(),
                    "there is no layer or group " + Text.quote(name),
                    Spelling.suggest(
                            name,
                            all().map(DrawingLayer::name)
                                    .filter(known -> !known.isEmpty())
                                    .distinct()
                                    .toList()));
        }
        return found;
    }

    boolean isNamed(DrawingLayer layer, String name) {
        return paths.getOrDefault(layer, "").endsWith("/" + Text.fold(name));
    }

    DrawingLayer picked(String name, Notes notes) {
        List<DrawingLayer> found = find(name);
        if (!found.stream().allMatch(layer -> holds(found.get(0), layer))) {
            notes.add(
                    drawing.file(),
                    found.size() + " layers are named " + Text.quote(name)
                            + ", and the lowest is taken; write Group/Layer for another");
        }
        return found.get(0);
    }

    static boolean holds(DrawingLayer group, DrawingLayer layer) {
        return group.equals(layer) || group.children().stream().anyMatch(child -> holds(child, layer));
    }
}
