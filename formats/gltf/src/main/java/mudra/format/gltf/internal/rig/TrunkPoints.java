package mudra.format.gltf.internal.rig;

import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Skeleton;
import mudra.format.gltf.internal.model.SkinnedMesh;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the trunk's points on its skin, at the reference body's shares of the way from the neck to the hips. */
record TrunkPoints(PointCollector marks, Skeleton skeleton, Optional<SkinnedMesh> mesh, SkinSurface skin) {
    private static final double STERNUM = 0.29;
    private static final double STOMACH = 0.625;
    private static final double NAVEL = 0.8;
    private static final double HIP = 0.96;

    /** Shares of the way from the middle to a shoulder joint. */
    private static final double CHEST_ACROSS = 0.5;

    private static final double SHOULDER_TOP_ACROSS = 0.86;

    /** The front of the trunk lies this many spines before the spine, which riggers put near the back. */
    private static final double FRONT = 0.3;

    /** Adds them, given the height of the chin. */
    void add(double chin) {
        // A neck joint may lie as low as the breastbone.
        double rise = Math.max(0, Math.min(chin, skeleton.position(Bone.HEAD).y()) - level(0).y) / 2;
        marks.found("throat", Bone.UPPER_CHEST, front(level(0).add(0, rise, 0)));
        onFront("sternum", Bone.UPPER_CHEST, level(STERNUM));
        onFront("stomach", Bone.SPINE, level(STOMACH));
        // No mesh shows where its navel is, so only its depth is measured.
        marks.estimated("navel", Bone.SPINE, front(level(NAVEL)).orElse(likelyFront(level(NAVEL))));
        for (Side side : Side.BOTH) {
            Vector3dc shoulder = skeleton.position(Bone.upperArm(side));
            double across = shoulder.x() - skeleton.position(Bone.NECK).x();
            onFront(side.id("chest"), Bone.UPPER_CHEST, level(STERNUM).add(CHEST_ACROSS * across, 0, 0));
            marks.found(side.id("hip"), Bone.HIPS, skin.outermost(level(HIP), PointCollector.outward(side)));
            SkinSurface yoke = SkinSurface.of(mesh, bone -> isTrunk(bone) || bone == Bone.upperArm(side));
            Vector3d inside = new Vector3d(shoulder).sub((1 - SHOULDER_TOP_ACROSS) * across, 0, 0);
            double reach = shoulder.distance(skeleton.position(Bone.NECK));
            marks.estimated(
                    side.id("shoulder_top"), Bone.UPPER_CHEST, new Vector3d(inside).fma(reach / 4, PointCollector.UP));
            marks.found(side.id("shoulder_top"), Bone.UPPER_CHEST, yoke.outermost(inside, PointCollector.UP, reach));
        }
    }

    private void onFront(String name, Bone bone, Vector3dc inside) {
        marks.estimated(name, bone, likelyFront(inside));
        marks.found(name, bone, front(inside));
    }

    private Vector3d likelyFront(Vector3dc inside) {
        return new Vector3d(inside).fma(FRONT * level(0).distance(level(1)), PointCollector.FORWARD);
    }

    static boolean isTrunk(Bone bone) {
        return bone.carries(Bone.NECK)
                || Set.of(Bone.LEFT_SHOULDER, Bone.RIGHT_SHOULDER, Bone.LEFT_UPPER_LEG, Bone.RIGHT_UPPER_LEG)
                        .contains(bone);
    }

    private Vector3d level(double share) {
        return skeleton.position(Bone.NECK).lerp(skeleton.position(Bone.HIPS), share, new Vector3d());
    }

    /** Skin far behind the spine is the back, seen through a gap between two garments. */
    private Optional<Vector3d> front(Vector3dc inside) {
        double spine = level(0).distance(level(1));
        return DoubleStream.of(0, 0.02, -0.02, 0.05, -0.05)
                .mapToObj(share -> skin.outermost(
                        new Vector3d(inside).fma(share * spine, PointCollector.UP), PointCollector.FORWARD))
                .flatMap(Optional::stream)
                .filter(hit -> hit.z > inside.z())
                .findFirst();
    }
}
