package mudra.kinematics;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/** A turn about one axis between two fixed turns, multiplied out: it is linear in the half angle's cosine and sine. */
final class Hinge {
    private final Quaterniond atZero;
    private final Quaterniond atHalfTurn;

    /** {@code axis} is the half turn about the hinge's axis. */
    Hinge(Quaterniondc before, Quaterniondc axis, Quaterniondc after) {
        atZero = before.mul(after, new Quaterniond());
        atHalfTurn = before.mul(axis, new Quaterniond()).mul(after);
    }

    Quaterniond turned(double angle, Quaterniond dest) {
        double sin = Math.sin(angle / 2);
        double cos = Math.cos(angle / 2);
        return dest.set(
                cos * atZero.x + sin * atHalfTurn.x,
                cos * atZero.y + sin * atHalfTurn.y,
                cos * atZero.z + sin * atHalfTurn.z,
                cos * atZero.w + sin * atHalfTurn.w);
    }
}
