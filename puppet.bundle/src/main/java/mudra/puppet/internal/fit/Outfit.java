package mudra.puppet.internal.fit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import mudra.api.base.Notes;
import mudra.api.draw.ColorPair;
import mudra.api.puppet.Look;
import mudra.io.text.Problems;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import mudra.puppet.internal.format.BodyShape;
import mudra.puppet.internal.format.BoneNames;
import mudra.puppet.internal.format.DrawnJoint;
import mudra.puppet.internal.format.MeshSpec;
import mudra.puppet.internal.format.Wardrobe;
import mudra.puppet.internal.format.Wearable;
import org.jspecify.annotations.Nullable;

/** A body with all that a look puts on it. It reads no artwork. */
public final class Outfit {
    /** What a body borrows from the default one, unless it has its own. */
    private static final Set<String> FACE_SLOTS = Set.of("eyes", "brows", "nose", "mouth");

    private final Look look;
    private final Wearable body;
    private final BodyShape figure;
    private final List<Wearable> wearables = new ArrayList<>();
    private final Map<String, ColorPair> colors = new TreeMap<>();
    private final Set<String> hidden = new HashSet<>();

    public static Outfit of(Look look, Wardrobe wardrobe, Notes notes) {
        Problems problems = new Problems();
        List<Wearable> body = new ArrayList<>();
        problems.attempt(() -> body.add(
                wardrobe.body(look.body(), look.folder(), look.place().equals(look.body()) ? "" : look.place())));
        List<Wearable> worn = items(look.wear(), look.folder(), look.place(), wardrobe, problems);
        problems.throwIfAny();
        return new Outfit(look, body.get(0), worn, wardrobe, notes);
    }

    public Outfit(Look look, Wearable body, List<Wearable> worn, Wardrobe wardrobe, Notes notes) {
        this.look = look;
        this.body = body;
        figure = Objects.requireNonNull(body.figure());
        Problems problems = new Problems();
        List<Wearable> defaults =
                items(figure.wear(), body.folder().path().orElse(null), body.place(), wardrobe, problems);
        problems.throwIfAny();
        defaults.forEach(this::putOn);
        for (Wearable item : worn) {
            putOn(item).stream()
                    .filter(worn::contains)
                    .forEach(off -> notes.add(
                            look.place(), item.place() + " takes the slot of " + off.place() + ", which is not worn"));
        }
        wearables.add(0, body);
        borrow(wardrobe);
        for (Wearable wearable : wearables) {
            colors.putAll(wearable.colors());
            hidden.addAll(wearable.hides());
        }
        noteUnusedColors(notes);
        colors.putAll(look.colors());
        colors("hair").ifPresent(hair -> colors.putIfAbsent("brows", hair));
    }

    private static List<Wearable> items(
            List<String> names, @Nullable Path folder, String place, Wardrobe wardrobe, Problems problems) {
        List<Wearable> items = new ArrayList<>();
        names.stream()
                .distinct()
                .forEach(name -> problems.attempt(() -> items.add(wardrobe.item(name, folder, place))));
        return items;
    }

    /** Returns the items that come off because they share a slot with it. */
    private List<Wearable> putOn(Wearable item) {
        List<Wearable> off = wearables.stream()
                .filter(other -> !Collections.disjoint(other.slots(), item.slots()))
                .toList();
        wearables.removeAll(off);
        wearables.add(item);
        return off;
    }

    /** Fills in the face, and the colours of skin, hair and eyes, from the default body. */
    private void borrow(Wardrobe wardrobe) {
        Wearable lender = wardrobe.body(Look.DEFAULT.body(), null, body.place());
        colors.putAll(lender.colors());
        Set<String> empty = new HashSet<>(FACE_SLOTS);
        wearables.forEach(wearable -> empty.removeAll(wearable.slots()));
        if (!empty.isEmpty()) {
            Objects.requireNonNull(lender.figure()).wear().stream()
                    .map(id -> wardrobe.item(id, null, lender.place()))
                    .filter(item -> empty.containsAll(item.slots()))
                    .forEach(wearables::add);
        }
    }

    /** Returns the look with its defaults named. A path that the body names would lead elsewhere from the look. */
    public Look filledIn(Wardrobe wardrobe) {
        List<String> wear = wearables.stream()
                .flatMap(wearable -> wardrobe.nameOf(wearable).stream())
                .filter(name -> !Look.isPath(name) || look.wear().contains(name))
                .toList();
        Map<String, ColorPair> taken = new TreeMap<>(colors);
        taken.keySet().retainAll(usedColors());
        return new Look(look.place(), look.body(), taken, look.face(), look.handScale(), wear, look.folder());
    }

    private Set<String> usedColors() {
        Set<String> used = new TreeSet<>(Set.of("skin"));
        wearables.stream()
                .flatMap(wearable -> wearable.meshes().stream())
                .flatMap(mesh -> mesh.layers().stream())
                .filter(layer -> layer.painted() != null)
                .forEach(layer -> used.add(layer.colors()));
        if (used.contains("brows")) {
            used.add("hair");
        }
        return used;
    }

    private void noteUnusedColors(Notes notes) {
        Set<String> used = usedColors();
        look.colors().keySet().stream()
                .filter(name -> !used.contains(name))
                .sorted()
                .forEach(name -> notes.add(
                        look.place(),
                        "nothing that is worn takes the colours " + Text.quote(name) + ". "
                                + Spelling.suggest(name, used)));
    }

    public Look look() {
        return look;
    }

    public Wearable body() {
        return body;
    }

    public BodyShape figure() {
        return figure;
    }

    /** Returns the body, then its items. */
    public List<Wearable> wearables() {
        return Collections.unmodifiableList(wearables);
    }

    /** Returns a wearable's meshes, but for those that another wearable hides. A body's own slot gives way to an item's. */
    public List<MeshSpec> visibleMeshes(Wearable wearable) {
        Set<String> covered = new HashSet<>(hidden);
        covered.removeAll(wearable.hides());
        if (wearable.figure() != null) {
            wearables.stream().skip(1).forEach(item -> covered.addAll(item.slots()));
        } else if (covered.containsAll(wearable.slots())) {
            return List.of();
        }
        return wearable.meshes().stream()
                .filter(mesh -> !covered.contains(mesh.part()))
                .toList();
    }

    public Optional<ColorPair> colors(String name) {
        return Optional.ofNullable(colors.get(name));
    }

    /** Joins a bone of a wearable to the body's, with the look's change to it. */
    public Fit fit(Wearable wearable, String bone) {
        DrawnJoint from = wearable.joint(bone);
        DrawnJoint to = figure.joint(bone);
        Look.FacePart change = BoneNames.FACE_PARTS.entrySet().stream()
                .filter(part -> part.getValue().equals(bone) && look.face().containsKey(part.getKey()))
                .map(part -> Objects.requireNonNull(look.face().get(part.getKey())))
                .findFirst()
                .orElse(new Look.FacePart(0, 0, 1));
        return new Fit(
                from.x(),
                from.y(),
                to.x() + change.offsetX(),
                to.y() + change.offsetY(),
                change.scale() * to.width() / from.width(),
                change.scale() * to.height() / from.height());
    }
}
