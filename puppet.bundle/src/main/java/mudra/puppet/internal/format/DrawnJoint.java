package mudra.puppet.internal.format;

import org.joml.Vector3d;

/**
 * A base bone as it is drawn, in metres.
 *
 * @param width how large things on it are drawn, as a share of the {@code signer} body's, as is {@code height}
 */
public record DrawnJoint(double x, double y, double z, double width, double height) {
    DrawnJoint mirrored() {
        return new DrawnJoint(-x, y, z, width, height);
    }

    DrawnJoint movedTo(double newX, double newY) {
        return new DrawnJoint(newX, newY, z, width, height);
    }

    public Vector3d position() {
        return new Vector3d(x, y, z);
    }
}
