package mudra.puppet.internal.swing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.puppet.internal.fit.LoadedMesh;
import mudra.puppet.internal.format.OwnBone;
import mudra.puppet.internal.format.Spring;
import mudra.puppet.internal.format.Wearable;
import org.joml.Matrix3x2d;

/**
 * The bones that an outfit's wearables add to the body's. They bend the artwork where it is drawn, and the base bones then
 * carry it as they carry any other. Safe to share between threads.
 */
public final class Armature {
    private static final int LOOP_SAMPLES = 16;

    private final List<Link> links = new ArrayList<>();
    private final IdentityHashMap<LoadedMesh, Weights> weights = new IdentityHashMap<>();

    /** The own bones in one frame. */
    @FunctionalInterface
    public interface Stance {
        /** Returns a mesh with its vertices moved, or itself if it follows base bones alone. */
        LoadedMesh bend(LoadedMesh loadedMesh);
    }

    public Armature(List<LoadedMesh> loadedMeshes) {
        IdentityHashMap<Wearable, Map<String, Integer>> indices = new IdentityHashMap<>();
        for (LoadedMesh loadedMesh : loadedMeshes) {
            if (!loadedMesh.spec().ownBones().isEmpty()) {
                Map<String, Integer> known =
                        indices.computeIfAbsent(loadedMesh.wearable(), wearable -> new HashMap<>());
                int[] followed = loadedMesh.spec().ownBones().stream()
                        .mapToInt(name -> link(loadedMesh.wearable(), name, known))
                        .sorted()
                        .toArray();
                weights.put(loadedMesh, new Weights(loadedMesh, followed, links));
            }
        }
    }

    private int link(Wearable wearable, String name, Map<String, Integer> known) {
        Integer index = known.get(name);
        if (index == null) {
            OwnBone bone = Objects.requireNonNull(wearable.ownBones().get(name));
            int parent = bone.parent().isEmpty() ? -1 : link(wearable, bone.parent(), known);
            index = links.size();
            links.add(new Link(wearable, bone, parent));
            known.put(name, index);
        }
        return index;
    }

    /** Returns the stance at each time of a clip, in seconds. Safe to share between threads. */
    public DoubleFunction<Stance> play(Decoder decoder, Mounts mounts) {
        DoubleFunction<double[]> bends =
                links.stream().anyMatch(link -> link.bone().spring() != null)
                        ? new SpringTrack(new Springs(links, mounts), decoder)::bends
                        : time -> new double[links.size()];
        return time -> stance(link -> link.periods(time), bends.apply(time));
    }

    /** Returns the stance in each of a run of poses, which one thread gives in the order of their times. */
    public Function<Pose, Stance> follow(Mounts mounts) {
        LiveSprings springs = new LiveSprings(new Springs(links, mounts));
        return pose -> stance(link -> link.periods(pose.time()), springs.bends(pose));
    }

    /** Returns stances that span all that the bones can do: each spring to its limits, all through each loop. */
    public List<Stance> extremes() {
        List<Stance> stances = new ArrayList<>();
        int phases = links.stream().anyMatch(link -> link.bone().loop() != null) ? LOOP_SAMPLES : 1;
        for (double share : new double[] {-1, -0.5, 0, 0.5, 1}) {
            double[] bends = new double[links.size()];
            for (int i = 0; i < bends.length; i++) {
                Spring spring = links.get(i).bone().spring();
                bends[i] = spring == null ? links.get(i).parentBend(bends) : share * spring.limit();
            }
            for (int phase = 0; phase < phases; phase++) {
                double periods = (double) phase / phases;
                stances.add(stance(link -> periods, bends));
            }
        }
        return stances;
    }

    private Stance stance(ToDoubleFunction<Link> periods, double[] bends) {
        Matrix3x2d[] transforms = new Matrix3x2d[links.size()];
        for (int i = 0; i < transforms.length; i++) {
            Link link = links.get(i);
            transforms[i] = link.bent(link.carried(transforms, periods.applyAsDouble(link)), bends, i);
        }
        return loadedMesh -> {
            Weights found = weights.get(loadedMesh);
            return found == null ? loadedMesh : found.bend(transforms);
        };
    }
}
