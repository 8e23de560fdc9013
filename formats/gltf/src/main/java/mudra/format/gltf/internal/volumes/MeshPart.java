package mudra.format.gltf.internal.volumes;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import mudra.api.rig.Bone;
import mudra.api.rig.Volume;
import mudra.format.gltf.internal.model.SkinnedMesh;
import mudra.kinematics.WrappedVolume;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The surface that some bones carry, as points close together. */
final class MeshPart implements WrappedVolume.Skin {
    /** The surface belongs to the part where its bones have this much of the weight. Below a half, so that parts overlap. */
    private static final double LEAST_WEIGHT = 0.35;

    /** Hair and the like count within this share of the part's size. A hand may go through a plait or a hat's brim. */
    private static final double ACCESSORY_REACH = 0.2;

    private static final int POINTS_ACROSS = 90;

    /** Bounds the work on a mesh of very many long triangles. */
    private static final int MOST_POINTS = 4_000_000;

    /** A thinner part is no solid, in metres. */
    private static final double THINNEST = 1e-3;

    private final SkinnedMesh mesh;
    private final double floor;
    private final float[] weights;
    private final Vector3d from = new Vector3d(Double.POSITIVE_INFINITY);
    private final Vector3d to = new Vector3d(Double.NEGATIVE_INFINITY);

    /** Leaves out what lies below the height {@code floor}. */
    MeshPart(SkinnedMesh mesh, Set<Bone> bones, double floor) {
        this.mesh = mesh;
        this.floor = floor;
        weights = new float[mesh.vertexCount()];
        Vector3d position = new Vector3d();
        for (int vertex = 0; vertex < weights.length; vertex++) {
            weights[vertex] = (float) mesh.weight(vertex, bones::contains);
            if (weights[vertex] >= LEAST_WEIGHT && !mesh.isAccessory(vertex)) {
                mesh.position(vertex, position);
                position.y = Math.max(floor, position.y);
                from.min(position);
                to.max(position);
            }
        }
    }

    /** Returns nothing if the bones carry no solid. */
    Optional<Volume> volume(Bone bone) {
        Vector3d size = to.sub(from, new Vector3d());
        return size.isFinite() && size.x > THINNEST && size.y > THINNEST && size.z > THINNEST
                ? Optional.of(new WrappedVolume(bone, from, to, this))
                : Optional.empty();
    }

    @Override
    public void forEachPoint(Consumer<Vector3dc> action) {
        Vector3d margin = to.sub(from, new Vector3d()).mul(ACCESSORY_REACH);
        Vector3d least = from.sub(margin, new Vector3d());
        least.y = Math.max(least.y, floor);
        Vector3d most = to.add(margin, new Vector3d());
        double spacing = from.distance(to) / POINTS_ACROSS / Math.sqrt(3);
        double mostSteps = Math.min(2 * POINTS_ACROSS, Math.sqrt(2.0 * MOST_POINTS / mesh.triangleCount()));
        Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
        Vector3d shares = new Vector3d();
        Vector3d point = new Vector3d();
        Vector3d clamped = new Vector3d();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            for (int corner = 0; corner < corners.length; corner++) {
                mesh.position(mesh.corner(triangle, corner), corners[corner]);
                shares.setComponent(corner, weights[mesh.corner(triangle, corner)]);
            }
            if (shares.get(shares.maxComponent()) < LEAST_WEIGHT) {
                continue;
            }
            double longest = Math.max(
                    corners[0].distance(corners[1]),
                    Math.max(corners[1].distance(corners[2]), corners[2].distance(corners[0])));
            int steps = 1 + (int) Math.min(mostSteps, longest / spacing);
            for (int i = 0; i <= steps; i++) {
                for (int j = 0; i + j <= steps; j++) {
                    double a = i / (double) steps;
                    double b = j / (double) steps;
                    corners[0].mul(a, point).fma(b, corners[1]).fma(1 - a - b, corners[2]);
                    boolean inside = point.max(least, clamped).min(most).distanceSquared(point) == 0;
                    if (inside && shares.dot(a, b, 1 - a - b) >= LEAST_WEIGHT) {
                        action.accept(point);
                    }
                }
            }
        }
    }
}
