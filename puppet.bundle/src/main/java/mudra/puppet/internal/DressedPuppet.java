package mudra.puppet.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import mudra.api.base.Notes;
import mudra.api.draw.Box;
import mudra.api.draw.DrawList;
import mudra.api.draw.Mesh;
import mudra.api.draw.Perspective;
import mudra.api.paradigm.Decoder;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Puppet;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.io.text.Problems;
import mudra.puppet.internal.fit.AnatomyBuilder;
import mudra.puppet.internal.fit.LoadedMesh;
import mudra.puppet.internal.fit.MeshLoader;
import mudra.puppet.internal.fit.Outfit;
import mudra.puppet.internal.format.BodyShape;
import mudra.puppet.internal.format.Wardrobe;
import mudra.puppet.internal.format.Wearable;
import mudra.puppet.internal.hands.HandModel;
import mudra.puppet.internal.hands.HandStyle;
import mudra.puppet.internal.motion.BaseMounts;
import mudra.puppet.internal.motion.OutfitMeshes;
import mudra.puppet.internal.motion.Wrist;
import mudra.puppet.internal.swing.Armature;
import org.jspecify.annotations.Nullable;

/** An outfit as a puppet. Its artwork is loaded when it is first needed. */
final class DressedPuppet implements Puppet {
    /** Things start to grow this far before the chest, in metres, and gain this much for each metre more. */
    private static final double CLEARANCE = 0.03;

    private static final double GROWTH = 0.45;

    private record Loaded(List<LoadedMesh> loadedMeshes, OutfitMeshes outfitMeshes, Armature armature) {}

    private final Outfit outfit;
    private final Wardrobe wardrobe;
    private final Notes notes;
    private final Anatomy anatomy;
    private final Perspective perspective;
    private final Map<Framing, Framer> framers = new EnumMap<>(Framing.class);
    private @Nullable Loaded loaded;

    DressedPuppet(Outfit outfit, Wardrobe wardrobe, Notes notes) {
        this.wardrobe = wardrobe;
        this.outfit = outfit;
        this.notes = notes;
        anatomy = AnatomyBuilder.anatomy(outfit);
        BodyShape figure = outfit.figure();
        double front = Math.max(
                outfit.body().joint(Bone.HEAD).z() + figure.head().depth(),
                outfit.body().joint(Bone.UPPER_CHEST).z() + figure.trunk().depth());
        perspective = new Perspective(outfit.body().joint(Bone.NECK).y(), front + CLEARANCE, GROWTH);
    }

    @Override
    public Anatomy anatomy() {
        return anatomy;
    }

    @Override
    public Perspective perspective() {
        return perspective;
    }

    @Override
    public Box bounds(Framing framing) {
        return framer(framing).atRest();
    }

    @Override
    public Box bounds(Framing framing, Pose pose) {
        return framer(framing).in(pose);
    }

    @Override
    public List<Mesh> meshes(String slot) {
        return loaded().loadedMeshes.stream()
                .filter(loadedMesh -> loadedMesh.wearable().figure() == null
                        && loadedMesh.wearable().slots().contains(slot))
                .map(LoadedMesh::mesh)
                .toList();
    }

    @Override
    public List<Path> files() {
        if (!wardrobe.filesRead().isEmpty()) {
            // Only loading finds the artwork's files.
            loaded();
        }
        return wardrobe.filesRead();
    }

    @Override
    public Performance perform(Decoder decoder) {
        OutfitMeshes outfitMeshes = loaded().outfitMeshes;
        HandModel hands = hands(decoder);
        DoubleFunction<Armature.Stance> stances = loaded().armature.play(decoder, new BaseMounts(outfit));
        return new Performance() {
            @Override
            public DrawList at(double time) {
                return frame(decoder.decode(time, decoder.newPose()), time);
            }

            @Override
            public DrawList draw(Pose pose) {
                return frame(pose, pose.time());
            }

            private DrawList frame(Pose pose, double time) {
                return new DrawList(outfitMeshes.place(pose, stances.apply(time)), hands.solids(pose));
            }
        };
    }

    @Override
    public Function<Pose, DrawList> follow(Decoder rest) {
        OutfitMeshes outfitMeshes = loaded().outfitMeshes;
        HandModel hands = hands(rest);
        Function<Pose, Armature.Stance> stances = loaded().armature.follow(new BaseMounts(outfit));
        return pose -> new DrawList(outfitMeshes.place(pose, stances.apply(pose)), hands.solids(pose));
    }

    private HandModel hands(Decoder decoder) {
        BodyShape figure = outfit.figure();
        HandStyle style = new HandStyle(
                outfit.colors("skin").orElseThrow(),
                figure.ink(),
                figure.inkWidth(),
                figure.wristRadius(),
                figure.forearmRadius(),
                Wrist.forearmShare(loaded().loadedMeshes));
        return new HandModel(decoder.rig(), style, perspective);
    }

    private synchronized Framer framer(Framing framing) {
        return framers.computeIfAbsent(
                framing, key -> new Framer(key, outfit, loaded().loadedMeshes, loaded().armature));
    }

    private synchronized Loaded loaded() {
        if (loaded == null) {
            Problems problems = new Problems();
            List<LoadedMesh> loadedMeshes = new ArrayList<>();
            for (Wearable wearable : outfit.wearables()) {
                problems.attempt(() ->
                        loadedMeshes.addAll(MeshLoader.load(outfit, wearable, outfit.visibleMeshes(wearable), notes)));
            }
            problems.throwIfAny();
            loaded = new Loaded(
                    loadedMeshes, new OutfitMeshes(outfit, loadedMeshes, perspective), new Armature(loadedMeshes));
        }
        return loaded;
    }
}
