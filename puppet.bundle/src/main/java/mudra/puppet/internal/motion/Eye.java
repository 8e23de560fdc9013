package mudra.puppet.internal.motion;

import java.util.function.Consumer;
import mudra.api.base.Side;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.format.GuideLine;
import mudra.puppet.internal.format.MeshMotion;
import org.joml.Vector3d;

/** Moves the lids, the opening between them, and the iris. The eyeball itself keeps its shape behind the opening. */
record Eye(MeshMotion motion, GuideLine upper, GuideLine lower, Side side) implements FaceFeature {
    /** How far the iris goes, as shares of the eye's width. */
    private static final double LOOK_ASIDE = 0.25;

    private static final double LOOK_UP = 0.19;

    /** Eyes truly converge on a hand near the face, but drawn ones look crossed beyond this share of their range. */
    private static final double MOST_CONVERGENCE = 0.12;
    /** An opening smaller than this share of the drawn one is shut. */
    private static final double SHUT = 0.02;

    @Override
    public Consumer<Vector3d> at(Frame frame) {
        double opening = opening(frame);
        double blink = frame.morph("eyeBlink", side);
        // How far the lower lid goes towards the straight line between the corners.
        double raised = 0.75 * frame.morph("eyeSquint", side)
                + 0.75 * frame.morph("cheekSquint", side)
                + 0.3 * frame.morph("noseSneer", side)
                + 0.2 * blink
                - 0.18 * frame.morph("eyeWide", side);
        return vertex -> {
            double rest = lower.y(vertex.x);
            double lid = Scalars.lerp(rest, lower.chord(vertex.x), raised);
            switch (motion) {
                case EYE_OPENING -> vertex.y = lid + opening * (vertex.y - rest);
                case UPPER_LID ->
                    vertex.y = lid
                            + opening * (upper.y(vertex.x) - rest)
                            + (vertex.y - upper.y(vertex.x)) * evenness(vertex.x, opening);
                case LOWER_LID -> vertex.y += lid - rest;
                default -> {}
            }
        };
    }

    /** A steep stretch of lashes is tall. This returns the share of that height which keeps its width as it levels. */
    private double evenness(double x, double opening) {
        double step = upper.width() / 10;
        double middle = Scalars.clamp(x, upper.start() + step, upper.end() - step);
        double slope = (upper.y(middle + step) - upper.y(middle - step)) / (2 * step);
        double lowerSlope = (lower.y(middle + step) - lower.y(middle - step)) / (2 * step);
        return Math.hypot(1, Scalars.lerp(lowerSlope, slope, opening)) / Math.hypot(1, slope);
    }

    /** Returns the gap between the lids, as a share of the drawn one. */
    private double opening(Frame frame) {
        double open = 1
                + 0.33 * frame.morph("eyeWide", side)
                - 0.4 * frame.morph("eyeSquint", side)
                - 0.28 * frame.morph("cheekSquint", side)
                - 0.15 * frame.morph("noseSneer", side)
                - 0.12 * frame.morph("browDown", side)
                + 0.06 * frame.morph("eyeLookUp", side)
                - 0.25 * frame.morph("eyeLookDown", side);
        return Math.max(0.2, open) * (1 - frame.morph("eyeBlink", side));
    }

    @Override
    public double opacity(Frame frame) {
        return motion != MeshMotion.UPPER_LID && opening(frame) < SHUT ? 0 : 1;
    }

    @Override
    public void slide(Frame frame, Vector3d slide) {
        slide.set(
                        LOOK_ASIDE * drawnOutward(frame),
                        LOOK_UP * (frame.morph("eyeLookUp", side) - frame.morph("eyeLookDown", side)),
                        0)
                .mul(upper.width());
    }

    private double drawnOutward(Frame frame) {
        double own = outward(frame, side);
        double convergence = -(own + outward(frame, side.other())) / 2;
        return own + Math.max(0, convergence - MOST_CONVERGENCE);
    }

    private static double outward(Frame frame, Side eye) {
        return frame.morph("eyeLookOut", eye) - frame.morph("eyeLookIn", eye);
    }
}
