package mudra.format.gltf.internal.volumes;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mudra.api.rig.Bone;
import mudra.api.rig.Skeleton;
import mudra.api.rig.Volume;
import mudra.format.gltf.internal.model.SkinnedMesh;

/** Wraps the trunk, the neck and the head of a model's mesh in volumes. */
public final class MeshVolumes {
    private static final Set<Bone> TRUNK = EnumSet.of(
            Bone.HIPS,
            Bone.SPINE,
            Bone.CHEST,
            Bone.UPPER_CHEST,
            Bone.LEFT_SHOULDER,
            Bone.RIGHT_SHOULDER,
            Bone.LEFT_UPPER_LEG,
            Bone.RIGHT_UPPER_LEG);
    private static final Set<Bone> HEAD = EnumSet.of(Bone.HEAD, Bone.JAW, Bone.LEFT_EYE, Bone.RIGHT_EYE);

    /** The trunk takes in the thighs as far as hands hang: this many spine lengths below the hip joints. */
    private static final double THIGHS = 0.4;

    private MeshVolumes() {}

    /** Returns none for a body without a solid trunk and head, whose volumes the calibration estimates. */
    public static List<Volume> fit(SkinnedMesh mesh, Skeleton skeleton) {
        double spine = skeleton.position(Bone.NECK).distance(skeleton.position(Bone.HIPS));
        double floor = skeleton.position(Bone.LEFT_UPPER_LEG).y() - THIGHS * spine;
        Optional<Volume> trunk = new MeshPart(mesh, TRUNK, floor).volume(Bone.HIPS);
        Optional<Volume> neck = new MeshPart(mesh, Set.of(Bone.NECK), floor).volume(Bone.NECK);
        Optional<Volume> head = new MeshPart(mesh, HEAD, floor).volume(Bone.HEAD);
        return trunk.isEmpty() || head.isEmpty()
                ? List.of()
                : Stream.of(trunk, neck, head).flatMap(Optional::stream).toList();
    }
}
