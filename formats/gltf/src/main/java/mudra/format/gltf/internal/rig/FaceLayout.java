package mudra.format.gltf.internal.rig;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Skeleton;
import mudra.format.gltf.internal.model.FacePart;
import mudra.format.gltf.internal.model.SkinnedMesh;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The layout of a head in the avatar's frame: the heights of its features, and its width and depth.
 *
 * @param middle the x of its plane of symmetry
 * @param chin the height of the jaw's lower front corner
 * @param eyeApart from the middle to one eye
 * @param front the z of the forehead
 */
record FaceLayout(
        double middle,
        double top,
        double eyes,
        double nose,
        double mouth,
        double chin,
        double eyeApart,
        double halfWidth,
        double front,
        double back) {
    /** An adult's proportions, as shares of the height from chin to crown. */
    private static final double EYE_LEVEL = 0.49;

    private static final double HEAD_JOINT_LEVEL = 0.11;
    private static final double HALF_WIDTH = 0.33;
    private static final double DEPTH = 0.84;
    private static final double JOINT_TO_FRONT = 0.43;
    private static final double EYE_TO_FRONT = 0.08;

    /** Eyes of any style lie between these levels. */
    private static final double LOWEST_EYES = 0.12;

    private static final double HIGHEST_EYES = 0.85;

    /** Shares of the way from the chin up to the eyes. */
    private static final double NOSE_LEVEL = 0.65;

    private static final double MOUTH_LEVEL = 0.35;

    /** Shares of the half width. A toon's eye bones are pivots deep in the head, and nearer together than its eyes. */
    private static final double EYE_APART = 0.42;

    private static final double LEAST_EYE_APART = 0.33;

    /** A nose stands out from the line between chin and brow by this share of the head's height. */
    private static final double LEAST_NOSE = 0.03;

    /** Where the head runs on into the body, the chin is at most this many eye-to-mouth heights below the mouth. */
    private static final double LONGEST_JAW = 1.5;

    private static final int PROFILE_STEPS = 120;

    double height() {
        return top - chin;
    }

    /** Measures a head from its skin, with what its morphs and eye bones tell. */
    static Optional<FaceLayout> measure(Skeleton skeleton, SkinnedMesh mesh, SkinSurface head) {
        Vector3dc joint = skeleton.position(Bone.HEAD);
        List<Vector3d> profile = profile(head, joint.x());
        if (profile.size() < PROFILE_STEPS / 4) {
            return Optional.empty();
        }
        double top = profile.get(profile.size() - 1).y;
        Vector3d corner = Collections.max(profile, Comparator.comparingDouble(point -> point.z - point.y));
        double height = top - corner.y;
        Optional<Vector3d> eye = Stream.of(mesh.feature(FacePart.EYES, joint.x()), eyeBone(skeleton))
                .flatMap(Optional::stream)
                .filter(at -> at.y > corner.y + LOWEST_EYES * height && at.y < corner.y + HIGHEST_EYES * height)
                .findFirst();
        double likelyEyes = eye.map(at -> at.y).orElse(corner.y + EYE_LEVEL * height);
        Optional<Double> lips =
                mesh.feature(FacePart.LIPS, joint.x()).map(at -> at.y).filter(y -> y > corner.y && y < likelyEyes);
        double chin = lips.filter(y -> eye.isPresent())
                .map(y -> Math.max(corner.y, y - LONGEST_JAW * (likelyEyes - y)))
                .orElse(corner.y);
        double mouthOrLower = lips.orElse(chin + MOUTH_LEVEL * (likelyEyes - chin));
        Optional<Double> tip = noseTip(profile, corner, mouthOrLower, likelyEyes, height);
        double nose = tip.orElse((mouthOrLower + likelyEyes) / 2);
        double mouth = lips.orElse(chin + (nose - chin) * MOUTH_LEVEL / NOSE_LEVEL);

        Vector3d brow = new Vector3d(joint.x(), likelyEyes + (top - likelyEyes) / 4, joint.z());
        double front =
                head.outermost(brow, PointCollector.FORWARD).map(at -> at.z).orElse(corner.z);
        // The back of a head is often left out under its hair.
        double back = head.outermost(brow, new Vector3d(0, 0, -1))
                .map(at -> at.z)
                .filter(z -> z < joint.z())
                .orElse(front - DEPTH * height);
        brow.z = (front + back) / 2;
        double halfWidth = head.outermost(brow, PointCollector.outward(Side.LEFT))
                .map(at -> at.x - joint.x())
                .filter(width -> width > 0)
                .orElse(HALF_WIDTH * height);
        double apart = mesh.feature(FacePart.EYES, joint.x())
                .map(at -> at.x - joint.x())
                .or(() -> eyeBone(skeleton).map(at -> Math.max(at.x - joint.x(), LEAST_EYE_APART * halfWidth)))
                .orElse(EYE_APART * halfWidth);
        return Optional.of(
                new FaceLayout(joint.x(), top, likelyEyes, nose, mouth, chin, apart, halfWidth, front, back));
    }

    /** Lays an adult's face on a head whose top or eyes are known. */
    static Optional<FaceLayout> estimate(Skeleton skeleton, OptionalDouble knownTop) {
        Vector3dc joint = skeleton.position(Bone.HEAD);
        Optional<Vector3d> eye = eyeBone(skeleton).filter(at -> at.y > joint.y());
        double top = knownTop.orElse(
                eye.map(at -> at.y + (at.y - joint.y()) * (1 - EYE_LEVEL) / (EYE_LEVEL - HEAD_JOINT_LEVEL))
                        .orElse(joint.y()));
        double height = (top - joint.y()) / (1 - HEAD_JOINT_LEVEL);
        double chin = top - height;
        double eyes = eye.map(at -> at.y).orElse(chin + EYE_LEVEL * height);
        if (!(top > eyes && height > 0)) {
            return Optional.empty();
        }
        double byJoint = joint.z() + JOINT_TO_FRONT * height;
        double front = eye.map(at -> at.z + EYE_TO_FRONT * height)
                .filter(z -> z > (joint.z() + byJoint) / 2)
                .orElse(byJoint);
        double halfWidth = HALF_WIDTH * height;
        return Optional.of(new FaceLayout(
                joint.x(),
                top,
                eyes,
                chin + NOSE_LEVEL * (eyes - chin),
                chin + MOUTH_LEVEL * (eyes - chin),
                chin,
                Math.max(EYE_APART * halfWidth, eye.map(at -> at.x - joint.x()).orElse(0.0)),
                halfWidth,
                front,
                front - DEPTH * height));
    }

    private static Optional<Vector3d> eyeBone(Skeleton skeleton) {
        return skeleton.has(Bone.LEFT_EYE)
                ? Optional.of(new Vector3d(skeleton.position(Bone.LEFT_EYE)))
                : Optional.empty();
    }

    /** Returns the front of the head along its middle, from the bottom up. */
    private static List<Vector3d> profile(SkinSurface head, double x) {
        var heights = head.extent(1);
        double step = (heights.getMax() - heights.getMin()) / PROFILE_STEPS;
        return IntStream.range(0, PROFILE_STEPS)
                .mapToObj(i ->
                        head.outermost(new Vector3d(x, heights.getMin() + (i + 0.5) * step, 0), PointCollector.FORWARD))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Double> noseTip(
            List<Vector3d> profile, Vector3dc chin, double mouth, double eyes, double height) {
        Vector3d bridge = Collections.min(profile, Comparator.comparingDouble(point -> Math.abs(point.y - eyes)));
        double slope = (bridge.z - chin.z()) / (bridge.y - chin.y());
        ToDoubleFunction<Vector3d> standOut = point -> point.z - chin.z() - slope * (point.y - chin.y());
        return profile.stream()
                .filter(point -> point.y > mouth + (eyes - mouth) / 4 && point.y < eyes)
                .max(Comparator.comparingDouble(standOut))
                .filter(point -> standOut.applyAsDouble(point) > LEAST_NOSE * height)
                .map(point -> point.y);
    }
}
