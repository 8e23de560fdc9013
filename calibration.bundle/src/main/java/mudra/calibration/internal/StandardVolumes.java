package mudra.calibration.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Volume;
import mudra.kinematics.WrappedVolume;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Gives a body that brings no volumes a trunk, a neck and a head, as stacks of rounded slices through its skin points. */
final class StandardVolumes {
    private static final int LEVELS = 90;
    private static final int STEPS_PER_QUARTER = 36;

    /** Exponents of a slice's outline: 2 is an ellipse, and a trunk is squarer. */
    private static final double TRUNK_SQUARENESS = 2.6;

    private static final double HEAD_SQUARENESS = 2.3;

    /** Estimated points come from a slim body, so their volumes are enlarged: a gap looks better than a hand in the body. */
    private static final double ESTIMATE_ALLOWANCE = 1.2;

    /** A level outline: its height, half its width, and the z of its back and front. */
    private record Slice(double y, double halfWidth, double back, double front) {
        Slice towards(Slice other, double share) {
            return new Slice(
                    y + share * (other.y - y),
                    halfWidth + share * (other.halfWidth - halfWidth),
                    back + share * (other.back - back),
                    front + share * (other.front - front));
        }

        Slice scaled(double atY, double factor) {
            double middle = (back + front) / 2;
            double half = factor * (front - back) / 2;
            return new Slice(atY, factor * halfWidth, middle - half, middle + half);
        }
    }

    private final Anatomy anatomy;

    private StandardVolumes(Anatomy anatomy) {
        this.anatomy = anatomy;
    }

    /** Takes a body with every standard point. */
    static List<Volume> of(Anatomy anatomy) {
        StandardVolumes body = new StandardVolumes(anatomy);
        return Stream.of(body.trunk(), body.neck(), body.head())
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Volume> trunk() {
        double hips = halfWidth("hip");
        double ribs = Math.min(0.84 * halfWidth("shoulder"), 1.7 * halfWidth("chest"));
        double waist = 0.45 * (hips + ribs);
        Vector3d navel = at("navel");
        Vector3d chest = at("chest_l").max(at("sternum"));
        double hipY = Math.min(at("hip_l").y, joint(Bone.HIPS).y());
        Slice pelvis = slice(hipY, hips, Bone.HIPS, navel.z);
        Slice shoulders = slice(at("shoulder_l").y, ribs, Bone.UPPER_CHEST, (chest.z + at("throat").z) / 2);
        return stack(
                Bone.HIPS,
                "sternum",
                TRUNK_SQUARENESS,
                List.of(),
                pelvis.scaled(hipY - 0.3 * (joint(Bone.NECK).y() - hipY), 0.95),
                pelvis,
                slice(navel.y, waist, Bone.SPINE, navel.z),
                slice(at("stomach").y, waist, Bone.SPINE, at("stomach").z),
                slice(chest.y, ribs, Bone.UPPER_CHEST, chest.z),
                shoulders,
                slice(at("shoulder_top_l").y, 0.8 * ribs, Bone.UPPER_CHEST, at("throat").z));
    }

    private Optional<Volume> neck() {
        Vector3d throat = at("throat");
        double radius = Math.min(throat.z - joint(Bone.NECK).z(), 0.7 * halfWidth("ear"));
        Slice base = slice(
                joint(Bone.NECK).y() - radius,
                radius,
                Bone.NECK,
                joint(Bone.NECK).z() + radius);
        return stack(
                Bone.NECK,
                "throat",
                2,
                List.of(),
                base,
                base.scaled(joint(Bone.HEAD).y() + radius, 1));
    }

    private Optional<Volume> head() {
        double width = Math.max(halfWidth("ear"), halfWidth("temple"));
        Vector3d chin = at("chin");
        Vector3d forehead = at("forehead");
        double top = at("head_top").y;
        double centre = joint(Bone.HEAD).z();
        Slice brow = slice(at("brow_l").y, width, Bone.HEAD, Math.max(forehead.z, at("brow_l").z));
        return stack(
                Bone.HEAD,
                "chin",
                HEAD_SQUARENESS,
                List.of(at("nose")),
                new Slice(at("under_chin").y, 0.35 * width, centre, at("under_chin").z),
                new Slice(chin.y, 0.55 * width, centre - 0.3 * (chin.z - centre), chin.z),
                slice(at("mouth").y, 0.8 * width, Bone.HEAD, at("mouth").z),
                brow.scaled(at("ear_l").y, 1),
                brow,
                slice(forehead.y, 0.93 * width, Bone.HEAD, forehead.z),
                brow.scaled(top - 0.35 * (top - forehead.y), 0.68),
                brow.scaled(top, 0.25));
    }

    /** The back lies as far behind the bone as the front lies before it. */
    private Slice slice(double y, double halfWidth, Bone bone, double front) {
        return new Slice(y, halfWidth, 2 * joint(bone).z() - front, front);
    }

    /** Returns nothing where the points enclose nothing. They count as estimates if {@code samplePoint} is one. */
    private Optional<Volume> stack(
            Bone bone, String samplePoint, double squareness, List<Vector3d> peaks, Slice... given) {
        double allowance = anatomy.findPoint(samplePoint).orElseThrow().estimated() ? ESTIMATE_ALLOWANCE : 1;
        List<Slice> slices = Stream.of(given)
                .map(slice -> slice.scaled(slice.y, allowance))
                .sorted(Comparator.comparingDouble(Slice::y))
                .toList();
        double x = joint(bone).x();
        Vector3d from = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d to = new Vector3d(Double.NEGATIVE_INFINITY);
        for (Slice slice : slices) {
            from.min(new Vector3d(x - slice.halfWidth, slice.y, slice.back));
            to.max(new Vector3d(x + slice.halfWidth, slice.y, slice.front));
        }
        Vector3d size = to.sub(from, new Vector3d());
        if (!size.isFinite() || !(size.get(size.minComponent()) > Measures.USABLE && size.x > 0 && size.z > 0)) {
            return Optional.empty();
        }
        return Optional.of(new WrappedVolume(bone, from, to, action -> {
            peaks.forEach(action);
            trace(levels(slices), x, squareness, action);
        }));
    }

    /** Returns slices at even heights, and smaller ones that close both ends. */
    private static List<Slice> levels(List<Slice> slices) {
        Slice first = slices.get(0);
        Slice last = slices.get(slices.size() - 1);
        List<Slice> levels = new ArrayList<>();
        for (int i = 0; i + 1 < slices.size(); i++) {
            int count = 1 + (int) (LEVELS * (slices.get(i + 1).y - slices.get(i).y) / (last.y - first.y));
            for (int k = 0; k < count; k++) {
                levels.add(slices.get(i).towards(slices.get(i + 1), k / (double) count));
            }
        }
        for (int k = 1; k <= STEPS_PER_QUARTER; k++) {
            levels.add(first.scaled(first.y, k / (double) STEPS_PER_QUARTER));
            levels.add(last.scaled(last.y, k / (double) STEPS_PER_QUARTER));
        }
        return levels;
    }

    private static void trace(List<Slice> levels, double x, double squareness, Consumer<Vector3dc> action) {
        Vector3d point = new Vector3d();
        for (int step = -STEPS_PER_QUARTER; step <= STEPS_PER_QUARTER; step++) {
            double angle = Math.PI / 2 * step / STEPS_PER_QUARTER;
            double cos = Math.cos(angle);
            double sin = Math.sin(angle);
            double reach = Math.pow(Math.pow(cos, squareness) + Math.pow(Math.abs(sin), squareness), -1 / squareness);
            for (Slice level : levels) {
                double z = level.back + (level.front - level.back) * (1 + reach * sin) / 2;
                action.accept(point.set(x + level.halfWidth * reach * cos, level.y, z));
                action.accept(point.set(x - level.halfWidth * reach * cos, level.y, z));
            }
        }
    }

    private double halfWidth(String stem) {
        return Math.abs(at(Side.LEFT.id(stem)).x - at(Side.RIGHT.id(stem)).x) / 2;
    }

    private Vector3dc joint(Bone bone) {
        return anatomy.skeleton().position(bone);
    }

    private Vector3d at(String point) {
        return anatomy.restPosition(anatomy.findPoint(point).orElseThrow());
    }
}
