package mudra.puppet.internal.motion;

import mudra.kinematics.Scalars;
import mudra.puppet.internal.format.GuideLine;
import mudra.puppet.internal.motion.MouthShape.Control;
import org.joml.Vector3d;

/**
 * The edges of the two lips in one frame, in metres as drawn. A place along them runs from -1 at the right corner to 1
 * at the left.
 */
final class Lips {
    private static final double NARROWEST = 0.3;
    private static final double WIDEST = 1.5;

    private final GuideLine line;
    private final MouthShape shape;
    private final double half;
    private final double open;
    private final double lift;
    private final double round;

    Lips(GuideLine line, MouthShape shape) {
        this.line = line;
        this.shape = shape;
        half = line.width() / 2;
        double apart = Scalars.clamp(1 - shape.get(Control.SHUT), 0, 1);
        open = half * Scalars.clamp(shape.get(Control.OPEN), 0, 1.6) * apart;
        lift = half * Scalars.clamp(shape.get(Control.LIFT), 0, 0.4) * apart;
        round = Scalars.clamp(shape.get(Control.ROUND), 0, 1);
    }

    /** Returns the height of the opening in the middle. */
    double gap() {
        return open + lift;
    }

    /** Returns how far the middle of the lower lip has dropped. */
    double drop() {
        return open;
    }

    /** Puts a point of the upper or the lower edge into {@code dest}. */
    Vector3d edge(boolean upper, double along, Vector3d dest) {
        double parted = Scalars.smoothstep(0, 0.3 * half, gap());
        // An open mouth spends more of each lip on its corners, where the edge turns fastest.
        double across = Scalars.lerp(along, Math.sin(along * Math.PI / 2), parted);
        double wedge = Math.max(0, 1 - across * across);
        double profile = Scalars.lerp(wedge, Math.sqrt(wedge), parted * (0.7 + 0.3 * round));
        double drawn = line.y(line.middle() + across * half);
        double flat = Scalars.clamp(shape.get(Control.FLAT, across) + round, 0, 1);
        double shut = Scalars.lerp(drawn, line.y(line.middle()), flat)
                + half * (shape.get(Control.RISE) + shape.get(Control.SMILE, across) * across * across);
        double cornerDrop = Scalars.lerp(0.25 * open, (open - lift) / 2, round);
        double y = shut - cornerDrop + (upper ? lift + cornerDrop : cornerDrop - open) * profile;
        double width = Scalars.clamp(1 + shape.get(Control.WIDE, across), NARROWEST, WIDEST);
        return dest.set(line.middle() + across * half * width, y, 0);
    }
}
