package mudra.atelier.internal;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.api.base.Notes;
import mudra.io.drawing.Drawing;
import mudra.io.drawing.DrawingLayer;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/** Sorts a drawing's layers into parts and joint markers, by their names. An inner name wins over its group's. */
final class LayerSorter {
    private static final Pattern SIDE = Pattern.compile("\\b(l|r|left|right)\\b");
    private static final Map<ArtPart, String> PIVOTS = Map.of(
            ArtPart.ARM,
            "shoulder",
            ArtPart.UPPER_ARM,
            "shoulder",
            ArtPart.FOREARM,
            "elbow",
            ArtPart.HAND,
            "wrist",
            ArtPart.HEAD,
            "head",
            ArtPart.NECK,
            "neck");

    final Parts parts = new Parts();
    final JointPlaces joints = new JointPlaces();

    /** Whether the file has a template's guide or markers as layers. */
    boolean guided;

    private final Drawing drawing;
    private final LayerIndex layers;
    private final Slot slot;
    private final Mapping mapping;
    private final Notes notes;
    private final Map<DrawingLayer, Parts.Key> sorted = new LinkedHashMap<>();
    private final boolean loose;

    /** {@code pick} names the one layer or group to take, or is empty. */
    LayerSorter(Drawing drawing, Slot slot, Mapping mapping, String pick, Notes notes) {
        this.drawing = drawing;
        this.slot = slot;
        this.mapping = mapping;
        this.notes = notes;
        layers = new LayerIndex(drawing);
        mapping.parts.keySet().forEach(layers::find);
        // In a picture that is not cut into limbs, a layer such as "Face shading" is only a coat of paint.
        loose = slot.isBody()
                && layers.all()
                        .map(layer -> phrase(layer.name()))
                        .anyMatch(name -> ArtPart.ARM.isCalled(name) || ArtPart.FOREARM.isCalled(name));
        Parts.Key main = new Parts.Key(slot.main(), "");
        if (pick.isEmpty()) {
            sort(drawing.root(), main);
            suggestPick();
        } else {
            DrawingLayer picked = layers.picked(pick, notes);
            layers.all().filter(layer -> LayerIndex.holds(layer, picked)).forEach(DrawingLayer::show);
            sort(picked, main);
        }
        layers.all().forEach(this::readMarker);
        dropBackground();
        new LinkedHashSet<>(sorted.values())
                .forEach(key -> parts.add(
                        key.part(), key.side(), drawing.flatten(layer -> key.equals(sorted.get(layer)), notes)));
        mapping.joints.forEach((name, at) -> joints.put(name, drawing.toPixels().transform(at, null)));
    }

    private void sort(DrawingLayer layer, Parts.Key inherited) {
        String mapped = mapping.parts.entrySet().stream()
                .filter(entry -> layers.isNamed(layer, entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("");
        String name = phrase(mapped.isEmpty() ? layer.name() : mapped);
        if (!layer.visible() || name.matches("ignore|guide( \\d+)?|joints|joint .*")) {
            return;
        }
        Parts.Key key = key(name, inherited, !mapped.isEmpty());
        if (layer.name().equals("$pivot")) {
            notes.add(drawing.file(), "the layers \"$pivot\" mark joints, and are left out");
            if (slot.isBody()
                    && PIVOTS.containsKey(key.part())
                    && !layer.paint().isEmpty()) {
                joints.put(PIVOTS.get(key.part()) + key.side(), layer.paint().centre());
            }
        } else if (layer.children().isEmpty()) {
            sorted.put(layer, key);
        }
        Parts.Key base = key;
        for (DrawingLayer child : layer.children()) {
            base = child.clipped() ? base : key(phrase(child.name()), key, false);
            sort(child, child.clipped() ? base : key);
            if (child.clipped() && sorted.containsKey(child)) {
                sorted.put(child, base);
            }
        }
    }

    private Parts.Key key(String name, Parts.Key inherited, boolean mapped) {
        Matcher given = SIDE.matcher(name);
        String side = given.find() ? "-" + given.group(1).charAt(0) : inherited.side();
        String bare = Text.trim(given.replaceAll("")).replaceAll(" +", "-");
        List<ArtPart> open = Arrays.stream(ArtPart.values())
                .filter(part -> slot.takes(part) || (mapped && !part.sided()))
                .toList();
        return open.stream()
                .filter(part -> part.label().equals(bare))
                .findFirst()
                .or(() -> open.stream()
                        .filter(part -> (loose || (part.sided() && !slot.isBody())) && part.isCalled(name))
                        .findFirst())
                .map(part -> new Parts.Key(part, part.sided() ? side : ""))
                .orElse(inherited);
    }

    /** Markers count even when they are hidden. */
    private void readMarker(DrawingLayer layer) {
        String name = phrase(layer.name()).replace(' ', '-');
        guided |= name.equals("guide") || name.equals("joints");
        if (name.startsWith("joint-") && !layer.paint().isEmpty()) {
            String joint = name.substring("joint-".length());
            if (JointPlaces.NAMES.contains(joint)) {
                joints.put(joint, layer.paint().centre());
            } else {
                notes.add(
                        drawing.file(),
                        "the marker " + Text.quote(layer.name()) + " is no joint. "
                                + Spelling.suggest(joint, JointPlaces.NAMES));
            }
        }
    }

    /** Leaves out the lowest layers if they fill the canvas and something else is drawn. */
    private void dropBackground() {
        List<DrawingLayer> painted = sorted.keySet().stream()
                .filter(layer -> !layer.paint().isEmpty())
                .toList();
        for (int i = 0;
                i + 1 < painted.size()
                        && !painted.get(i + 1).clipped()
                        && Backdrop.fills(painted.get(i).paint(), drawing.canvas());
                i++) {
            sorted.remove(painted.get(i));
            notes.add(
                    drawing.file(),
                    "layer " + Text.quote(painted.get(i).name())
                            + " fills the canvas, so it is left out as a background");
        }
    }

    private void suggestPick() {
        layers.all()
                .filter(layer -> !slot.isBody()
                        && !slot.hasSleeves()
                        && !layer.children().isEmpty()
                        && slot.main().isCalled(phrase(layer.name())))
                .filter(group -> sorted.keySet().stream().anyMatch(layer -> !LayerIndex.holds(group, layer)))
                .findFirst()
                .ifPresent(group -> notes.add(
                        drawing.file(),
                        "all visible layers are taken; for one group alone, add --layer " + Text.quote(group.name())));
    }

    /** Turns {@code leftUpperArm} or {@code Upper_Arm.L} into lower-case words. */
    private static String phrase(String name) {
        return Text.fold(name.replaceAll("(\\p{Ll})(\\p{Lu})", "$1 $2").replaceAll("[^\\p{L}\\p{N}]+", " "));
    }
}
