package mudra.puppet.internal.motion;

import java.util.function.Consumer;
import mudra.api.base.Side;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.format.GuideLine;
import org.joml.Vector3d;

/** Raises, knits and lowers a brow. Distances are shares of its length. */
record Brow(GuideLine line, Side side) implements FaceFeature {
    @Override
    public Consumer<Vector3d> at(Frame frame) {
        double innerUp = frame.pose.morph("browInnerUp");
        double outerUp = frame.morph("browOuterUp", side);
        double down = frame.morph("browDown", side);
        double outerDown = down * outerShare(frame);
        double knit = down - outerDown;
        double sneer = frame.morph("noseSneer", side);
        double wide = frame.morph("eyeWide", side);
        return vertex -> {
            double outer = Scalars.clamp((vertex.x - line.start()) / line.width(), 0, 1);
            double inner = 1 - outer;
            double rise = innerUp * (0.03 + 0.29 * inner * inner + 0.03 * inner)
                    + outerUp * (0.15 + 0.16 * Math.sin(outer * 2))
                    - knit * (0.09 + 0.13 * inner + 0.1 * inner * inner)
                    - outerDown * (0.13 + 0.12 * outer)
                    - sneer * 0.1 * inner
                    + wide * 0.05;
            vertex.add(-line.width() * inner * (0.11 * knit + 0.03 * innerUp), line.width() * rise, 0);
        };
    }

    /** Knitting and lowering the outer brow drive one morph. Only the values say how much of it is the second. */
    private double outerShare(Frame frame) {
        double outer = Math.max(0, -frame.pose.value(side == Side.LEFT ? "f_brow_l" : "f_brow_r"));
        double inner = Math.max(0, -frame.pose.value("f_brow_inner"));
        return outer > 0 ? outer / (outer + inner) : 0;
    }
}
