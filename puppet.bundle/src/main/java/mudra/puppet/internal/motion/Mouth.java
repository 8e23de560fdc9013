package mudra.puppet.internal.motion;

import java.util.function.Consumer;
import mudra.api.base.Side;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.format.GuideLine;
import mudra.puppet.internal.format.MeshMotion;
import mudra.puppet.internal.motion.MouthShape.Control;
import org.joml.Vector3d;

/**
 * Moves one part of a mouth that is drawn shut. A lip is carried along its edge and turns with it, so its ink keeps
 * its width round any opening.
 *
 * @param pivotY the height about which the opening is drawn, as tall as half the mouth is wide
 */
record Mouth(MeshMotion motion, GuideLine line, double pivotY, Side side) implements FaceFeature {
    private static final double NUDGE = 0.04;
    /** Paint this close to the line of the lips is ink, which does not thicken with them; in halves of the width. */
    private static final double INK = 0.05;
    /** Only this much of a lip swells, so a full lip gains no more than a slim one; in halves of the width. */
    private static final double SWELL = 0.13;

    @Override
    public Consumer<Vector3d> at(Frame frame) {
        MouthShape shape = frame.mouth;
        Lips lips = new Lips(line, shape);
        double half = line.width() / 2;
        double rise = half * shape.get(Control.RISE);
        double teethDown = half * shape.get(Control.UPPER_TEETH);
        Vector3d first = new Vector3d();
        Vector3d second = new Vector3d();
        Consumer<Vector3d> move =
                switch (motion) {
                    case UPPER_LIP -> vertex -> carry(lips, true, shape.get(Control.UPPER), vertex, first, second);
                    case LOWER_LIP -> vertex -> carry(lips, false, shape.get(Control.LOWER), vertex, first, second);
                    case MOUTH_OPENING ->
                        vertex -> {
                            double along = Scalars.clamp((vertex.x - line.middle()) / half, -1, 1);
                            lips.edge(false, along, first)
                                    .lerp(lips.edge(true, along, second), 0.5 + (vertex.y - pivotY) / half, vertex);
                        };
                    case UPPER_TEETH -> shift(0, rise - teethDown);
                    case LOWER_TEETH ->
                        shift(
                                0,
                                rise
                                        + Math.min(
                                                -teethDown,
                                                half * (0.1 + shape.get(Control.LOWER_TEETH)) - lips.drop()));
                    case TONGUE ->
                        shift(
                                0,
                                rise
                                        - lips.drop() * (0.66 - 0.5 * Scalars.clamp(shape.get(Control.TONGUE), -1, 1))
                                        - half * 0.06);
                    case TONGUE_OUT ->
                        vertex -> vertex.y = pivotY
                                + rise
                                - half * 0.12
                                - teethDown
                                + (vertex.y - pivotY) * Scalars.clamp(shape.get(Control.TONGUE_OUT), 0, 1);
                    case MOUTH_CORNER ->
                        shift(
                                lips.edge(true, side.sign(), first).x - (side == Side.LEFT ? line.end() : line.start()),
                                first.y - line.y(line.end()));
                    default -> shift(0, rise - lips.drop());
                };
        // The mouth's two sides differ, so a mirror image is moved where it lies.
        return vertex -> {
            vertex.x *= side.sign();
            move.accept(vertex);
            vertex.x *= side.sign();
        };
    }

    private static Consumer<Vector3d> shift(double x, double y) {
        return vertex -> vertex.add(x, y, 0);
    }

    private void carry(Lips lips, boolean upper, double thicker, Vector3d vertex, Vector3d before, Vector3d after) {
        double half = line.width() / 2;
        double along = Scalars.clamp((vertex.x - line.middle()) / half, -1, 1);
        double beyond = vertex.x - line.middle() - along * half;
        double height = vertex.y - line.y(vertex.x);
        double ink = Scalars.clamp(height, -INK * half, INK * half);
        if (upper == height > 0) {
            double flesh = height - ink;
            double yielding = thicker > 0 ? Scalars.clamp(flesh, -SWELL * half, SWELL * half) : flesh;
            height += yielding * Scalars.clamp(thicker, -0.95, 1);
        }
        Vector3d tangent = lips.edge(upper, Math.min(1, along + NUDGE), after)
                .sub(lips.edge(upper, Math.max(-1, along - NUDGE), before))
                .normalize();
        lips.edge(upper, along, vertex)
                .add(tangent.x * beyond - tangent.y * height, tangent.y * beyond + tangent.x * height, 0);
    }

    @Override
    public double opacity(Frame frame) {
        return switch (motion) {
            case MOUTH_OPENING, UPPER_TEETH, LOWER_TEETH, TONGUE -> new Lips(line, frame.mouth).gap() > 0 ? 1 : 0;
            case TONGUE_OUT ->
                Scalars.smoothstep(
                        0.03,
                        0.15,
                        frame.mouth.get(Control.TONGUE_OUT) * (1 - Math.min(1, frame.mouth.get(Control.SHUT))));
            default -> 1;
        };
    }
}
