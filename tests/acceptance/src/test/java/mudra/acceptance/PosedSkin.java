package mudra.acceptance;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Skeleton;
import mudra.format.gltf.internal.model.Humanoid;
import mudra.format.gltf.internal.model.SkinnedMesh;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The trunk, neck and head of a model's mesh, clothes and hair included, skinned to a pose. What is inside is told by the
 * winding number, which bears holes and inner layers.
 */
final class PosedSkin {
    private static final double BAND = 0.02;

    private final SkinnedMesh mesh;
    private final Skeleton skeleton;
    private final int[] corners;
    private final int[] used;
    private final Vector3d[] vertices;

    PosedSkin(Humanoid model) {
        mesh = model.meshes().read().orElseThrow();
        skeleton = model.skeleton();
        corners = IntStream.range(0, mesh.triangleCount())
                .filter(triangle ->
                        IntStream.range(0, 3).anyMatch(i -> !isLimb(mesh.bone(mesh.corner(triangle, i), 0))))
                .flatMap(triangle -> IntStream.range(0, 3).map(i -> mesh.corner(triangle, i)))
                .toArray();
        used = IntStream.of(corners).distinct().toArray();
        vertices = Stream.generate(Vector3d::new).limit(mesh.vertexCount()).toArray(Vector3d[]::new);
    }

    void follow(Pose pose) {
        Vector3d part = new Vector3d();
        for (int vertex : used) {
            vertices[vertex].zero();
            for (int slot = 0; slot < SkinnedMesh.INFLUENCES && mesh.weight(vertex, slot) > 0; slot++) {
                Bone bone = mesh.bone(vertex, slot);
                pose.rotation(bone).transformUnit(mesh.position(vertex, part).sub(skeleton.position(bone)));
                vertices[vertex].fma(mesh.weight(vertex, slot), part.add(pose.position(bone)));
            }
        }
    }

    /** Tells whether a point is inside, and so are the six points that lie a depth away from it along the axes. */
    boolean isDeeperThan(double depth, Vector3dc point) {
        return isWithinOutline(point)
                && isInside(point)
                && IntStream.range(0, 6)
                        .allMatch(i -> isInside(new Vector3d()
                                .setComponent(i / 2, i % 2 == 0 ? depth : -depth)
                                .add(point)));
    }

    private static boolean isLimb(Bone bone) {
        return Stream.of(Bone.LEFT_UPPER_ARM, Bone.RIGHT_UPPER_ARM, Bone.LEFT_UPPER_LEG, Bone.RIGHT_UPPER_LEG)
                .anyMatch(limb -> limb.carries(bone));
    }

    /** Saves time: a point inside has skin at about its own height on its left, on its right and before it. */
    private boolean isWithinOutline(Vector3dc point) {
        int sides = 0;
        for (int i = 0; i < corners.length && sides != 7; i += 3) {
            Vector3d a = vertices[corners[i]];
            Vector3d b = vertices[corners[i + 1]];
            Vector3d c = vertices[corners[i + 2]];
            double above = point.y() + BAND;
            double below = point.y() - BAND;
            if ((a.y < above || b.y < above || c.y < above) && (a.y > below || b.y > below || c.y > below)) {
                sides |= sidesOf(a, point) | sidesOf(b, point) | sidesOf(c, point);
            }
        }
        return sides == 7;
    }

    private static int sidesOf(Vector3d vertex, Vector3dc point) {
        return (vertex.x > point.x() ? 1 : 2) | (vertex.z > point.z() ? 4 : 0);
    }

    /** Adds up the triangles' solid angles, by the formula of Van Oosterom and Strackee. */
    private boolean isInside(Vector3dc point) {
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3d c = new Vector3d();
        double halfAngles = 0;
        for (int i = 0; i < corners.length; i += 3) {
            double la = vertices[corners[i]].sub(point, a).length();
            double lb = vertices[corners[i + 1]].sub(point, b).length();
            double lc = vertices[corners[i + 2]].sub(point, c).length();
            double across = la * lb * lc + a.dot(b) * lc + b.dot(c) * la + c.dot(a) * lb;
            double up = a.dot(b.cross(c));
            // Most triangles look tiny, and a tiny angle is its own tangent.
            halfAngles += Math.abs(up) < 0.01 * across ? up / across : Math.atan2(up, across);
        }
        return Math.abs(halfAngles) / (2 * Math.PI) > 0.5;
    }
}
