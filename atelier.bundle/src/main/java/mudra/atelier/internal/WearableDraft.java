package mudra.atelier.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mudra.api.draw.ColorPair;
import mudra.io.drawing.ArtLayer;
import mudra.io.drawing.Cel;
import mudra.io.text.Colors;
import mudra.kinematics.Scalars;

/** An item or a body in the making: its JSON, in the drawing's pixels, and its artwork. */
final class WearableDraft {
    private static final int MOST_PIXELS = 2_500_000;
    private static final double CELL_MILLIMETRES = 12;

    final ObjectNode json = JsonNodeFactory.instance.objectNode();
    final List<ArtLayer> artwork = new ArrayList<>();
    final BodyPlacement placement;
    private final Map<String, ColorPair> painted;

    WearableDraft(String format, SortedArt art, BodyPlacement placement) {
        this.placement = placement;
        painted = new HashMap<>(art.mapping().painted);
        String comment = ImportFolder.STAMP + " " + art.file().replaceFirst(".*[/\\\\]", "") + ".";
        json.put("format", format).put("comment", comment).put("scale", round(placement.scale()));
        json.set("origin", numbers(placement.midline(), placement.floor()));
    }

    /** Returns the two colours that a pair is painted in. The first artwork to ask decides them. */
    ColorPair pair(String name, Cel art) {
        return painted.computeIfAbsent(name, key -> Tones.find(art));
    }

    /** Makes the item or body bring a pair, in the colours that it is painted in. */
    void bring(String name, Cel art) {
        json.withObjectProperty("colors").set(name, colours(pair(name, art)));
    }

    ObjectNode bone(String name, Point2D pivot) {
        return json.withObjectProperty("bones").putObject(name).set("pivot", place(pivot));
    }

    void line(String name, List<Point2D> places) {
        ArrayNode line = json.withObjectProperty("lines").putArray(name);
        places.forEach(place -> line.add(place(place)));
    }

    /** Adds a mesh. {@code colors} names the pair that it takes, or is empty. */
    ObjectNode mesh(String name, List<String> bones, String moves, int depth, Cel art, String colors) {
        ObjectNode mesh = json.withArrayProperty("meshes").addObject().put("name", name);
        bones.forEach(mesh.putArray("bones")::add);
        mesh.put("moves", moves).put("depth", depth).putArray("layers");
        double density = 1;
        Cel sized = art;
        while (sized.pixels().length > MOST_PIXELS) {
            sized = sized.halved();
            density /= 2;
        }
        addLayers(mesh, name, sized, density, colors);
        return mesh;
    }

    /** Lays more artwork on a mesh. */
    void addLayers(ObjectNode mesh, String name, Cel art, double density, String colors) {
        ArrayNode layers = mesh.withArrayProperty("layers");
        boolean onFace = !Set.of("skin", "limb", "skull", "scalp")
                .contains(mesh.path("moves").asText());
        double wanted = placement.millimetres(onFace ? CELL_MILLIMETRES / 3 : CELL_MILLIMETRES) * density;
        int cell = (int) Scalars.clamp(Math.max(wanted, Math.sqrt(art.pixels().length) / 60), 4, 64);
        cell = layers.isEmpty() ? cell : artwork.get(artwork.size() - 1).cell();
        Tones tones = colors.isEmpty() ? new Tones(Cel.EMPTY, art) : Tones.split(art, pair(colors, art));
        if (!tones.ramp().isEmpty()) {
            artwork.add(new ArtLayer(name, tones.ramp(), density, cell));
            layers.addObject().put("art", name).put("colors", colors).set("painted", colours(pair(colors, art)));
        }
        if (!tones.fixed().isEmpty()) {
            artwork.add(new ArtLayer(name + "-fixed", tones.fixed(), density, cell));
            layers.addObject().put("art", name + "-fixed");
        }
    }

    static ArrayNode place(Point2D place) {
        return numbers(place.getX(), place.getY());
    }

    static ArrayNode numbers(double... values) {
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        Arrays.stream(values).forEach(value -> list.add(round(value)));
        return list;
    }

    static double round(double value) {
        return Math.round(value * 100) / 100.0;
    }

    private ArrayNode colours(ColorPair pair) {
        return json.arrayNode().add(Colors.hex(pair.first())).add(Colors.hex(pair.second()));
    }
}
