package mudra.puppet.internal.motion;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.fit.Fit;
import mudra.puppet.internal.fit.LoadedMesh;
import mudra.puppet.internal.fit.Outfit;
import mudra.puppet.internal.format.BoneNames;
import mudra.puppet.internal.format.DrawnJoint;
import mudra.puppet.internal.format.Oval;
import mudra.puppet.internal.format.Wearable;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Skins a mesh to bones of the trunk, the neck and the legs. A vertex follows the two bones nearest to its height. */
final class SkinMover implements Mover {
    /** How far the middle of the trunk slides in a twist, as a share of its depth. More would fold the mesh. */
    private static final double RELIEF = 0.55;

    private final LoadedMesh loadedMesh;
    private final Oval trunk;
    /** From the lowest up. */
    private final List<Bone> bones;

    private final List<Fit> fits;
    /** How far before each bone the skin is drawn. A leg takes none, or the perspective would tip its foot in a side view. */
    private final double[] fronts;

    private final Influence[] influences;
    private final Shoulders shoulders;

    /** A vertex as seen from one bone and from the next, which has the weight. */
    private record Influence(int bone, Vector3dc below, Vector3dc above, double weight, double shoulderShare) {}

    /** A bone in one frame: where a metre to the left, up and forward of its joint is drawn. */
    private record Axes(Vector3dc origin, Matrix3d basis) {
        void apply(Vector3d local) {
            basis.transform(local).add(origin);
        }
    }

    SkinMover(LoadedMesh loadedMesh, Outfit outfit) {
        this.loadedMesh = loadedMesh;
        trunk = outfit.figure().trunk();
        Wearable wearable = loadedMesh.wearable();
        List<String> chain = loadedMesh.spec().bones().stream()
                .sorted(Comparator.comparingDouble(bone -> wearable.joint(bone).y()))
                .toList();
        bones = chain.stream().map(BoneNames::carrier).toList();
        fits = chain.stream().map(bone -> outfit.fit(wearable, bone)).toList();
        fronts = bones.stream()
                .mapToDouble(bone ->
                        Bone.LEFT_UPPER_LEG.carries(bone) || Bone.RIGHT_UPPER_LEG.carries(bone) ? 0 : trunk.depth())
                .toArray();
        shoulders = new Shoulders(outfit);
        influences = new Influence[loadedMesh.vertexCount()];
        Arrays.setAll(influences, vertex -> {
            double x = loadedMesh.x(vertex);
            double y = loadedMesh.y(vertex);
            int low = 0;
            while (low + 2 < fits.size() && fits.get(low + 1).fromY() < y) {
                low++;
            }
            int high = next(low);
            double span = fits.get(high).fromY() - fits.get(low).fromY();
            return new Influence(
                    low,
                    local(outfit, low, fits.get(low), x, y),
                    local(outfit, high, fits.get(high), x, y),
                    span > 0 ? Scalars.clamp((y - fits.get(low).fromY()) / span, 0, 1) : 0,
                    bones.contains(Bone.HEAD)
                            ? 0
                            : shoulders.share(fits.get(low).x(x), fits.get(low).y(y)));
        });
    }

    private int next(int bone) {
        return Math.min(bone + 1, bones.size() - 1);
    }

    private Vector3d local(Outfit outfit, int bone, Fit fit, double x, double y) {
        DrawnJoint joint = outfit.figure().joint(bones.get(bone));
        double relief = RELIEF * trunk.depth() * Falloff.bump(trunk.radius(fit.x(x), fit.y(y)));
        return new Vector3d(fit.x(x) - joint.x(), fit.y(y) - joint.y(), relief);
    }

    @Override
    public void place(Frame frame, LoadedMesh bent, float[] positions) {
        List<Axes> axes = bones.stream().map(bone -> axes(frame, bone)).toList();
        Vector3d place = new Vector3d();
        Vector3d other = new Vector3d();
        Vector3dc leftShift = shoulders.shift(frame.pose, Side.LEFT);
        Vector3dc rightShift = shoulders.shift(frame.pose, Side.RIGHT);
        for (int vertex = 0; vertex < influences.length; vertex++) {
            Influence influence = influences[vertex];
            Fit fit = fits.get(influence.bone);
            double swingX = (bent.x(vertex) - loadedMesh.x(vertex)) * fit.scaleX();
            double swingY = (bent.y(vertex) - loadedMesh.y(vertex)) * fit.scaleY();
            axes.get(influence.bone).apply(place.set(influence.below).add(swingX, swingY, 0));
            axes.get(next(influence.bone)).apply(other.set(influence.above).add(swingX, swingY, 0));
            place.lerp(other, influence.weight);
            place.fma(Math.abs(influence.shoulderShare), influence.shoulderShare > 0 ? leftShift : rightShift);
            double surfaceZ =
                    place.z + Scalars.lerp(fronts[influence.bone], fronts[next(influence.bone)], influence.weight);
            place.z -= Frame.BEHIND;
            frame.put(positions, vertex, place, surfaceZ);
        }
    }

    private Axes axes(Frame frame, Bone bone) {
        if (bone == Bone.HEAD) {
            // A neck is round: it tips with the head, and looks the same however the head turns.
            return new Axes(frame.pose.position(bone), new Matrix3d().rotationZ(frame.head.roll()));
        }
        Matrix3d basis = new Matrix3d().set(frame.pose.rotation(bone == Bone.NECK ? Bone.UPPER_CHEST : bone));
        // A twisted trunk shows its side, so it narrows less than a flat card would.
        double flat = Math.hypot(basis.m00, basis.m01);
        double widening =
                Math.hypot(flat, basis.m02 * Math.min(1, trunk.depth() / trunk.width())) / Math.max(flat, 0.1);
        basis.m00 *= widening;
        basis.m01 *= widening;
        // The relief moves the picture, but z stays that of the body's middle.
        basis.m22 = 0;
        return new Axes(frame.pose.position(bone), basis);
    }
}
