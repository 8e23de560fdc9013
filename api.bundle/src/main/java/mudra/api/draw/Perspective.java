package mudra.api.draw;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The one map from the avatar's frame to the picture, so points that touch still touch. The view's yaw turns the whole
 * signer. Its pitch shifts only what is in front of the face and the trunk, which also grows a little. The face therefore
 * stays level with the viewer, and an upright finger keeps its length.
 *
 * @param centreY the height towards which lines of depth run, on the midline, in metres
 * @param plane the z, after the turn, up to which nothing grows or shifts
 * @param growth the gain in scale for each metre beyond the plane
 * @param axisZ the z of the upright axis about which the signer turns
 */
public record Perspective(double centreY, double plane, double growth, double axisZ, View view) {
    /** The shift sets in over this many metres, so that a hand near the body is drawn at the height that it has there. */
    private static final double ONSET = 0.12;

    /** A puppet's picture starts to grow this far before its front, in metres, and gains this much for each metre more. */
    private static final double CLEARANCE = 0.015;

    private static final double GROWTH = 0.45;

    /** A line of sight is taken over about a hand's thickness, in metres. */
    private static final double SIGHT_DEPTH = 0.04;

    /** Returns the perspective of a puppet, from its neck's height and the z of its face or chest and of its hips. */
    public static Perspective of(double neckY, double frontZ, double hipsZ, View view) {
        return new Perspective(neckY, frontZ + CLEARANCE, GROWTH, hipsZ, view);
    }

    /** Returns the scale at a z after the turn. */
    public double scale(double z) {
        return 1 + growth * Math.max(0, z - plane);
    }

    /** Moves a position in the avatar's frame to where it is drawn, and returns it. Its z is then towards the viewer. */
    public Vector3d apply(Vector3d position) {
        return project(
                view.yaw() == 0
                        ? position
                        : position.sub(0, 0, axisZ)
                                .rotateY(-Math.toRadians(view.yaw()))
                                .add(0, 0, axisZ));
    }

    /** Does the same for a position that is turned already. */
    public Vector3d project(Vector3d turned) {
        double scale = scale(turned.z);
        double beyond = Math.max(0, turned.z - plane);
        double depth = beyond < ONSET ? beyond * beyond / (2 * ONSET) : beyond - ONSET / 2;
        double drop = depth == 0 ? 0 : depth * Math.tan(Math.toRadians(view.pitch()));
        return turned.set(turned.x * scale, centreY + (turned.y - centreY) * scale - drop, turned.z);
    }

    /** Returns the unit vector along which a position in the avatar's frame is seen, towards the viewer. */
    public Vector3d sight(Vector3dc position) {
        double yaw = Math.toRadians(view.yaw());
        Vector3d nearer = apply(new Vector3d(0, 0, SIGHT_DEPTH).rotateY(yaw).add(position));
        Vector3d back = apply(new Vector3d(position)).sub(nearer);
        return back.set(back.x, back.y, SIGHT_DEPTH * scale(nearer.z))
                .normalize()
                .rotateY(yaw);
    }
}
