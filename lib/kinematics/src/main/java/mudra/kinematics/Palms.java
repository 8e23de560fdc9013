package mudra.kinematics;

import mudra.api.base.Side;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Palm orientations. The identity is fingers up (+y) and palm forward (+z). A <em>stored</em> rotation is the one in a
 * clip, which is the left hand's; the right hand uses its mirror image.
 */
public final class Palms {
    /** A vector part up to this long is a rounded half turn. */
    public static final double LONGEST_ROUNDED = 1.01;

    /** The length that a longer vector part is scaled to. */
    public static final double REPAIRED_LENGTH = 0.98;

    private Palms() {}

    /** Rebuilds a stored rotation from its vector part, which is first scaled down if it is longer than 1. */
    public static Quaterniond fromValues(double x, double y, double z, Quaterniond dest) {
        double length = Math.sqrt(x * x + y * y + z * z);
        if (length < 1) {
            return dest.set(x, y, z, Math.sqrt(1 - length * length));
        }
        if (length <= LONGEST_ROUNDED) {
            return dest.set(x / length, y / length, z / length, 0);
        }
        double scale = REPAIRED_LENGTH / length;
        return dest.set(x * scale, y * scale, z * scale, Math.sqrt(1 - REPAIRED_LENGTH * REPAIRED_LENGTH));
    }

    /** Returns the stored rotation that the paradigm's defaults give a hand. */
    public static Quaterniond resting(Paradigm paradigm, Side side) {
        Vector3d values = BodyFrame.vector(paradigm, ArmDimensions.palm(side), Dimension::defaultValue);
        return fromValues(values.x, values.y, values.z, new Quaterniond());
    }

    /** Puts the three values of a stored rotation into {@code dest}. */
    public static Vector3d toValues(Quaterniondc stored, Vector3d dest) {
        return dest.set(stored.x(), stored.y(), stored.z()).mul(stored.w() < 0 ? -1 : 1);
    }

    /** Turns a stored rotation into that side's rotation in the body frame, or back, in place. */
    public static Quaterniond mirror(Side side, Quaterniond rotation) {
        return side == Side.LEFT ? rotation : rotation.set(rotation.x, -rotation.y, -rotation.z, rotation.w);
    }

    /** Returns the rotation that points the fingers one way, and the palm as near to another as it can. */
    public static Quaterniond facing(Vector3dc fingers, Vector3dc normal) {
        Vector3d y = fingers.normalize(new Vector3d());
        Vector3d x = y.cross(normal, new Vector3d());
        if (x.lengthSquared() < 1e-18) {
            return new Quaterniond().rotationTo(new Vector3d(0, 1, 0), y);
        }
        x.normalize();
        return new Quaterniond()
                .setFromNormalized(new Matrix3d(x, y, x.cross(y, new Vector3d())))
                .normalize();
    }

    /** Returns the values that give a hand these directions in the body frame. */
    public static Vector3d valuesFor(Side side, Vector3dc fingers, Vector3dc normal) {
        return toValues(mirror(side, facing(fingers, normal)), new Vector3d());
    }
}
