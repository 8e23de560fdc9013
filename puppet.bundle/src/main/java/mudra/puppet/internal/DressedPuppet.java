package mudra.puppet.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import mudra.api.base.Notes;
import mudra.api.base.Side;
import mudra.api.draw.Box;
import mudra.api.draw.DrawList;
import mudra.api.draw.Mesh;
import mudra.api.draw.Perspective;
import mudra.api.draw.View;
import mudra.api.paradigm.Decoder;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Puppet;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.io.text.Problems;
import mudra.kinematics.ShownHands;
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
import mudra.puppet.internal.motion.DrawnArm;
import mudra.puppet.internal.motion.OutfitMeshes;
import mudra.puppet.internal.motion.Wrist;
import mudra.puppet.internal.swing.Armature;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** An outfit as a puppet. Its artwork is loaded when it is first needed. */
final class DressedPuppet implements Puppet {
    private record Loaded(List<LoadedMesh> loadedMeshes, OutfitMeshes outfitMeshes, Armature armature) {}

    private final Outfit outfit;
    private final Wardrobe wardrobe;
    private final Notes notes;
    private final Anatomy anatomy;
    private final Perspective perspective;
    private final Map<Framing, Framer> framers = new EnumMap<>(Framing.class);
    /** The puppet that holds the artwork: this one, unless it is another's view. */
    private final DressedPuppet owner;

    private final boolean slidesHands;

    private @Nullable Loaded loaded;

    DressedPuppet(Outfit outfit, Wardrobe wardrobe, Notes notes) {
        this.wardrobe = wardrobe;
        this.outfit = outfit;
        this.notes = notes;
        anatomy = AnatomyBuilder.anatomy(outfit);
        BodyShape figure = outfit.figure();
        double front = Math.max(
                outfit.figure().joint(Bone.HEAD).z() + figure.head().depth(),
                outfit.figure().joint(Bone.UPPER_CHEST).z() + figure.trunk().depth());
        perspective = Perspective.of(
                outfit.figure().joint(Bone.NECK).y(),
                front,
                outfit.figure().joint(Bone.HIPS).z(),
                View.FRONT);
        owner = this;
        slidesHands = true;
    }

    private DressedPuppet(DressedPuppet owner, View view, boolean slidesHands) {
        this.owner = owner;
        this.slidesHands = slidesHands;
        wardrobe = owner.wardrobe;
        outfit = owner.outfit;
        notes = owner.notes;
        anatomy = owner.anatomy;
        Perspective front = owner.perspective;
        perspective = new Perspective(front.centreY(), front.plane(), front.growth(), front.axisZ(), view);
    }

    @Override
    public Puppet seenFrom(View view) {
        return new DressedPuppet(owner, view, slidesHands);
    }

    @Override
    public Puppet forPosing() {
        return new DressedPuppet(owner, perspective.view(), false);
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
        return owner.framer(framing).atRest();
    }

    @Override
    public Box bounds(Framing framing, Pose pose) {
        return owner.framer(framing).in(TurnedPose.of(pose, perspective.view()));
    }

    @Override
    public Pose shown(Pose pose) {
        return slidesHands ? ShownHands.of(pose, perspective) : ShownHands.turned(pose, perspective);
    }

    @Override
    public Vector3d elbow(Pose shown, Side side) {
        DrawnArm arm = DrawnArm.of(TurnedPose.of(shown, perspective.view()), side, perspective);
        return perspective.project(new Vector3d(arm.elbow()));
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
                return drawList(pose, stances.apply(time), hands);
            }
        };
    }

    @Override
    public Function<Pose, DrawList> follow(Decoder rest) {
        HandModel hands = hands(rest);
        Function<Pose, Armature.Stance> stances = loaded().armature.follow(new BaseMounts(outfit));
        return pose -> drawList(pose, stances.apply(pose), hands);
    }

    private DrawList drawList(Pose pose, Armature.Stance stance, HandModel hands) {
        Pose turned = TurnedPose.of(shown(pose), perspective.view());
        List<DrawnArm> arms = DrawnArm.both(turned, perspective);
        return new DrawList(loaded().outfitMeshes.place(turned, arms, stance, perspective), hands.solids(turned, arms));
    }

    private HandModel hands(Decoder decoder) {
        BodyShape figure = outfit.figure();
        boolean cuffed = Wrist.isCuffed(loaded().loadedMeshes);
        HandStyle style = new HandStyle(
                outfit.colors("skin").orElseThrow(),
                figure.ink(),
                figure.inkWidth(),
                figure.wristRadius(),
                figure.forearmRadius(),
                cuffed ? Wrist.SHOWN : Wrist.BARE,
                cuffed);
        return new HandModel(decoder.rig(), style, perspective);
    }

    private synchronized Framer framer(Framing framing) {
        return framers.computeIfAbsent(
                framing, key -> new Framer(key, outfit, loaded().loadedMeshes, loaded().armature));
    }

    private Loaded loaded() {
        return owner.load();
    }

    private synchronized Loaded load() {
        if (loaded == null) {
            Problems problems = new Problems();
            List<LoadedMesh> loadedMeshes = new ArrayList<>();
            for (Wearable wearable : outfit.wearables()) {
                problems.attempt(() ->
                        loadedMeshes.addAll(MeshLoader.load(outfit, wearable, outfit.visibleMeshes(wearable), notes)));
            }
            problems.throwIfAny();
            loaded = new Loaded(loadedMeshes, new OutfitMeshes(outfit, loadedMeshes), new Armature(loadedMeshes));
        }
        return loaded;
    }
}
