package mudra.kinematics;

import java.util.function.DoubleUnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How a way departs from the straight line between its ends. Vectors are in the body frame, in metres on the reference
 * rig. Immutable.
 */
public final class Curve {
    private static final int ARC_STEPS = 8;

    /** A multiple of four, so that keys fall on a circle's extremes, where a monotone cubic is flat. */
    private static final int TURN_STEPS = 16;

    private static final int SWING_STEPS = 4;

    /** A shorter line has no direction to speak of, in metres. */
    private static final double NO_LENGTH = 1e-3;

    private interface Shape {
        Vector3d offset(double share, Vector3dc chord);
    }

    private final int steps;
    private final boolean sharp;
    private final Shape shape;

    private Curve(int steps, boolean sharp, Shape shape) {
        this.steps = Math.max(2, steps);
        this.sharp = sharp;
        this.shape = shape;
    }

    /**
     * Returns a part of a circle that bulges to one side. A way that goes nowhere, or along that side, swings there and
     * back.
     *
     * @param height of the bulge, from the length of the straight line
     */
    public static Curve arc(Vector3dc towards, DoubleUnaryOperator height) {
        return new Curve(ARC_STEPS, false, (share, chord) -> {
            double half = chord.length() / 2;
            double bulge = height.applyAsDouble(2 * half);
            Vector3d aside = across(towards, chord);
            if (half < NO_LENGTH || bulge < NO_LENGTH || Math.abs(aside.dot(chord)) > half) {
                return aside.mul(bulge * Math.sin(Math.PI * share));
            }
            double opening = 2 * Math.atan(bulge / half);
            double radius = half / Math.sin(opening);
            double angle = (2 * share - 1) * opening;
            return aside.mul(radius * (Math.cos(angle) - Math.cos(opening)))
                    .fma((radius * Math.sin(angle) / half - (2 * share - 1)) / 2, chord);
        });
    }

    /**
     * Returns a circle or an ellipse that starts on its rim. Over a line with length it is a coil. A part of a turn is
     * true when the way ends at {@link #circlePoint} of it.
     *
     * @param toCentre from the start to the centre
     * @param setOff the other half axis, along which the hand sets off
     */
    public static Curve circle(Vector3dc toCentre, Vector3dc setOff, double turns) {
        return new Curve(
                (int) Math.ceil(TURN_STEPS * Math.abs(turns)),
                false,
                (share, chord) ->
                        circlePoint(toCentre, setOff, share * turns).fma(-share, circlePoint(toCentre, setOff, turns)));
    }

    /** Returns how far from its start a {@link #circle} is after so many turns. */
    public static Vector3d circlePoint(Vector3dc toCentre, Vector3dc setOff, double turns) {
        double angle = 2 * Math.PI * turns;
        return toCentre.mul(1 - Math.cos(angle), new Vector3d()).fma(Math.sin(angle), setOff);
    }

    /** Returns a sine wave, each of whose cycles swings by {@code height} first to one side and then to the other. */
    public static Curve wave(Vector3dc towards, double height, int cycles) {
        return new Curve(
                2 * SWING_STEPS * cycles,
                false,
                (share, chord) -> across(towards, chord).mul(height * Math.sin(2 * Math.PI * cycles * share)));
    }

    /** Returns a {@link #wave} of straight strokes and sharp corners. */
    public static Curve zigzag(Vector3dc towards, double height, int cycles) {
        return new Curve(
                SWING_STEPS * cycles,
                true,
                (share, chord) -> across(towards, chord)
                        .mul(height * Math.asin(Math.sin(2 * Math.PI * cycles * share)) * 2 / Math.PI));
    }

    /** Returns both departures at once, such as a wavy arc. */
    public Curve plus(Curve other) {
        return new Curve(
                Math.max(steps, other.steps),
                sharp || other.sharp,
                (share, chord) -> offset(share, chord).add(other.offset(share, chord)));
    }

    /** Returns the departure at a share of the way, which is zero at 0 and 1. {@code chord} runs from start to end. */
    public Vector3d offset(double share, Vector3dc chord) {
        return shape.offset(share, chord);
    }

    /** Returns into how many equal shares keys must cut the way to keep its shape. */
    public int steps() {
        return steps;
    }

    /** Tells whether straight lines join those keys. */
    public boolean isSharp() {
        return sharp;
    }

    /** Returns the unit vector at right angles to the chord that is nearest a direction, or else the direction. */
    private static Vector3d across(Vector3dc towards, Vector3dc chord) {
        Vector3d unit = towards.normalize(new Vector3d());
        if (chord.length() < NO_LENGTH) {
            return unit;
        }
        Vector3d square = unit.fma(-unit.dot(chord) / chord.lengthSquared(), chord, new Vector3d());
        return square.length() < 0.1 ? unit : square.normalize();
    }
}
