package mudra.puppet.internal.format;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.List;
import java.util.Map;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.file.Pictures;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Numbers;
import mudra.io.text.Problems;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/** Reads a {@code mudra-artwork/1} folder: named layers, each a picture with its place and its mesh. */
public final class Artwork {
    /** How far from the origin a layer may lie, in pixels. */
    private static final int FURTHEST = 1_000_000;

    private static final int DEFAULT_CELL = 16;

    /**
     * One layer.
     *
     * @param image its picture's file, not yet decoded
     * @param area where its picture lies, in pixels from the drawing's top left
     * @param density pixels for each unit of the drawing
     * @param cell the side of a mesh cell, in pixels
     * @param cells runs of cells that hold paint: row, first column, last column; empty if all do
     */
    public record Sheet(Source image, Rectangle area, double density, int cell, List<int[]> cells) {}

    private final WearableFolder folder;
    private final String prefix;
    private final Map<String, JsonValue> layers;

    public Artwork(Wearable wearable, Notes notes) {
        folder = wearable.folder();
        prefix = wearable.artwork().equals(".") ? "" : wearable.artwork() + "/";
        layers = layers(file("layers.json", wearable.place()), notes);
    }

    /** Reads an index by itself, with no body or item. */
    public Artwork(Source index, WearableFolder folder, Notes notes) {
        this.folder = folder;
        prefix = "";
        layers = layers(index, notes);
    }

    private static Map<String, JsonValue> layers(Source index, Notes notes) {
        JsonValue root = Json.read(index, Limits.DEFAULT, notes);
        Json.requireFormat(root, "mudra-artwork/1");
        return root.allowOnly("format", "layers").get("layers").fields();
    }

    /** Reads every layer, and decodes its picture. */
    public void check(Problems problems) {
        layers.forEach((name, layer) ->
                problems.attempt(() -> Pictures.read(sheet(name, layer.place()).image(), Limits.DEFAULT)));
    }

    /** Reads a layer that is named at a place. */
    public Sheet sheet(String name, String place) {
        JsonValue layer = Spelling.match(name, layers.keySet())
                .map(layers::get)
                .orElseThrow(() -> new MudraException(
                        place,
                        "the artwork has no layer " + Text.quote(name),
                        Spelling.suggest(name, layers.keySet())));
        layer.allowOnly("image", "at", "density", "cell", "cells");
        int[] at = layer.find("at")
                .map(value -> whole(value, 2, "x and y in pixels"))
                .orElse(new int[2]);
        Source image = file(WearableFolder.relativePath(layer.get("image")), layer.place());
        Dimension size = Pictures.size(image, Limits.DEFAULT);
        return new Sheet(
                image,
                new Rectangle(at[0], at[1], size.width, size.height),
                layer.find("density")
                        .map(value -> SharedFields.within(value, "density", 0.01, 100))
                        .orElse(1.0),
                layer.find("cell")
                        .map(value -> (int) SharedFields.within(value, "cell", 4, 512))
                        .orElse(DEFAULT_CELL),
                layer.items("cells").stream()
                        .map(run -> whole(run, 3, "a row, a first column and a last column"))
                        .toList());
    }

    private static int[] whole(JsonValue list, int count, String what) {
        return SharedFields.exactly(count, list, what).stream()
                .mapToInt(value -> {
                    double number = SharedFields.within(value, "a place", -FURTHEST, FURTHEST);
                    if (number != Math.rint(number)) {
                        throw value.error(Numbers.format(number) + " is not a whole number", "Give " + what + ".");
                    }
                    return (int) number;
                })
                .toArray();
    }

    private Source file(String path, String place) {
        return folder.find(prefix + path)
                .orElseThrow(() -> new MudraException(
                        place,
                        "the artwork's file " + prefix + path + " is missing",
                        "Keep the artwork in the folder of its body or item."));
    }
}
