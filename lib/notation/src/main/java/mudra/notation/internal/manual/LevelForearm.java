package mudra.notation.internal.manual;

import static mudra.kinematics.Scalars.smoothstep;

import java.util.List;
import java.util.function.ToDoubleFunction;
import mudra.api.rig.Finger;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A person holds a hand that points ahead or down lower than an upright one, so that the forearm is nearly level. On a rising
 * forearm it would hang from its wrist, and a view from above would look straight along the arm. Lengths are in metres.
 */
final class LevelForearm {
    /** A wrist may stay this far above its elbow. */
    private static final double EASY_RISE = 0.03;

    private static final double DEEPEST = 0.055;

    /** A sign with its wrists near the neck's height is not lowered, since that height is its location. */
    private static final double AT_NECK = -0.03;

    private static final double AT_CHEST = -0.09;

    /** The way in which a hand hangs most in the default view. */
    private static final Vector3dc HANGING = new Vector3d(0, -0.87, 0.5);

    private LevelForearm() {}

    /** Returns how far to lower a whole sign, given its hands at a few moments. */
    static double drop(Body body, List<Hands> moments) {
        double rise = mean(moments, hand -> body.arm(hand.side()).forearm(hand).y);
        return Scalars.clamp(rise - EASY_RISE, 0, DEEPEST)
                * mean(moments, LevelForearm::hangs)
                * smoothstep(
                        AT_NECK, AT_CHEST, mean(moments, hand -> hand.wrist().y()));
    }

    /** A finger that points ahead is left out. The view tips it up only on a rising forearm, and it would else be end-on. */
    private static double hangs(Hand hand) {
        Vector3d way = hand.turn().transform(Axes.UP, new Vector3d());
        double pointsAhead = hand.straightness(Finger.INDEX)
                * (1 - hand.straightness(Finger.MIDDLE))
                * smoothstep(-0.5, -0.2, way.y);
        return smoothstep(0.1, 0.4, way.dot(HANGING)) * (1 - pointsAhead);
    }

    private static double mean(List<Hands> moments, ToDoubleFunction<Hand> measure) {
        return moments.stream()
                .flatMap(Hands::signing)
                .mapToDouble(measure)
                .average()
                .orElse(0);
    }
}
