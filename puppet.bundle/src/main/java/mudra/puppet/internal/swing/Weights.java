package mudra.puppet.internal.swing;

import java.util.Arrays;
import java.util.List;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.fit.LoadedMesh;
import mudra.puppet.internal.format.OwnBone;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/**
 * How far each vertex of a mesh follows each of its own bones. Weight flows down a chain as a vertex passes each
 * pivot, and chains side by side share it by nearness. Both are smooth, so the mesh cannot tear.
 */
final class Weights {
    /** A chain takes over from the base within this share of its first bone. */
    private static final double ROOT_BLEND = 0.7;
    /** Keeps nearness finite on a bone itself, in metres. */
    private static final double NEAREST = 0.005;

    private final LoadedMesh loadedMesh;
    private final int[] links;
    private final OwnBone[] bones;
    /** For each bone, the nearest of these bones above it, or -1. */
    private final int[] above;

    private final double[][] weights;

    /** Takes the indices of the links that the mesh follows, in rising order. */
    Weights(LoadedMesh loadedMesh, int[] links, List<Link> all) {
        this.loadedMesh = loadedMesh;
        this.links = links;
        bones = Arrays.stream(links).mapToObj(i -> all.get(i).bone()).toArray(OwnBone[]::new);
        above = new int[links.length];
        Arrays.setAll(above, i -> {
            int parent = all.get(links[i]).parent();
            while (parent >= 0 && Arrays.binarySearch(links, parent) < 0) {
                parent = all.get(parent).parent();
            }
            return parent < 0 ? -1 : Arrays.binarySearch(links, parent);
        });
        weights = new double[loadedMesh.vertexCount()][];
        Arrays.setAll(weights, vertex -> weigh(new Vector2d(loadedMesh.x(vertex), loadedMesh.y(vertex))));
    }

    private double[] weigh(Vector2d vertex) {
        int count = bones.length;
        double[] distance = new double[count];
        Arrays.setAll(distance, i -> distance(bones[i], vertex));
        double[] nearness = new double[count];
        // Slot 0 is the base's, and slot i + 1 is bone i's.
        double[] nearnessBelow = new double[count + 1];
        for (int i = count - 1; i >= 0; i--) {
            nearness[i] = Math.pow(distance[i] * distance[i] + NEAREST * NEAREST, -1.5);
            nearnessBelow[above[i] + 1] += nearness[i];
            if (above[i] >= 0) {
                distance[above[i]] = Math.min(distance[above[i]], distance[i]);
            }
        }
        double[] flow = new double[count];
        double[] kept = new double[count];
        for (int i = 0; i < count; i++) {
            flow[i] = (above[i] < 0 ? 1 : flow[above[i]]) * nearness[i] / nearnessBelow[above[i] + 1];
            if (above[i] >= 0 || loadedMesh.spec().rooted()) {
                flow[i] *= passed(i, vertex) * Scalars.smoothstep(2 * bones[i].reach(), bones[i].reach(), distance[i]);
            }
            kept[i] = flow[i];
            if (above[i] >= 0) {
                kept[above[i]] -= flow[i];
            }
        }
        return kept;
    }

    /** Rises from 0 to 1 as a vertex passes a bone's pivot. */
    private double passed(int index, Vector2d vertex) {
        OwnBone bone = bones[index];
        if (bone.length() == 0) {
            return 1;
        }
        double share = along(bone, vertex);
        if (above[index] < 0) {
            return Scalars.smoothstep(0, ROOT_BLEND, share);
        }
        return Scalars.smoothstep(-Math.min(1, bones[above[index]].length() / bone.length()) / 2, 0.5, share);
    }

    private static double along(OwnBone bone, Vector2d vertex) {
        Vector2d axis = new Vector2d(bone.tip()).sub(bone.pivot());
        return bone.length() == 0 ? 0 : new Vector2d(vertex).sub(bone.pivot()).dot(axis) / axis.lengthSquared();
    }

    private static double distance(OwnBone bone, Vector2d vertex) {
        return new Vector2d(bone.pivot())
                .lerp(bone.tip(), Scalars.clamp(along(bone, vertex), 0, 1))
                .distance(vertex);
    }

    LoadedMesh bend(Matrix3x2d[] transforms) {
        double[] moved = loadedMesh.drawn().clone();
        Vector2d place = new Vector2d();
        for (int vertex = 0; vertex < weights.length; vertex++) {
            for (int i = 0; i < links.length; i++) {
                transforms[links[i]].transformPosition(loadedMesh.x(vertex), loadedMesh.y(vertex), place);
                moved[2 * vertex] += weights[vertex][i] * (place.x - loadedMesh.x(vertex));
                moved[2 * vertex + 1] += weights[vertex][i] * (place.y - loadedMesh.y(vertex));
            }
        }
        return new LoadedMesh(
                loadedMesh.wearable(),
                loadedMesh.spec(),
                loadedMesh.mesh(),
                loadedMesh.shade(),
                moved,
                loadedMesh.density());
    }
}
