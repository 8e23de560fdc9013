package mudra.puppet.internal.hands;

import java.util.List;
import mudra.api.base.Side;
import mudra.api.draw.Perspective;
import mudra.api.draw.Solids;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.kinematics.HandGeometry;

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

    public Solids solids(Pose pose) {
        Shapes shapes = new Shapes(perspective);
        for (HandGeometry geometry : hands) {
            PosedHand hand = new PosedHand(geometry, pose);
            new HandSolids(hand, shapes).add(style);
            new Markings(hand, shapes, style.inkWidth()).add(palette.nail());
        }
        return shapes.solids(palette.finish());
    }
}
