package mudra.render2d.internal;

import mudra.api.draw.Solids;

/** A tapered capsule on a grid. */
final class Cone implements Surface {

    /** Keeps a cone that is seen exactly along its side from dividing by zero. */
    private static final double LEAST_SPREAD = 1e-4;

    /** Keeps the axis off the grid's own, so that a {@link Strip}'s edges cross every row. */
    private static final double LEAST_SKEW = 1e-7;

    /** The same ball twice, if it hides the other. */
    final Solids.Ball from;

    final Solids.Ball to;
    final double x;
    final double y;
    final double z;
    final double radius;
    final double dx;
    final double dy;
    final double dz;
    final double dr;

    /** The axis in the front view: a unit vector and a length. */
    final double axisX;

    final double axisY;
    final double flatLength;

    /** The square of the length of the outline's straight part. It is negative if there is none. */
    final double spread;

    final double perSpread;

    /** One over the length in space of a straight line on the side. */
    final double perSlant;

    /** The tangent of the angle between the outline's straight part and the axis. */
    final double flare;

    final double tilt;
    private final double perLengthSquared;
    private final double perFlatLength;

    Cone(Solids.Ball from, Solids.Ball to) {
        double flat = square(to.x() - from.x()) + square(to.y() - from.y());
        double growth = to.radius() - from.radius();
        double rise = to.z() - from.z();
        boolean oneBall = flat <= square(growth) && (rise * growth >= 0 || flat + square(rise) <= square(growth));
        Solids.Ball start = oneBall && growth > 0 ? to : from;
        this.from = start;
        this.to = oneBall ? start : to;
        x = start.x();
        y = start.y();
        z = start.z();
        radius = start.radius();
        dx = oneBall ? 0 : to.x() - x;
        dy = oneBall ? 0 : to.y() - y;
        dz = oneBall ? 0 : rise;
        dr = oneBall ? 0 : growth;
        double flatSquared = dx * dx + dy * dy;
        spread = Math.abs(flatSquared - dr * dr) < LEAST_SPREAD ? LEAST_SPREAD : flatSquared - dr * dr;
        perSpread = 1 / spread;
        perSlant = 1 / Math.sqrt(Math.max(LEAST_SPREAD, spread + dz * dz));
        tilt = dz * perSlant;
        flatLength = Math.sqrt(flatSquared);
        axisX = flatLength == 0 ? 1 : skewed(dx / flatLength);
        axisY = skewed(flatLength == 0 ? 0 : dy / flatLength);
        perLengthSquared = 1 / (flatSquared + dz * dz + LEAST_SPREAD);
        perFlatLength = 1 / Math.max(LEAST_SPREAD, flatSquared);
        flare = dr / Math.sqrt(Math.abs(spread));
    }

    @Override
    public Cone rim(double px, double py) {
        return this;
    }

    /** Finds in closed form which of the balls along the axis is highest. */
    @Override
    public float depth(double px, double py) {
        double ex = px - x;
        double ey = py - y;
        double b = ex * dx + ey * dy + radius * dr;
        double c = radius * radius - ex * ex - ey * ey;
        double discriminant = b * b + spread * c;
        if (discriminant < 0) {
            return NOTHING;
        }
        double t = unit((b + tilt * Math.sqrt(discriminant)) * perSpread);
        double heightSquared = c + t * (2 * b - spread * t);
        return heightSquared < 0 ? NOTHING : (float) (z + t * dz + Math.sqrt(heightSquared));
    }

    /** Returns which ball along the axis, from 0 to 1, makes the outline nearest to a place. */
    double along(double px, double py) {
        if (spread < 0) {
            return dr > 0 ? 1 : 0;
        }
        double ex = px - x;
        double ey = py - y;
        return unit((ex * dx + ey * dy + flare * Math.abs(ex * dy - ey * dx)) * perFlatLength);
    }

    /** Returns how far a place in the front view lies outside the ball at {@code t}. */
    double outside(double px, double py, double t) {
        return Math.sqrt(square(px - x - t * dx) + square(py - y - t * dy)) - radius - t * dr;
    }

    /** Returns about how far a place in space lies outside. */
    double outsideInSpace(double px, double py, double pz) {
        double ex = px - x;
        double ey = py - y;
        double ez = pz - z;
        double t = unit((ex * dx + ey * dy + ez * dz) * perLengthSquared);
        return Math.sqrt(square(ex - t * dx) + square(ey - t * dy) + square(ez - t * dz)) - radius - t * dr;
    }

    double widest() {
        return radius + Math.max(0, dr);
    }

    /** Returns how far a place lies to one side of the axis, with a sign. */
    double aside(double px, double py) {
        return (px - x) * axisY - (py - y) * axisX;
    }

    /** Tells whether it has a side between its two balls. */
    boolean hasSide() {
        return spread + dz * dz > LEAST_SPREAD;
    }

    /** Bounds the front of the side between the balls, within two values of {@link #aside}. */
    Strip side(double low, double high, double margin, Window clip) {
        // The side meets each ball in a circle. Its front runs from the top, 1, down to where it turns away.
        double lowest = Math.max(-1, Math.min(1, dr * tilt / (flatLength + LEAST_SKEW)));
        double centre = -dr * flatLength * perLengthSquared;
        double swing = -dz * perLengthSquared / perSlant;
        double least = centre + Math.min(swing, swing * lowest);
        double most = centre + Math.max(swing, swing * lowest);
        return new Strip(
                this,
                Math.min(radius * least, flatLength + to.radius() * least) - margin,
                Math.max(radius * most, flatLength + to.radius() * most) + margin,
                low,
                high,
                clip);
    }

    /** A record's own {@code equals} is slow to start. */
    static boolean same(Solids.Ball a, Solids.Ball b) {
        return a.x() == b.x() && a.y() == b.y() && a.z() == b.z() && a.radius() == b.radius();
    }

    static double unit(double value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }

    /** Rises smoothly from 0 to 1 as a value goes from {@code low} to {@code high}. */
    static double smoothstep(double low, double high, double value) {
        double t = unit((value - low) / (high - low));
        return t * t * (3 - 2 * t);
    }

    private static double skewed(double share) {
        return Math.abs(share) < LEAST_SKEW ? LEAST_SKEW : share;
    }

    private static double square(double value) {
        return value * value;
    }
}
