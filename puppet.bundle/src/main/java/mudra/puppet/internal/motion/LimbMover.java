package mudra.puppet.internal.motion;

import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.fit.LoadedMesh;
import mudra.puppet.internal.fit.Outfit;
import mudra.puppet.internal.format.BoneNames;
import mudra.puppet.internal.format.DrawnJoint;
import mudra.puppet.internal.format.GuideLine;
import mudra.puppet.internal.format.MeshMotion;
import mudra.puppet.internal.format.MeshSpec;
import mudra.puppet.internal.format.Wearable;
import org.joml.Vector2d;
import org.joml.Vector3d;

/**
 * Lays a mesh along one bone of an arm. Only the stretch between the two joints foreshortens: the width, and the round
 * ends beyond the joints, stay as drawn.
 */
final class LimbMover implements Mover {
    /** The end of a cuff keeps its length over this many metres, so that its ink stays even. */
    private static final double HEM = 0.005;
    /** A shoulder's outline is drawn out by this many metres under a raised arm, where it inks the armpit. */
    private static final double ARMPIT = 0.045;
    /** The strip of it that stretches, in metres. */
    private static final double ARMPIT_STRIP = 0.01;

    /** A forearm that hangs lies against the trunk for this share of its length, and hides a hand no sooner than that does. */
    private static final double AGAINST_TRUNK = 0.7;

    private final Wearable wearable;
    private final boolean farHalf;
    private final Side side;
    private final Wrist wrist;
    private final Bone bone;
    private final Bone end;
    private final MeshMotion motion;
    /** In metres on the body, as are the vertices' places. */
    private final double length;

    private final Drawn drawn;
    /** Where the stretch that foreshortens ends. */
    private final double stretch;

    /** 0 without a cuff. */
    private final double cuffRadius;

    /** The bone as the wearable draws it: its joint, direction and length, and how much thicker the body's is. */
    private record Drawn(double x, double y, double axisX, double axisY, double length, double girth) {
        double along(double placeX, double placeY, double wornLength) {
            double down = (placeX - x) * axisX + (placeY - y) * axisY;
            double between = Scalars.clamp(down, 0, length);
            return between * wornLength / length + (down - between) * girth;
        }

        double across(double placeX, double placeY) {
            return ((placeY - y) * axisX - (placeX - x) * axisY) * girth;
        }
    }

    /** {@code farHalf} lays a sleeve's own artwork on the half of its tube that is behind the wrist. */
    LimbMover(LoadedMesh loadedMesh, Outfit outfit, boolean farHalf) {
        this.farHalf = farHalf;
        MeshSpec spec = loadedMesh.spec();
        wearable = loadedMesh.wearable();
        side = spec.side();
        wrist = Wrist.of(loadedMesh, outfit);
        motion = spec.motion();
        bone = BoneNames.carrier(spec.bone());
        end = bone == Bone.upperArm(spec.side()) ? Bone.lowerArm(spec.side()) : Bone.hand(spec.side());
        length = outfit.figure()
                .joint(bone)
                .position()
                .distance(outfit.figure().joint(end).position());
        DrawnJoint from = loadedMesh.wearable().joint(bone);
        DrawnJoint to = loadedMesh.wearable().joint(end);
        double drawnLength = Math.hypot(to.x() - from.x(), to.y() - from.y());
        double axisX = (to.x() - from.x()) / drawnLength;
        double axisY = (to.y() - from.y()) / drawnLength;
        double girth = outfit.fit(loadedMesh.wearable(), spec.bone()).scaleX();
        drawn = new Drawn(from.x(), from.y(), axisX, axisY, drawnLength, girth);
        if (motion == MeshMotion.CUFF || motion == MeshMotion.CUFF_BACK) {
            GuideLine cuff = loadedMesh.wearable().line("cuff");
            double x = (spec.mirrored() ? -cuff.middle() : cuff.middle()) - from.x();
            double y = cuff.chord(cuff.middle()) - from.y();
            stretch = Scalars.clamp((x * axisX + y * axisY) * length / drawnLength - HEM, HEM, length);
            cuffRadius = Math.hypot(cuff.width(), cuff.y(cuff.end()) - cuff.y(cuff.start())) / 2 * girth;
        } else {
            stretch = length;
            cuffRadius = 0;
        }
    }

    @Override
    public void place(Frame frame, LoadedMesh bent, float[] positions) {
        Vector3d from = frame.seen(bone);
        Vector3d to = frame.seen(end);
        double seen = Math.hypot(to.x - from.x, to.y - from.y);
        double axisX = seen > 1e-9 ? (to.x - from.x) / seen : 0;
        double axisY = seen > 1e-9 ? (to.y - from.y) / seen : -1;
        boolean upper = bone == Bone.upperArm(side);
        double armpit = upper && motion == MeshMotion.LIMB_BACK
                ? ARMPIT * drawn.girth * Scalars.smoothstep(0.95, 0.7, axisX * drawn.axisX + axisY * drawn.axisY)
                : 0;
        double forward = (to.z - from.z) / to.distance(from);
        Cuff cuff = cuffRadius > 0 ? new Cuff(motion == MeshMotion.CUFF && !farHalf, cuffRadius, forward) : null;
        ElbowCurve curve = ElbowCurve.of(frame, wearable, side);
        double elbow = upper ? seen : 0;
        double fromScale = frame.perspective.scale(from.z);
        double toScale = frame.perspective.scale(to.z);
        double hanging = Scalars.smoothstep(0.8, 0.95, (from.y - to.y) / length);
        double bow = upper ? 0 : frame.arm(side).bow().dot(-axisY, axisX, 0);
        // A long sleeve is shortened, so that it ends above the wrist.
        double shortening = cuff == null
                ? 1
                : Math.min(1, (length * (1 - Wrist.SHOWN - frame.arm(side).bared()) - HEM) / stretch);
        Vector3d shift = new Vector3d();
        Vector2d place = new Vector2d();
        for (int i = 0; i < bent.vertexCount(); i++) {
            double along = drawn.along(bent.x(i), bent.y(i), length);
            double across = drawn.across(bent.x(i), bent.y(i));
            along += armpit * Scalars.clamp(along / ARMPIT_STRIP, 0, 1);
            double between = Scalars.clamp(along, 0, stretch);
            double share = shortening * between / length;
            double scale = Scalars.lerp(fromScale, toScale, share);
            if (cuff != null) {
                cuff.shift(between / stretch, across, shift);
                double toWrist = (1 - share) * (to.z - from.z) / scale + cuffRadius / 2;
                shift.z = Scalars.lerp(shift.z, toWrist, cuff.lift(between / stretch));
            } else if (upper) {
                // An upper arm lies against the trunk, and hides a hand no sooner than the trunk does.
                shift.z = -Frame.BEHIND;
            } else {
                wrist.shift(share, across, shift);
            }
            if (!upper) {
                shift.z -= hanging * Frame.BEHIND * Scalars.smoothstep(AGAINST_TRUNK, 0, share);
            }
            place.set(
                    share * seen + (along - between + shift.x) * scale - elbow,
                    (across + shift.y + bow * DrawnArm.bowed(share)) * scale);
            curve.apply(place, upper ? -1 : 1);
            positions[3 * i] = (float) (from.x + axisX * (place.x + elbow) - axisY * place.y);
            positions[3 * i + 1] = (float) (from.y + axisY * (place.x + elbow) + axisX * place.y);
            positions[3 * i + 2] = (float) (Scalars.lerp(from.z, to.z, share) + shift.z * (upper ? 1 : scale));
        }
    }

    @Override
    public double order(Frame frame, double depth) {
        double level = frame.arms.level(bone);
        double within = farHalf ? 0 : depth / (MeshSpec.FRONTMOST + 1);
        return motion == MeshMotion.LIMB_BACK ? Math.min(depth, level + within - 1) : level + within;
    }
}
