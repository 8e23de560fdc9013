package mudra.format.gltf.internal.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import mudra.api.rig.Bone;
import mudra.format.gltf.internal.model.SkinnedMesh;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Some of a mesh's triangles, on which rays find the skin. */
final class SkinSurface {
    /** Lets a ray along a seam hit one of its two triangles. */
    private static final double SEAM = 1e-7;

    private final List<Vector3d[]> triangles = new ArrayList<>();

    /** Takes the triangles with a corner that passes a test. Without a mesh there are none. */
    SkinSurface(Optional<SkinnedMesh> mesh, BiPredicate<SkinnedMesh, Integer> test) {
        mesh.ifPresent(whole -> {
            BitSet passed = new BitSet();
            IntStream.range(0, whole.vertexCount()).forEach(vertex -> passed.set(vertex, test.test(whole, vertex)));
            for (int triangle = 0; triangle < whole.triangleCount(); triangle++) {
                int a = whole.corner(triangle, 0);
                int b = whole.corner(triangle, 1);
                int c = whole.corner(triangle, 2);
                if (passed.get(a) || passed.get(b) || passed.get(c)) {
                    triangles.add(IntStream.of(a, b, c)
                            .mapToObj(vertex -> whole.position(vertex, new Vector3d()))
                            .toArray(Vector3d[]::new));
                }
            }
        });
    }

    /** Takes the skin that follows some bones, without hair, hats and the like unless there is nothing else. */
    static SkinSurface of(Optional<SkinnedMesh> mesh, Predicate<Bone> bones) {
        SkinSurface bare =
                new SkinSurface(mesh, (whole, at) -> bones.test(whole.bone(at, 0)) && !whole.isAccessory(at));
        return bare.triangles.isEmpty() ? new SkinSurface(mesh, (whole, at) -> bones.test(whole.bone(at, 0))) : bare;
    }

    /** Returns the least and the greatest coordinate along axis 0, 1 or 2. */
    DoubleSummaryStatistics extent(int axis) {
        return triangles.stream()
                .flatMap(Arrays::stream)
                .mapToDouble(corner -> corner.get(axis))
                .summaryStatistics();
    }

    /** Returns where the line through a point leaves the surface for the last time, going along a unit direction. */
    Optional<Vector3d> outermost(Vector3dc through, Vector3dc direction) {
        return outermost(through, direction, Double.POSITIVE_INFINITY);
    }

    /** Returns the last such place that is at most {@code reach} from the point. */
    Optional<Vector3d> outermost(Vector3dc through, Vector3dc direction, double reach) {
        Vector3d first = new Vector3d();
        Vector3d second = new Vector3d();
        Vector3d across = new Vector3d();
        Vector3d from = new Vector3d();
        double best = Double.NEGATIVE_INFINITY;
        for (Vector3d[] corners : triangles) {
            corners[1].sub(corners[0], first);
            corners[2].sub(corners[0], second);
            double determinant = direction.cross(second, across).dot(first);
            double u = through.sub(corners[0], from).dot(across) / determinant;
            if (u >= -SEAM && u <= 1 + SEAM) {
                double v = from.cross(first).dot(direction) / determinant;
                double distance = from.dot(second) / determinant;
                if (v >= -SEAM && u + v <= 1 + SEAM && Math.abs(distance) <= reach) {
                    best = Math.max(best, distance);
                }
            }
        }
        return Double.isFinite(best) ? Optional.of(new Vector3d(through).fma(best, direction)) : Optional.empty();
    }
}
