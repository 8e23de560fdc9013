package mudra.puppet.internal.hands;

import java.util.List;
import mudra.api.base.Side;
import mudra.api.draw.Perspective;
import mudra.api.draw.Solids;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.kinematics.HandGeometry;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.motion.DrawnArm;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns both posed hands into solids. Safe to share between threads. */
public final class HandModel {
    private final List<HandGeometry> hands;
    private final HandStyle style;
    private final HandPalette palette;
    private final Perspective perspective;

    public HandModel(Rig rig, HandStyle style, Perspective perspective) {
        this.hands = Side.BOTH.stream()
                .map(side -> new HandGeometry(rig.anatomy(), side))
                .toList();
        this.style = style;
        this.palette = HandPalette.of(style);
        this.perspective = perspective;
    }

    public Solids solids(Pose pose, List<DrawnArm> arms) {
        Shapes shapes = new Shapes(perspective);
        for (HandGeometry geometry : hands) {
            PosedHand hand = new PosedHand(geometry, pose, perspective);
            DrawnArm arm = arms.get(geometry.side().ordinal());
            Vector3dc wrist = pose.position(Bone.hand(geometry.side()));
            double skin = style.forearmShare() + (style.cuffed() ? arm.bared() : 0);
            new HandSolids(hand, shapes)
                    .add(style, onForearm(wrist, arm, DrawnArm.BENDING), onForearm(wrist, arm, skin));
            new Markings(hand, shapes, style.inkWidth()).add(palette.nail());
        }
        return shapes.solids(palette.finish());
    }

    /**
     * Returns the forearm at a share of the way from the wrist. A perspective bends a line, but the forearm's artwork is laid
     * straight, and the solid must run into that.
     */
    private HandBall onForearm(Vector3dc wrist, DrawnArm arm, double share) {
        Vector3d place = wrist.lerp(arm.elbow(), share, new Vector3d());
        Vector3d toArtwork = perspective
                .project(new Vector3d(wrist))
                .lerp(perspective.project(new Vector3d(arm.elbow())), share)
                .sub(perspective.project(new Vector3d(place)));
        return new HandBall(
                place.fma(1 / perspective.scale(place.z), toArtwork).fma(DrawnArm.bowed(1 - share), arm.bow()),
                Scalars.lerp(style.wristRadius(), style.forearmRadius(), share));
    }
}
