package mudra.harness;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.RigPoint;
import mudra.api.rig.Skeleton;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The built-in bodies, and bodies made from the reference body. */
public final class TestBodies {
    public static final List<String> NAMES = List.of("reference", "signer", "thin", "wide", "big-headed");

    private TestBodies() {}

    public static Anatomy named(TestPlatform stand, String name) {
        return switch (name) {
            case "thin" -> stretched(stand, name, 0.75, 1);
            case "wide" -> stretched(stand, name, 1.4, 1);
            case "big-headed" -> stretched(stand, name, 1, 1.9);
            default -> stand.job.anatomy(name);
        };
    }

    /** The right elbow and the right middle finger are bent at rest. */
    public static Anatomy withBentBindPose(TestPlatform stand) {
        Anatomy reference = stand.job.anatomy("reference");
        Pose bent = new Pose(stand.job.rigs().calibrate(reference, "2.0"), List.of(), List.of());
        bent.setLocalRotation(Bone.RIGHT_LOWER_ARM, new Quaterniond().rotateY(0.6));
        bent.setLocalRotation(Bone.RIGHT_MIDDLE_INTERMEDIATE, new Quaterniond().rotateZ(0.7));
        bent.updateBelow(Bone.HIPS);
        Skeleton skeleton = new Skeleton(Bone.ALL.stream()
                .filter(reference.skeleton()::has)
                .collect(Collectors.toMap(bone -> bone, bent::position)));
        return new Anatomy(
                "relaxed",
                skeleton,
                reference.points().stream()
                        .map(point ->
                                skeleton.point(point.name(), point.bone(), bent.position(point, new Vector3d()), false))
                        .toList(),
                List.of());
    }

    /** Twice the size of the reference body, with no finger bones and no points. */
    public static Anatomy withoutFingers(TestPlatform stand) {
        Skeleton whole = stand.job.anatomy("reference").skeleton();
        Map<Bone, Vector3d> joints = Bone.ALL.stream()
                .filter(bone -> whole.has(bone) && !bone.vrmName().matches(".*(Thumb|Index|Middle|Ring|Little).*"))
                .collect(Collectors.toMap(
                        bone -> bone, bone -> whole.position(bone).mul(2, new Vector3d())));
        return new Anatomy("mitten", new Skeleton(joints), List.of(), List.of());
    }

    /** Scales the trunk's skin across and the head's every way. The skeleton stays, so the arms' units hardly change. */
    private static Anatomy stretched(TestPlatform stand, String name, double girth, double head) {
        Anatomy reference = stand.job.anatomy("reference");
        List<RigPoint> points = reference.points().stream()
                .map(point -> new RigPoint(
                        point.name(),
                        point.bone(),
                        point.bone() == Bone.HEAD
                                ? point.offset().mul(head, new Vector3d())
                                : point.bone().carries(Bone.NECK)
                                        ? point.offset().mul(Math.min(girth, 1.15), 1, girth, new Vector3d())
                                        : point.offset(),
                        false))
                .toList();
        return new Anatomy(name, reference.skeleton(), points, List.of());
    }
}
