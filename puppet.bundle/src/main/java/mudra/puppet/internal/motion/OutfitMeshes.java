package mudra.puppet.internal.motion;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.draw.Layer;
import mudra.api.draw.Mesh;
import mudra.api.draw.Perspective;
import mudra.api.draw.PlacedMesh;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.fit.LoadedMesh;
import mudra.puppet.internal.fit.Outfit;
import mudra.puppet.internal.format.MeshMotion;
import mudra.puppet.internal.format.MeshSpec;
import mudra.puppet.internal.format.Oval;
import mudra.puppet.internal.swing.Armature;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** All the meshes of an outfit, ready to be posed. Safe to share between threads. */
public final class OutfitMeshes {
    /** A fainter shade would not show, and is not worth its time. */
    private static final double FAINTEST_SHADE = 0.08;

    private record Part(
            LoadedMesh loadedMesh,
            Mover mover,
            int clip,
            @Nullable Mesh shade) {}

    private record Placed(double order, PlacedMesh mesh) {}

    private final Oval head;
    private final List<Part> parts;

    public OutfitMeshes(Outfit outfit, List<LoadedMesh> loadedMeshes) {
        head = outfit.figure().head();
        // The far halves come last, so that the others keep the places by which masks name them.
        parts = Stream.concat(
                        loadedMeshes.stream()
                                .map(mesh ->
                                        new Part(mesh, mover(mesh, outfit), clipOf(mesh, loadedMeshes), mesh.shade())),
                        loadedMeshes.stream()
                                .filter(mesh -> mesh.spec().motion() == MeshMotion.CUFF)
                                .map(mesh -> new Part(mesh, new LimbMover(mesh, outfit, true), -1, null)))
                .toList();
    }

    private static Mover mover(LoadedMesh loadedMesh, Outfit outfit) {
        return switch (loadedMesh.spec().motion().region()) {
            case BODY -> new SkinMover(loadedMesh, outfit);
            case ARM -> new LimbMover(loadedMesh, outfit, false);
            case HEAD -> new HeadMover(loadedMesh, outfit);
        };
    }

    /** Prefers a mesh of the same wearable, and then of the same side. Returns -1 for none. */
    private static int clipOf(LoadedMesh masked, List<LoadedMesh> all) {
        return IntStream.range(0, all.size())
                .filter(i -> all.get(i).spec().name().equals(masked.spec().clip()))
                .boxed()
                .min(Comparator.comparing((Integer i) -> !all.get(i)
                                .wearable()
                                .place()
                                .equals(masked.wearable().place()))
                        .thenComparing(
                                i -> all.get(i).spec().side() != masked.spec().side()))
                .orElse(-1);
    }

    /** Returns the meshes of a pose that is turned for its view, back to front. */
    public List<PlacedMesh> place(Pose pose, List<DrawnArm> arms, Armature.Stance stance, Perspective perspective) {
        Frame frame = new Frame(pose, arms, head, perspective);
        float[][] positions = new float[parts.size()][];
        List<Placed> placed = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            MeshSpec spec = part.loadedMesh.spec();
            double opacity = spec.drawn() ? part.mover.opacity(frame) * shown(spec, pose) : 0;
            if (opacity > 0) {
                PlacedMesh clip = part.clip < 0
                        ? null
                        : PlacedMesh.of(
                                parts.get(part.clip).loadedMesh.mesh(), positions(part.clip, frame, stance, positions));
                double order = part.mover.order(frame, spec.depth());
                float[] own = positions(i, frame, stance, positions);
                placed.add(new Placed(
                        order,
                        new PlacedMesh(
                                part.loadedMesh.mesh(),
                                own,
                                slides(part, frame),
                                (float) opacity,
                                clip,
                                !isForearm(spec))));
                Mesh shade = part.shade;
                double shaded = shade == null ? 0 : opacity * frame.elbowShade(spec.side());
                if (shade != null && shaded > FAINTEST_SHADE) {
                    placed.add(new Placed(
                            order, new PlacedMesh(shade, own, new float[0], (float) shaded, clip, !isForearm(spec))));
                }
            }
        }
        return placed.stream()
                .sorted(Comparator.comparingDouble(Placed::order))
                .map(Placed::mesh)
                .toList();
    }

    /** A forearm takes no shadow, or its own hand would always darken it. */
    private static boolean isForearm(MeshSpec spec) {
        return spec.bone().equals(Bone.lowerArm(spec.side()).vrmName());
    }

    private float[] positions(int index, Frame frame, Armature.Stance stance, float[][] known) {
        if (known[index] == null) {
            known[index] = new float[3 * parts.get(index).loadedMesh.vertexCount()];
            parts.get(index).mover.place(frame, stance.bend(parts.get(index).loadedMesh), known[index]);
        }
        return known[index];
    }

    private static double shown(MeshSpec spec, Pose pose) {
        double sum = spec.shows().isEmpty() ? 1 : 0;
        for (Map.Entry<String, Double> morph : spec.shows().entrySet()) {
            sum += morph.getValue() * pose.morph(morph.getKey());
        }
        return Scalars.clamp(sum, 0, 1);
    }

    private static float[] slides(Part part, Frame frame) {
        Mesh mesh = part.loadedMesh.mesh();
        if (mesh.layers().stream().noneMatch(Layer::slides)) {
            return new float[0];
        }
        Vector3d slide = new Vector3d();
        part.mover.slide(frame, slide);
        slide.mul(part.loadedMesh.density());
        float[] slides = new float[2 * mesh.layers().size()];
        for (int i = 0; i < mesh.layers().size(); i++) {
            if (mesh.layers().get(i).slides()) {
                slides[2 * i] = (float) (part.loadedMesh.spec().mirrored() ? -slide.x : slide.x);
                slides[2 * i + 1] = (float) -slide.y;
            }
        }
        return slides;
    }
}
