package mudra.puppet.internal.hands;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A ball of flesh in the avatar's frame, in metres. */
record HandBall(Vector3dc centre, double radius) {
    HandBall towards(HandBall other, double share) {
        return new HandBall(centre.lerp(other.centre, share, new Vector3d()), radius + (other.radius - radius) * share);
    }

    /** Returns a place on the quadratic curve from here to an end. */
    HandBall curving(HandBall control, HandBall end, double t) {
        return towards(control, t).towards(control.towards(end, t), t);
    }

    HandBall moved(Vector3dc way, double distance) {
        return new HandBall(centre.fma(distance, way, new Vector3d()), radius);
    }

    HandBall sized(double newRadius) {
        return new HandBall(centre, newRadius);
    }
}
