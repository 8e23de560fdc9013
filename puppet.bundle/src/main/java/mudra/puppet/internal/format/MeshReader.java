package mudra.puppet.internal.format;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import mudra.api.draw.Mesh;
import mudra.api.draw.Recolor;
import mudra.api.rig.Bone;
import mudra.io.json.JsonValue;
import mudra.io.text.Problems;
import mudra.io.text.Text;

/** Reads the entries of {@code meshes}. */
record MeshReader(DrawingFrame canvas, Bones bones, Set<String> lines) {
    private static final Set<Bone> ARM =
            EnumSet.of(Bone.LEFT_UPPER_ARM, Bone.LEFT_LOWER_ARM, Bone.RIGHT_UPPER_ARM, Bone.RIGHT_LOWER_ARM);

    /** Returns the mesh, and its mirror image if it asks for one. */
    List<MeshSpec> read(JsonValue mesh) {
        Problems problems = new Problems();
        problems.attempt(() -> mesh.allowOnly(
                "name", "part", "bone", "bones", "moves", "depth", "lift", "mirror", "drawn", "clip", "shows",
                "layers"));
        List<MeshSpec.LayerSpec> layers = new ArrayList<>();
        SharedFields.eachItem(mesh, "layers", problems, value -> layers.add(layer(value)));
        problems.attempt(() -> checkLayerCount(mesh.get("layers")));
        if (!layers.isEmpty() && layers.get(0).slides()) {
            problems.add(
                    mesh.place(),
                    "the first layer slides, but has no layer under it",
                    "Put the layer that masks it first.");
        }
        Map<String, Double> shows = new TreeMap<>();
        SharedFields.eachField(
                mesh,
                "shows",
                problems,
                (morph, weight) -> shows.put(morph, SharedFields.within(weight, morph, -100, 100)));
        List<MeshSpec> both = new ArrayList<>();
        problems.attempt(() -> {
            List<String> named = Stream.concat(mesh.find("bone").stream(), mesh.items("bones").stream())
                    .map(bones.own()::named)
                    .distinct()
                    .toList();
            List<String> chain = chain(mesh, named);
            MeshSpec spec = new MeshSpec(
                    mesh.place(),
                    Text.fold(mesh.get("name").text()),
                    name(mesh, "part"),
                    chain,
                    named.stream().filter(bone -> !chain.contains(bone)).toList(),
                    named.stream().anyMatch(chain::contains),
                    motion(mesh, chain),
                    SharedFields.within(mesh.get("depth"), "depth", 0, MeshSpec.FRONTMOST),
                    canvas.length(mesh, "lift", 0),
                    false,
                    mesh.bool("drawn", true),
                    name(mesh, "clip"),
                    shows,
                    layers);
            both.add(spec);
            if (mesh.bool("mirror", false)) {
                both.add(spec.mirror());
            }
        });
        problems.throwIfAny();
        return both;
    }

    private static String name(JsonValue owner, String field) {
        return owner.find(field).map(value -> Text.fold(value.text())).orElse("");
    }

    private static void checkLayerCount(JsonValue layers) {
        int count = layers.items().size();
        if (count == 0 || count > Mesh.MAX_LAYERS) {
            throw layers.error(
                    "the mesh has " + count + " layers",
                    "Give 1 to " + Mesh.MAX_LAYERS + ", and put any more in another mesh.");
        }
    }

    private List<String> chain(JsonValue mesh, List<String> named) {
        List<String> chain = named.stream().map(bones.own()::base).distinct().toList();
        if (chain.isEmpty()) {
            throw mesh.error("the mesh follows no bone", "Give it \"bone\" or \"bones\".");
        }
        for (String bone : chain) {
            Bone carrier = BoneNames.carrier(bone);
            if (carrier == Bone.LEFT_HAND || carrier == Bone.RIGHT_HAND) {
                throw mesh.error("artwork cannot follow a hand", "Put it on the lower arm.");
            }
            if (chain.size() > 1 && ARM.contains(carrier)) {
                throw mesh.error(
                        "a mesh on an arm follows one bone", "Make one mesh for the upper arm, and one for the lower.");
            }
        }
        return chain;
    }

    private MeshMotion motion(JsonValue mesh, List<String> chain) {
        Bone carrier = BoneNames.carrier(chain.get(0));
        MeshMotion usual = MeshMotion.SKIN;
        if (ARM.contains(carrier)) {
            usual = MeshMotion.LIMB;
        } else if (chain.size() == 1 && carrier == Bone.HEAD) {
            usual = chain.get(0).equals(Bone.HEAD.vrmName()) ? MeshMotion.SCALP : MeshMotion.FACE;
        }
        MeshMotion motion =
                mesh.find("moves").map(value -> value.choice(MeshMotion.class)).orElse(usual);
        if (motion.region() != usual.region()) {
            throw mesh.error(
                    "a mesh on " + String.join(", ", chain) + " cannot move as " + Text.fold(motion.name()),
                    "Leave \"moves\" out, or change the bone.");
        }
        for (String line : motion.lines()) {
            if (!lines.contains(line)) {
                throw mesh.error(Text.fold(motion.name()) + " needs the line \"" + line + "\"", "Add it to \"lines\".");
            }
        }
        return motion;
    }

    private static MeshSpec.LayerSpec layer(JsonValue layer) {
        if (layer.isText()) {
            return new MeshSpec.LayerSpec(layer.text(), "", null, Recolor.Mode.RAMP, false);
        }
        layer.allowOnly("art", "colors", "painted", "mode", "slides");
        boolean recoloured = Stream.of("colors", "painted", "mode")
                .anyMatch(field -> layer.find(field).isPresent());
        return new MeshSpec.LayerSpec(
                layer.get("art").text(),
                recoloured ? Text.fold(layer.get("colors").text()) : "",
                recoloured ? layer.get("painted").colorPair() : null,
                layer.find("mode")
                        .map(value -> value.choice(Recolor.Mode.class))
                        .orElse(Recolor.Mode.RAMP),
                layer.bool("slides", false));
    }
}
