package mudra.puppet.internal.motion;

import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.puppet.internal.fit.Fit;
import mudra.puppet.internal.fit.Outfit;
import mudra.puppet.internal.format.BoneNames;
import mudra.puppet.internal.format.DrawnJoint;
import mudra.puppet.internal.format.Wearable;
import mudra.puppet.internal.swing.Mounts;
import org.joml.Matrix3x2d;
import org.joml.Vector3d;

/** Takes each base bone as a flat card in the front view, since springs swing only in that plane. */
public record BaseMounts(Outfit outfit) implements Mounts {
    /** A card lies this share of the form's depth before its middle, so that a turn shakes what hangs from it. */
    private static final double FORWARD = 0.45;

    @Override
    public Matrix3x2d of(Wearable wearable, String base, Pose pose) {
        Bone bone = BoneNames.carrier(base);
        Fit fit = outfit.fit(wearable, base);
        Vector3d origin = new Vector3d(pose.position(bone));
        Side side = BoneNames.side(base).orElse(Side.LEFT);
        double roll;
        if (bone == Bone.HEAD) {
            HeadTurn head = new HeadTurn(pose, outfit.figure().head());
            head.skull(fit.toX(), fit.toY(), FORWARD * outfit.figure().head().depth(), origin);
            roll = head.roll();
        } else if (bone == Bone.upperArm(side) || bone == Bone.lowerArm(side)) {
            Bone end = bone == Bone.upperArm(side) ? Bone.lowerArm(side) : Bone.hand(side);
            DrawnJoint drawn = wearable.joint(end);
            roll = Math.atan2(
                            pose.position(end).y() - origin.y,
                            pose.position(end).x() - origin.x)
                    - Math.atan2(drawn.y() - fit.fromY(), drawn.x() - fit.fromX());
        } else {
            Vector3d up = pose.rotation(bone).transformUnit(new Vector3d(0, 1, 0));
            origin.fma(
                    FORWARD * outfit.figure().trunk().depth(),
                    pose.rotation(bone).transformUnit(new Vector3d(0, 0, 1)));
            roll = Math.atan2(-up.x, up.y);
        }
        return new Matrix3x2d()
                .translate(origin.x, origin.y)
                .rotate(roll)
                .scale(fit.scaleX(), fit.scaleY())
                .translate(-fit.fromX(), -fit.fromY());
    }
}
